"""Store what a chat has beside a server's columns: who serves it, and when it is next swept."""

from typing import NamedTuple

from hunch.database.base import Tx
from hunch.store.core.shards import Shards


class Chat(NamedTuple):
    served_by: int
    """This is a shard of the process that last heard from the chat."""
    used_at: int
    sweep_at: int
    opened_by: int | None
    """This is whoever played first. It is kept until the first sweep, a day later."""


async def find(tx: Tx) -> Chat | None:
    sql = f"SELECT {', '.join(Chat._fields)} FROM guild WHERE id = $1"
    return await tx.cached_row("guild", Chat, sql, tx.guild)


async def save(tx: Tx, chat: Chat) -> None:
    await tx.run(
        """UPDATE guild SET served_by = $2, used_at = $3, sweep_at = $4, opened_by = $5
           WHERE id = $1""",
        *(tx.guild, *chat),
    )


async def first_sweeps(tx: Tx, player: int) -> list[int]:
    """List when each chat that the player has lately opened will be a day old."""
    rows = await tx.all("SELECT sweep_at FROM guild WHERE opened_by = $1", player)
    return [sweep_at for (sweep_at,) in rows if sweep_at > tx.now]


async def due_for_a_sweep(tx: Tx, shards: Shards, limit: int) -> list[int]:
    rows = await tx.all(
        f"""SELECT id FROM guild WHERE id < 0 AND sweep_at <= $1 AND {shards.include("served_by")}
            ORDER BY sweep_at LIMIT $2""",
        *(tx.now, limit),
    )
    return [key for (key,) in rows]
