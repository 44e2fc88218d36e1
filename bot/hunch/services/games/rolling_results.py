"""The one message in a channel that gathers its results, a line each."""

from collections.abc import Sequence
from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import posts
from hunch.services.games import results, views
from hunch.services.games.views import Finished
from hunch.store.games import results as stored

MOST_LINES = 25


@dataclass(frozen=True, slots=True)
class Lines:
    message: int | None
    shown: list[Finished]
    waiting: list[Finished]
    """As many of them as fit in one message."""


async def of(tx: Tx, channel: int) -> Lines:
    return Lines(
        await posts.message(tx, results.topic(channel)),
        await _finished(tx, await stored.lines(tx, channel, shown=True)),
        await _finished(tx, await stored.lines(tx, channel, shown=False)),
    )


async def added(tx: Tx, channel: int, games: Sequence[int], new_message: int | None = None) -> None:
    """With a new message, the one before is left as it is and its lines are forgotten."""
    if new_message:
        await stored.remove_lines(tx, channel, shown=True)
        await posts.save(tx, results.topic(channel), new_message)
    await stored.mark_shown(tx, games)
    if await stored.lines(tx, channel, shown=False):
        await results.redraw_soon(tx, channel)


async def _finished(tx: Tx, games: list[int]) -> list[Finished]:
    found = [await views.view_by_id(tx, game) for game in games[:MOST_LINES]]
    return [view for view in found if isinstance(view, Finished)]
