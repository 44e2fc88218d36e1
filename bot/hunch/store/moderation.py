"""Store refunds of rating, and find barred or unranked members and the games to inspect."""

from collections.abc import Collection
from typing import NamedTuple

from hunch.database.base import Tx
from hunch.store.core import servers


class Refund(NamedTuple):
    player: int
    points: int
    reached: int
    """The points are in each of the player's scores whose `reached` is at least this."""


class Sanctioned(NamedTuple):
    player: int
    name: str | None
    barred: int
    unranked_since: int | None


_OVER = """ended_at IS NOT NULL AND pruned_attempts IS NULL
    AND NOT EXISTS (SELECT 1 FROM game AS twin
        WHERE guild_id = $1 AND id = game.twin_id AND ended_at IS NULL)"""
"""A game counts only once the opponent's is over too, or it would reveal its number of guesses."""


async def add_refund(tx: Tx, unranked: int, refund: Refund) -> None:
    await tx.run(
        "INSERT INTO rating_refund VALUES ($1, $2, $3, $4, $5)",
        *(tx.guild, refund.player, unranked, refund.points, refund.reached),
    )


async def remove_refunds(tx: Tx, unranked: int) -> list[Refund]:
    rows = await tx.all(
        """DELETE FROM rating_refund WHERE guild_id = $1 AND unranked_id = $2
           RETURNING player_id, points, reached""",
        *(tx.guild, unranked),
    )
    return [Refund(*row) for row in rows]


async def sanctioned(tx: Tx, skip: int, limit: int) -> list[Sanctioned]:
    theirs = "WHERE guild_id = $1 AND player_id = listed.player_id"
    rows = await tx.all(
        f"""SELECT player_id, (SELECT name FROM member {theirs}),
                   (SELECT count(*) FROM restriction {theirs} AND barred = 1),
                   (SELECT since FROM unranked {theirs})
            FROM (SELECT player_id FROM restriction WHERE guild_id = $1 AND barred = 1
                  UNION SELECT player_id FROM unranked WHERE guild_id = $1) AS listed
            ORDER BY player_id LIMIT $2 OFFSET $3""",
        *(tx.guild, limit, skip),
    )
    return [Sanctioned(*row) for row in rows]


async def games_of(tx: Tx, player: int, modes: Collection[str], limit: int) -> list[int]:
    """List the player's finished games, latest first."""
    rows = await tx.all(
        f"""SELECT id FROM game WHERE guild_id = $1 AND player_id = $2 AND {_OVER}
            AND mode IN ({_places(modes)}) ORDER BY ended_at DESC, id DESC LIMIT $3""",
        *(tx.guild, player, limit),
        *modes,
    )
    return [game for (game,) in rows]


async def latest_games(tx: Tx, count: int, modes: Collection[str]) -> list[tuple[int, int]]:
    """List the finished ones among the server's latest games, newest first, with their players."""
    first = await tx.number(
        "SELECT id FROM game WHERE guild_id = $1 ORDER BY id DESC LIMIT 1 OFFSET $2",
        *(tx.guild, count - 1),
    )
    rows = await tx.all(
        f"""SELECT id, player_id FROM game WHERE guild_id = $1 AND id BETWEEN $2 AND $3
            AND {_OVER} AND mode IN ({_places(modes)}) ORDER BY id DESC""",
        *(tx.guild, first, await servers.last_number(tx, "game")),
        *modes,
    )
    return [(game, player) for game, player in rows]


async def guess_times(tx: Tx, game_id: int) -> list[int]:
    rows = await tx.all(
        """SELECT at FROM move WHERE guild_id = $1 AND game_id = $2 AND guess IS NOT NULL
           ORDER BY position""",
        *(tx.guild, game_id),
    )
    return [at for (at,) in rows]


def _places(modes: Collection[str]) -> str:
    return ", ".join(f"${number}" for number in range(4, 4 + len(modes)))
