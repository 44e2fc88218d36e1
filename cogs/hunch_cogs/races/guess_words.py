"""Put a race's guesses into words, for its boards and its review."""

from collections.abc import Sequence

from hunch.engine.board import Board
from hunch.engine.events import Event
from hunch_cogs.ui import words
from hunch_cogs.ui.game import transcript
from hunch_cogs.ui.translation import ngettext


def count(made: int) -> str:
    return ngettext("{n} guess", "{n} guesses", made)


def entries(
    board: Board,
    names: Sequence[str | None],
    points: Sequence[int] | None,
    events: Sequence[Sequence[Event]] | None = None,
) -> list[str]:
    """Write the last rows, one for each of `names`, with who guessed and what they earned."""
    earned = points[len(points) - len(names) :] if points else [0] * len(names)
    remarks = [
        words.dotted(name and words.name(name), words.signed(each) if each else None)
        for name, each in zip(names, earned, strict=True)
    ]
    return transcript.entries(board, events, remarks)
