"""Store each player's record, achievements and champion roles."""

import json
from datetime import date
from typing import NamedTuple

from hunch.database.base import Tx

_COUNTED = "guild_id = $1 AND player_id = $2 AND counted = 1"


class Unassisted(NamedTuple):
    player: int
    moves: int
    won_in: int
    """This is 0 for a loss."""
    daily_of: date | None
    """If the game was a daily, this is its day."""


async def wins_by_attempts(tx: Tx, player: int) -> dict[int, int]:
    rows = await tx.all(
        f"SELECT won_in, count(*) FROM game WHERE {_COUNTED} AND won_in > 0 GROUP BY won_in",
        *(tx.guild, player),
    )
    return dict(rows)


async def games_played(tx: Tx, player: int) -> int:
    return await tx.number(f"SELECT count(*) FROM game WHERE {_COUNTED}", tx.guild, player)


async def recent_accuracy(tx: Tx, player: int, limit: int) -> list[float]:
    """List the accuracies of the player's latest games, oldest first."""
    rows = await tx.all(
        f"""SELECT accuracy FROM game WHERE {_COUNTED} AND accuracy IS NOT NULL
            AND won_in IS NOT NULL ORDER BY ended_at DESC, id DESC LIMIT $3""",
        *(tx.guild, player, limit),
    )
    return [accuracy for (accuracy,) in reversed(rows)]


async def count_game(tx: Tx, game_id: int, won_in: int | None) -> None:
    """Put a game in its player's record. `won_in` is 0 for a loss, and None if all was assisted."""
    await tx.run(
        "UPDATE game SET counted = 1, won_in = $3 WHERE guild_id = $1 AND id = $2",
        *(tx.guild, game_id, won_in),
    )


async def unassisted(tx: Tx, game_id: int) -> Unassisted | None:
    """This is set if the game is in its player's record and had a guess without a hint."""
    row = await tx.one(
        """SELECT player_id, (SELECT count(*) FROM move WHERE guild_id = $1 AND game_id = $2),
                   won_in, CASE mode WHEN 'daily' THEN terms END
            FROM game WHERE guild_id = $1 AND id = $2 AND won_in IS NOT NULL""",
        *(tx.guild, game_id),
    )
    if row is None:
        return None
    player, made, won_in, daily = row
    day = date.fromisoformat(json.loads(daily)["day"]) if daily else None
    return Unassisted(player, made, won_in, day)


async def achievements(tx: Tx, player: int) -> set[str]:
    sql = "SELECT name FROM achievement WHERE guild_id = $1 AND player_id = $2"
    return {name for (name,) in await tx.all(sql, tx.guild, player)}


async def add_achievement(tx: Tx, player: int, name: str) -> None:
    await tx.run("INSERT INTO achievement VALUES ($1, $2, $3, $4)", tx.guild, player, name, tx.now)


async def replace_champions(tx: Tx, role: int | None, players: list[int]) -> list[tuple[int, int]]:
    """Store the new champions, and return who held which role until now."""
    rows = await tx.all(
        "DELETE FROM champion WHERE guild_id = $1 RETURNING player_id, role_id", tx.guild
    )
    for player in players if role else ():
        await tx.run("INSERT INTO champion VALUES ($1, $2, $3)", tx.guild, player, role)
    return [(player, held) for player, held in rows]


async def titles(tx: Tx, player: int) -> list[int]:
    sql = "SELECT role_id FROM champion WHERE guild_id = $1 AND player_id = $2"
    return [role for (role,) in await tx.all(sql, tx.guild, player)]


async def champion_roles(tx: Tx) -> list[int]:
    sql = "SELECT DISTINCT role_id FROM champion WHERE guild_id = $1 ORDER BY role_id"
    return [role for (role,) in await tx.all(sql, tx.guild)]
