"""Store the limits that players set for themselves, and whether an admin has barred them."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx


@dataclass(frozen=True, slots=True)
class Restrictions:
    loss_limit: int | None = None
    next_limit: int | None = None
    next_limit_at: int | None = None
    """At this time `next_limit`, which is a looser limit or none, takes over."""
    shut_out_until: int | None = None
    barred: bool = False


async def get(tx: Tx, player: int) -> Restrictions:
    """Return the restrictions that are in force now."""
    row = await tx.one(
        """SELECT loss_limit, next_limit, next_limit_at, shut_out_until, barred
           FROM restriction WHERE guild_id = $1 AND player_id = $2""",
        *(tx.guild, player),
    )
    if row is None:
        return Restrictions()
    found = replace(Restrictions(*row), barred=bool(row[-1]))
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
