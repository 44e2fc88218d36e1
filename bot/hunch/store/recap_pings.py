"""Store who has asked to be pinged by the daily recap."""

from hunch.database.base import Tx
from hunch.store.core import sources
from hunch.store.core.sources import Source

_ASKED = "guild_id = $1 AND pinged_since > 0"


async def put(tx: Tx, player: int, *, on: bool) -> None:
    sources.written(tx, Source.PINGS)
    sql = "UPDATE member SET pinged_since = $3 WHERE guild_id = $1 AND player_id = $2"
    await tx.run(sql, tx.guild, player, tx.now if on else 0)


async def players(tx: Tx) -> list[int]:
    """List the members to ping, in the order in which they asked."""
    sources.read(tx, Source.PINGS)
    sql = f"SELECT player_id FROM member WHERE {_ASKED} ORDER BY pinged_since, player_id"
    return [player for (player,) in await tx.all(sql, tx.guild)]


async def drop_absent(tx: Tx) -> None:
    sources.written(tx, Source.PINGS)
    await tx.run(f"UPDATE member SET pinged_since = 0 WHERE {_ASKED} AND absent = 1", tx.guild)
