"""Find and delete the rows that nothing reads any more."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from hunch.database.base import Tx
from hunch.store.core.shards import Shards

GRACE_SECONDS = 7 * 86_400
"""A duel or party stays this long after its last use, so that its last card can be posted."""

Table = Literal["duel", "party"]
TABLES: tuple[Table, ...] = ("duel", "party")
"""These tables have an `expires_at` column. A party's seats are deleted with it."""


class Board(NamedTuple):
    name: str
    period: str


async def servers(tx: Tx, shards: Shards) -> list[int]:
    rows = await tx.all(f"SELECT id FROM guild WHERE erasing = 0 AND {shards.holds_server('id')}")
    return [guild for (guild,) in rows]


async def expired(tx: Tx, table: Table) -> list[int]:
    sql = f"SELECT id FROM {table} WHERE guild_id = $1 AND expires_at <= $2"
    return [key for (key,) in await tx.all(sql, tx.guild, tx.now)]


async def delete(tx: Tx, table: Table, keys: Sequence[int]) -> None:
    sql = f"DELETE FROM {table} WHERE guild_id = $1 AND id = $2"
    await tx.run_each(sql, [(tx.guild, key) for key in keys])


async def boards(tx: Tx) -> list[Board]:
    """List every leaderboard that has a score, including those of unranked members."""
    rows = await tx.all("SELECT DISTINCT board, period FROM score WHERE guild_id = $1", tx.guild)
    return [Board(*row) for row in rows]


async def delete_scores(tx: Tx, board: Board, limit: int) -> bool:
    """Delete up to `limit` of a board's scores, and return whether there may be more."""
    on_board = "guild_id = $1 AND board = $2 AND period = $3"
    deleted = await tx.changes(
        f"""DELETE FROM score WHERE (guild_id, player_id, board, period) IN (
                SELECT guild_id, player_id, board, period FROM score WHERE {on_board} LIMIT $4)""",
        *(tx.guild, *board, limit),
    )
    return deleted == limit
