"""Store what must be done on Discord once a transaction has committed.

Each lane is delivered in order, independently of the others. A message's lane is its channel.
"""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.store.core import servers
from hunch.store.core.shards import Shards


@dataclass(frozen=True, slots=True)
class OutboxRow:
    id: int
    kind: str
    payload: str
    tries: int


async def add(tx: Tx, lane: int, kind: str, payload: str, due: int | None = None) -> None:
    await tx.run(
        """INSERT INTO outbox (guild_id, lane, id, kind, payload, due)
           VALUES ($1, $2, $3, $4, $5, $6)""",
        tx.guild,
        lane,
        await servers.next_number(tx, "outbox"),
        kind,
        payload,
        due or tx.now,
    )
    tx.lanes.add(lane)


async def bring_forward(tx: Tx, lane: int, kind: str, payload: str, due: int) -> bool:
    """Make an entry due no later than `due`. Return False if the lane has no such entry."""
    tx.lanes.add(lane)
    return (
        await tx.changes(
            """UPDATE outbox SET due = CASE WHEN due < $5 THEN due ELSE $5 END
           WHERE guild_id = $1 AND lane = $2 AND kind = $3 AND payload = $4""",
            *(tx.guild, lane, kind, payload, due),
        )
        > 0
    )


async def length(tx: Tx, lane: int) -> int:
    sql = "SELECT count(*) FROM outbox WHERE guild_id = $1 AND lane = $2"
    return await tx.number(sql, tx.guild, lane)


async def due_lanes(tx: Tx, shards: Shards) -> list[tuple[int, int]]:
    """List the (server, lane) pairs that have something to deliver, longest waiting first."""
    rows = await tx.all(
        f"""SELECT guild_id, lane FROM outbox WHERE due <= $1 AND {shards.holds("guild_id")}
            GROUP BY guild_id, lane ORDER BY min(due)""",
        tx.now,
    )
    return [(guild, lane) for guild, lane in rows]


async def next_due(tx: Tx, lane: int) -> OutboxRow | None:
    row = await tx.one(
        """SELECT id, kind, payload, tries FROM outbox
           WHERE guild_id = $1 AND lane = $2 AND due <= $3 ORDER BY id LIMIT 1""",
        tx.guild,
        lane,
        tx.now,
    )
    return OutboxRow(*row) if row else None


async def remove(tx: Tx, lane: int, entry: int) -> bool:
    """Delete an entry, and return whether it was still there."""
    sql = "DELETE FROM outbox WHERE guild_id = $1 AND lane = $2 AND id = $3"
    return await tx.changes(sql, tx.guild, lane, entry) > 0


async def postpone(tx: Tx, lane: int, entry: int, due: int) -> None:
    sql = "UPDATE outbox SET due = $4 WHERE guild_id = $1 AND lane = $2 AND id = $3"
    await tx.run(sql, tx.guild, lane, entry, due)


async def retry(tx: Tx, lane: int, entry: int, due: int) -> None:
    await tx.run(
        """UPDATE outbox SET due = $4, tries = tries + 1
           WHERE guild_id = $1 AND lane = $2 AND id = $3""",
        tx.guild,
        lane,
        entry,
        due,
    )
