"""The best-played daily: by accuracy, which takes no account of luck."""

from hunch.database.base import Tx
from hunch.store.core import servers
from hunch.store.scores import leaderboards as stored
from hunch.store.scores.leaderboards import Standing
from hunch.store.scores.profiles import Unassisted

MIN_GUESSES = 4
"""A quick hit is luck, and says too little of how well its player decides."""

_BOARD = "daily accuracy"


async def record(tx: Tx, game: Unassisted, accuracy: float) -> None:
    """Record a daily game's accuracy, whether it was won or lost. Other games are ignored."""
    if (day := game.daily_of) and game.guesses >= MIN_GUESSES:
        reached = await servers.next_number(tx, "score")
        await stored.put(tx, game.player, {(_BOARD, day): round(accuracy * 10)}, reached)


async def top(tx: Tx, day: str, limit: int) -> list[Standing]:
    """Return the day's most accurate players. The values are in tenths."""
    return await stored.top(tx, _BOARD, day, 0, limit)
