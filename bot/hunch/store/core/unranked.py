"""Store who an admin has taken off the leaderboards. Deleting one's data does not undo it."""

from hunch.database.base import Tx
from hunch.store.core import sources
from hunch.store.core.sources import Source


async def has(tx: Tx, player: int) -> bool:
    sources.read(tx, Source.MEMBERS)
    sql = "SELECT 1 FROM unranked WHERE guild_id = $1 AND player_id = $2"
    return bool(await tx.cached_row("unranked", bool, sql, tx.guild, player))


async def everyone(tx: Tx) -> set[int]:
    sources.read(tx, Source.MEMBERS)
    rows = await tx.all("SELECT player_id FROM unranked WHERE guild_id = $1", tx.guild)
    return {player for (player,) in rows}


async def add(tx: Tx, player: int) -> None:
    sources.written(tx, Source.MEMBERS)
    await tx.run("INSERT INTO unranked VALUES ($1, $2, $3)", tx.guild, player, tx.now)


async def remove(tx: Tx, player: int) -> None:
    sources.written(tx, Source.MEMBERS)
    await tx.run("DELETE FROM unranked WHERE guild_id = $1 AND player_id = $2", tx.guild, player)
