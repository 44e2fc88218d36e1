"""Store the lines that tell a channel of finished games. A line is deleted with its game."""

from collections.abc import Sequence

from hunch.database.base import Tx
from hunch.store.core import sources
from hunch.store.core.sources import Source


async def mark_posted(tx: Tx, game_id: int, *, posted: bool = True) -> bool:
    """Store whether the game's result is posted, and return whether that is a change."""
    sql = "UPDATE game SET posted = $3 WHERE guild_id = $1 AND id = $2 AND posted <> $3"
    return await tx.changes(sql, tx.guild, game_id, int(posted)) > 0


async def add_line(tx: Tx, channel: int, game_id: int) -> None:
    sources.written(tx, Source.RESULTS, channel)
    await tx.run("INSERT INTO result_line VALUES ($1, $2, $3, 0)", tx.guild, game_id, channel)


async def has_line(tx: Tx, game_id: int) -> bool:
    sql = "SELECT 1 FROM result_line WHERE guild_id = $1 AND game_id = $2"
    return await tx.one(sql, tx.guild, game_id) is not None


async def lines(tx: Tx, channel: int, *, shown: bool) -> list[int]:
    """List the channel's lines, in the order in which their games ended."""
    sources.read(tx, Source.RESULTS, channel)
    rows = await tx.all(
        """SELECT game_id FROM result_line AS line
           WHERE guild_id = $1 AND channel_id = $2 AND shown = $3
           ORDER BY (SELECT ended_at FROM game WHERE guild_id = $1 AND id = line.game_id),
               game_id""",
        *(tx.guild, channel, int(shown)),
    )
    return [game_id for (game_id,) in rows]


async def lines_waiting(tx: Tx, channel: int) -> int:
    sql = "SELECT count(*) FROM result_line WHERE guild_id = $1 AND channel_id = $2 AND shown = 0"
    return await tx.number(sql, tx.guild, channel)


async def mark_shown(tx: Tx, game_ids: Sequence[int]) -> None:
    await tx.run_each(
        "UPDATE result_line SET shown = 1 WHERE guild_id = $1 AND game_id = $2",
        [(tx.guild, game_id) for game_id in game_ids],
    )


async def remove_lines(tx: Tx, channel: int, *, shown: bool) -> None:
    sql = "DELETE FROM result_line WHERE guild_id = $1 AND channel_id = $2 AND shown = $3"
    await tx.run(sql, tx.guild, channel, int(shown))


async def remove_lines_of(tx: Tx, player: int) -> None:
    """Remove the lines of the player's own games, and of the races that they won."""
    rows = await tx.all(
        """DELETE FROM result_line WHERE guild_id = $1 AND $2 IN (
               (SELECT player_id FROM game WHERE guild_id = $1 AND id = result_line.game_id),
               (SELECT guesser_id FROM move WHERE guild_id = $1 AND game_id = result_line.game_id
                ORDER BY position DESC LIMIT 1))
           RETURNING channel_id""",
        *(tx.guild, player),
    )
    for (channel,) in rows:
        sources.written(tx, Source.RESULTS, channel)
