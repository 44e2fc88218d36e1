"""Store the hints that each player doubts in an open game, as a set of row indexes."""

from hunch.database.base import Tx
from hunch.store.core import sources
from hunch.store.core.sources import Source


async def of(tx: Tx, game_id: int, player: int) -> frozenset[int]:
    sql = "SELECT hints FROM doubt WHERE guild_id = $1 AND game_id = $2 AND player_id = $3"
    bits = await tx.number(sql, tx.guild, game_id, player)
    return frozenset(row for row in range(bits.bit_length()) if bits >> row & 1)


async def save(tx: Tx, game_id: int, player: int, rows: frozenset[int]) -> None:
    sources.written(tx, Source.GAME, game_id)
    await tx.run(
        """INSERT INTO doubt VALUES ($1, $2, $3, $4)
           ON CONFLICT (guild_id, game_id, player_id) DO UPDATE SET hints = excluded.hints""",
        *(tx.guild, game_id, player, sum(1 << row for row in rows)),
    )


async def clear(tx: Tx, game_id: int) -> None:
    await tx.run("DELETE FROM doubt WHERE guild_id = $1 AND game_id = $2", tx.guild, game_id)
