"""Store each player's climb of the ladder, while it is in progress."""

from dataclasses import dataclass

from hunch.database.base import Tx


@dataclass(frozen=True, slots=True)
class Climb:
    rungs_won: int
    last_game: int


async def get(tx: Tx, player: int) -> Climb | None:
    row = await tx.one(
        "SELECT rungs_won, last_game FROM ladder WHERE guild_id = $1 AND player_id = $2",
        *(tx.guild, player),
    )
    return Climb(*row) if row else None


async def save(tx: Tx, player: int, climb: Climb) -> None:
    await tx.run(
        """INSERT INTO ladder VALUES ($1, $2, $3, $4) ON CONFLICT (guild_id, player_id)
           DO UPDATE SET rungs_won = excluded.rungs_won, last_game = excluded.last_game""",
        *(tx.guild, player, climb.rungs_won, climb.last_game),
    )


async def remove(tx: Tx, player: int) -> None:
    await tx.run("DELETE FROM ladder WHERE guild_id = $1 AND player_id = $2", tx.guild, player)
