"""Streaks of days played. They are in the member's and server's rows, which a move reads anyway."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from hunch.database.base import Tx
from hunch.store.core import members, servers


class Streak(NamedTuple):
    day: str | None
    """The latest that was played, or that a freeze was spent on."""
    days: int
    best: int = 0
    freezes: int = 0


@dataclass(frozen=True, slots=True)
class DayCounted:
    """What a member's first game of a day did for their streak."""

    days: int
    server_days: int
    freezes_used: int


async def of_member(tx: Tx, player: int) -> Streak | None:
    """None for a computer player, and for a member who has been erased."""
    if (found := await members.find(tx, player)) is None:
        return None
    return Streak(found.played_day, found.played_days, found.most_played_days, found.freezes)


async def of_guessers(tx: Tx, game_id: int, before: str) -> dict[int, Streak]:
    """Of those who guessed in a game with many hands, and whose latest day is `before` this."""
    rows = await tx.all(
        """SELECT player_id, played_day, played_days, most_played_days, freezes FROM member
           WHERE guild_id = $1 AND coalesce(played_day, '') < $3 AND player_id IN (
               SELECT guesser_id FROM move
               WHERE guild_id = $1 AND game_id = $2 AND guess IS NOT NULL)""",
        *(tx.guild, game_id, before),
    )
    return {player: Streak(*streak) for player, *streak in rows}


async def save(tx: Tx, streaks: Mapping[int, Streak]) -> None:
    await tx.run_each(
        """UPDATE member SET played_day = $3, played_days = $4, most_played_days = $5, freezes = $6
           WHERE guild_id = $1 AND player_id = $2""",
        [(tx.guild, player, *streak) for player, streak in streaks.items()],
    )


async def of_server(tx: Tx) -> Streak:
    found = await servers.stored(tx)
    return Streak(found.played_day, found.played_days)


async def save_for_server(tx: Tx, streak: Streak) -> None:
    sql = "UPDATE guild SET played_day = $2, played_days = $3 WHERE id = $1"
    await tx.run(sql, tx.guild, streak.day, streak.days)
