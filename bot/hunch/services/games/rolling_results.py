"""Keep the rolling message, which gathers a channel's results at one line each."""

from collections.abc import Sequence
from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import posts
from hunch.services.games import results, views
from hunch.services.games.views import Finished
from hunch.store.games import results as stored
from hunch.store.games.games import load

MAX_LINES = 25


@dataclass(frozen=True, slots=True)
class Lines:
    """The games in a channel's rolling message, and those that wait to be added."""

    shown: list[int]
    waiting: list[int]
    """It holds no more games than fit in one message."""
    revision: int
    """A line's wording can change only when this number does."""


async def of(tx: Tx, channel: int) -> Lines:
    return Lines(
        await stored.lines(tx, channel, shown=True),
        (await stored.lines(tx, channel, shown=False))[:MAX_LINES],
        await posts.revision(tx),
    )


async def added(tx: Tx, channel: int, games: Sequence[int], *, to_new_message: bool) -> None:
    """Record that the message shows these games. An earlier message's lines are forgotten."""
    if to_new_message:
        await stored.remove_lines(tx, channel, shown=True)
    await stored.mark_shown(tx, games)
    if await stored.lines_waiting(tx, channel):
        await posts.check(tx, results.ResultsPost(channel))


async def finished(tx: Tx, games: Sequence[int]) -> list[Finished]:
    """Return the views of these games, leaving out any that has just been erased."""
    found = [await views.view(tx, saved) for game in games if (saved := await load(tx, game))]
    return [view for view in found if isinstance(view, Finished)]
