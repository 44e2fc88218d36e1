"""Keep the best-played game of each week: the most accurate win, and of those the longest.

Each member's best game is stored as a score on a leaderboard of its own. So, like any score, it is
hidden or deleted when they leave, are unranked or delete their data. The score's `reached` column
holds the game's number.
"""

from dataclasses import dataclass
from datetime import date

from hunch.database.base import Tx
from hunch.services.core.calendar import Period
from hunch.store.scores import leaderboards as stored

MIN_GUESSES = 4
"""A shorter win shows more luck than play."""

_BOARD = "best game"
_PER_TENTH = 10_000
"""A score is `tenths of accuracy * _PER_TENTH + guesses`. No game has this many guesses."""


@dataclass(frozen=True, slots=True)
class BestGame:
    game: int
    player: int
    name: str
    accuracy: float
    guesses: int


async def enter(tx: Tx, player: int, game: int, day: date, accuracy: float, guesses: int) -> None:
    """Keep a win as the player's best of the week that holds `day`, unless they have a better."""
    if guesses >= MIN_GUESSES:
        value = round(accuracy * 10) * _PER_TENTH + guesses
        await stored.raise_to(tx, player, {(_BOARD, Period.WEEK.key(day, 0)): value}, game)


async def of_week(tx: Tx, day: date) -> BestGame | None:
    week = Period.WEEK.key(day, 0)
    for row in await stored.top(tx, _BOARD, week, 0, 1):
        _, game = await stored.own(tx, row.player, _BOARD, week)
        tenths, guesses = divmod(row.value, _PER_TENTH)
        return BestGame(game, row.player, row.name, tenths / 10, guesses)
    return None
