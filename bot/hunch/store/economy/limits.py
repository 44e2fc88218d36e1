"""The limits that a player has set for themselves, and an admin's bar."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx


@dataclass(frozen=True, slots=True)
class Restrictions:
    loss_limit: int | None = None
    next_limit: int | None = None
    next_limit_at: int | None = None
    """When `next_limit`, a looser limit or none, takes over."""
    shut_out_until: int | None = None
    barred: bool = False


async def get(tx: Tx, player: int) -> Restrictions:
    """What is in force at this moment."""
    found = await tx.recall(
        "restriction",
        Restrictions,
        """SELECT loss_limit, next_limit, next_limit_at, shut_out_until, barred
           FROM restriction WHERE guild_id = $1 AND player_id = $2""",
        *(tx.guild, player),
    )
    if found is None:
        return Restrictions()
    found = replace(found, barred=bool(found.barred))
    if found.next_limit_at is not None and found.next_limit_at <= tx.now:
        found = replace(found, loss_limit=found.next_limit, next_limit=None, next_limit_at=None)
    if found.shut_out_until is not None and found.shut_out_until <= tx.now:
        found = replace(found, shut_out_until=None)
    return found


async def save(tx: Tx, player: int, new: Restrictions) -> None:
    await tx.run("DELETE FROM restriction WHERE guild_id = $1 AND player_id = $2", tx.guild, player)
    if new != Restrictions():
        await tx.run(
            "INSERT INTO restriction VALUES ($1, $2, $3, $4, $5, $6, $7)",
            *(tx.guild, player, new.loss_limit, new.next_limit, new.next_limit_at),
            *(new.shut_out_until, int(new.barred)),
        )
