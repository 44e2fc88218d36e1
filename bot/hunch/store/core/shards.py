"""Describe the shards that a process serves, and store each one's heartbeat."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.store.core import sources
from hunch.store.core.sources import Source


@dataclass(frozen=True, slots=True)
class Shards:
    count: int
    ids: frozenset[int]

    def __contains__(self, guild: int) -> bool:
        return shard_of(guild, self.count) in self.ids

    def holds(self, column: str) -> str:
        """Return SQL that is true where `column` is the key of a place on one of these shards."""
        return self.include(_shard_key(column))

    def holds_server(self, column: str) -> str:
        """Return the same for servers alone, so that a search by id skips every chat."""
        return f"{column} > 0 AND {self.include(f'{column} >> 22')}"

    def include(self, key: str) -> str:
        """Return SQL that is true where `key`, modulo the count, is one of these shards."""
        if len(self.ids) == self.count:
            return "TRUE"
        listed = ", ".join(f"{shard:d}" for shard in sorted(self.ids))
        return f"({key}) % {self.count:d} IN ({listed})" if listed else "FALSE"


def _shard_key(column: str) -> str:
    """Return SQL for a place's shard key. A server's is in its id, and a chat's is stored."""
    stored = f"(SELECT served_by FROM guild AS chat WHERE chat.id = {column})"
    return f"CASE WHEN {column} < 0 THEN {stored} ELSE {column} >> 22 END"


def shard_of(guild: int, count: int) -> int:
    return (guild >> 22) % count


async def oldest_beat(tx: Tx, shards: Shards) -> int:
    """Return the oldest of these shards' heartbeats, or 0 if one has none under this count."""
    rows = await tx.all("SELECT shard, at FROM heartbeat WHERE shard_count = $1", shards.count)
    beats: dict[int, int] = dict(rows)
    return min(beats.get(shard, 0) for shard in shards.ids)


async def silence_of(tx: Tx, shard: int) -> int:
    """Return the seconds since the shard's last heartbeat under any count, or 0 if it has none."""
    sql = "SELECT max(at) FROM heartbeat WHERE CAST($1 AS BIGINT) % shard_count = shard"
    return tx.now - (await tx.number(sql, shard) or tx.now)


async def credit_silence(tx: Tx, shards: Shards, tolerance: int) -> None:
    """Add to each player's clock the time since its server was last heard, if over `tolerance`.

    The beats of earlier shard counts are kept, so that this is exact after a change of count.
    """
    silence = f"""$1 - (SELECT max(at) FROM heartbeat
                        WHERE ({_shard_key("deadline.guild_id")}) % shard_count = shard)"""
    await tx.run(
        f"""UPDATE deadline SET due = due + ({silence})
            WHERE pauses = 1 AND {shards.holds("guild_id")} AND {silence} > $2""",
        *(tx.now, tolerance),
    )
    # Cards show these clocks. Each server's are redrawn later, in a transaction of its own.
    await tx.run(
        f"""INSERT INTO deadline SELECT DISTINCT guild_id, 'posts', 0, 'redraw', 0, 0 FROM deadline
            WHERE pauses = 1 AND {shards.holds("guild_id")} AND {silence} > $2
            AND EXISTS (SELECT 1 FROM post WHERE post.guild_id = deadline.guild_id)
            ON CONFLICT DO NOTHING""",
        *(tx.now, tolerance),
    )


async def credit_server(tx: Tx, seconds: int) -> None:
    """Add time to each player's clock on this one server."""
    sources.written(tx, Source.SERVER)  # Any of its cards may show a clock.
    await tx.run(
        "UPDATE deadline SET due = due + $2 WHERE guild_id = $1 AND pauses = 1", tx.guild, seconds
    )


async def beat(tx: Tx, shards: Shards) -> None:
    for shard in shards.ids:
        await tx.run(
            """INSERT INTO heartbeat VALUES ($1, $2, $3)
               ON CONFLICT (shard_count, shard) DO UPDATE SET at = excluded.at
               WHERE excluded.at > heartbeat.at""",
            *(shards.count, shard, tx.now),
        )
