"""Store the accuracy of each ended game, and find the games that have none yet."""

from collections.abc import Iterator
from typing import NamedTuple

from hunch.database.base import Tx
from hunch.store.core import stored_json
from hunch.store.core.shards import Shards
from hunch.store.games.games import EVERYONE, TABLE
from hunch.store.games.terms import M


class Unscored(NamedTuple):
    guild: int
    id: int
    mode: str
    has_one_seat: bool
    ended_at: int


async def unscored(tx: Tx, shards: Shards, limit: int, each: int) -> list[Unscored]:
    """List unscored games: the oldest of each server and mode, then the second oldest, and so on.

    At most `each` games of one server and mode are listed, and at most `limit` in all.
    """
    # Without the `+ 0`, the planner may read the whole table for the order of its key.
    rows = await tx.all(
        f"""SELECT guild_id, id, mode, player_id, ended_at FROM (
                SELECT guild_id, id, mode, player_id, ended_at, row_number()
                       OVER (PARTITION BY guild_id + 0, mode ORDER BY ended_at, id) AS turn
                FROM game WHERE ended_at IS NOT NULL AND accuracy_version IS NULL
                AND {shards.holds("guild_id")}
            ) AS waiting WHERE turn <= $2 ORDER BY turn, ended_at LIMIT $1""",
        *(limit, each),
    )
    return [
        Unscored(guild, game_id, mode, player not in (EVERYONE, TABLE), ended_at)
        for guild, game_id, mode, player, ended_at in rows
    ]


async def unscored_terms(tx: Tx, kind: type[M]) -> Iterator[M]:
    """Return the terms of the server's ended games in one mode that have no accuracy yet."""
    rows = await tx.all(
        """SELECT terms FROM game WHERE ended_at IS NOT NULL AND accuracy_version IS NULL
           AND guild_id + 0 = CAST($1 AS BIGINT) AND mode = $2""",
        *(tx.guild, kind.mode),
    )
    return (stored_json.read(kind, terms) for (terms,) in rows)


async def save_accuracy(tx: Tx, game_id: int, accuracy: float | None, version: int) -> bool:
    """Store the accuracy unless the game has been scored, and return whether it was stored."""
    sql = """UPDATE game SET accuracy = $3, accuracy_version = $4
             WHERE guild_id = $1 AND id = $2 AND accuracy_version IS NULL"""
    return await tx.changes(sql, tx.guild, game_id, accuracy, version) > 0


async def score_of(tx: Tx, game_id: int) -> tuple[int, float | None, bool]:
    """Return when a game ended, its accuracy, and whether it has been scored yet."""
    ((ended_at, accuracy, version),) = await tx.all(
        "SELECT ended_at, accuracy, accuracy_version FROM game WHERE guild_id = $1 AND id = $2",
        *(tx.guild, game_id),
    )
    return ended_at, accuracy, version is not None
