"""Store the times at which a server could not play, because the bot was down or removed."""

from datetime import date
from typing import NamedTuple

from hunch.database.base import Tx
from hunch.store.core.places import Place
from hunch.store.core.shards import Shards, silence_of

MIN_SECONDS = 15 * 60
KEPT_SECONDS = 365 * 86_400

_HAS_A_STREAK = "played_day IS NOT NULL AND erasing = 0"


class Outage(NamedTuple):
    began_at: int
    ended_at: int
    first_day: str | None
    last_day: str | None
    """The two days are stored only when the server changes its time zone."""


async def note_silence(tx: Tx, shards: Shards) -> None:
    """Record an outage if the shards were long silent. Call this before their next heartbeat."""
    heard = "(SELECT max(at) FROM heartbeat WHERE (guild.id >> 22) % shard_count = shard)"
    await tx.run(
        f"DELETE FROM outage WHERE ended_at < $1 AND {shards.holds('guild_id')}",
        tx.now - KEPT_SECONDS,
    )
    await tx.run(
        f"""INSERT INTO outage (guild_id, began_at, ended_at)
            SELECT id, {heard}, $1 FROM guild
            WHERE {_HAS_A_STREAK} AND {shards.holds_server("id")} AND {heard} <= $2
            ON CONFLICT DO NOTHING""",
        *(tx.now, tx.now - MIN_SECONDS),
    )
    await tx.run("DELETE FROM shard_outage WHERE ended_at < $1", tx.now - KEPT_SECONDS)
    for shard in shards.ids:
        if (silence := await silence_of(tx, shard)) >= MIN_SECONDS:
            sql = "INSERT INTO shard_outage VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
            await tx.run(sql, shard, tx.now - silence, tx.now)


async def note_return(tx: Tx) -> None:
    """Record the time that the bot was removed. Call this before `left_at` is cleared."""
    await tx.run(
        f"""INSERT INTO outage (guild_id, began_at, ended_at)
            SELECT id, left_at, $2 FROM guild WHERE id = $1 AND {_HAS_A_STREAK} AND left_at <= $3
            ON CONFLICT (guild_id, ended_at) DO UPDATE SET began_at = excluded.began_at
            WHERE excluded.began_at < outage.began_at""",
        *(tx.guild, tx.now, tx.now - MIN_SECONDS),
    )


async def of_server(tx: Tx) -> list[Outage]:
    sql = "SELECT began_at, ended_at, first_day, last_day FROM outage WHERE guild_id = $1"
    if Place.of(tx).is_chat:
        sql = """SELECT began_at, ended_at, NULL, NULL FROM shard_outage
                 WHERE shard = (SELECT served_by FROM guild WHERE id = $1)"""
    return [Outage(*row) for row in await tx.all(sql, tx.guild)]


async def set_days(tx: Tx, outage: Outage, first: date, last: date) -> None:
    await tx.run(
        "UPDATE outage SET first_day = $3, last_day = $4 WHERE guild_id = $1 AND ended_at = $2",
        *(tx.guild, outage.ended_at, first.isoformat(), last.isoformat()),
    )
