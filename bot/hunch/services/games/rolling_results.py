"""The one message in a channel that gathers its results, a line each."""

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
    shown: list[int]
    waiting: list[int]
    """As many of their games as fit in one message."""
    revision: int
    """While this stays the same, so does the wording of each line."""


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
    """Any whose player has just deleted their data is left out."""
    found = [await views.view(tx, saved) for game in games if (saved := await load(tx, game))]
    return [view for view in found if isinstance(view, Finished)]
