"""The one message in a channel that gathers its results, a line each."""

from collections.abc import Sequence
from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import posts
from hunch.services.games import results, views
from hunch.services.games.views import Finished
from hunch.store.games import results as stored
from hunch.store.games.games import load

MOST_LINES = 25


@dataclass(frozen=True, slots=True)
class Lines:
    message: int | None
    shown: list[int]
    waiting: list[int]
    """As many of their games as fit in one message."""


async def of(tx: Tx, channel: int) -> Lines:
    return Lines(
        await posts.message(tx, results.topic(channel)),
        await stored.lines(tx, channel, shown=True),
        (await stored.lines(tx, channel, shown=False))[:MOST_LINES],
    )


async def added(tx: Tx, channel: int, games: Sequence[int], new_message: int | None = None) -> None:
    """With a new message, the one before is left as it is and its lines are forgotten."""
    if new_message:
        await stored.remove_lines(tx, channel, shown=True)
        await posts.save(tx, results.topic(channel), new_message)
    await stored.mark_shown(tx, games)
    if await stored.lines_waiting(tx, channel):
        await results.redraw_soon(tx, channel)


async def finished(tx: Tx, games: Sequence[int]) -> list[Finished]:
    """Any whose player has just deleted their data is left out."""
    found = [await views.view(tx, saved) for game in games if (saved := await load(tx, game))]
    return [view for view in found if isinstance(view, Finished)]
