"""A game's guesses, one a line, newest last."""

from collections.abc import Sequence

from hunch.engine.board import Board, Hint, Row
from hunch.engine.events import Event
from hunch_cogs.ui import twists, words
from hunch_cogs.ui.card import text_length

_HINTS = {Hint.HIGHER: "⬆️ Higher", Hint.LOWER: "⬇️ Lower", Hint.CORRECT: "✅ Correct"}


def guess_line(row: Row) -> str:
    if row.guess is None or row.hint is None:
        return "⏱️ Out of time: one attempt lost"
    return f"**{row.guess:,}** {_HINTS[row.hint]}"


def entries(
    board: Board,
    events: Sequence[Sequence[Event]] | None = None,
    remarks: Sequence[str | None] = (),
) -> list[str]:
    """An entry for each row. Pass a finished game's `events` to mark what really happened."""
    found, span = [], board.rules.span
    for index, row in enumerate(board.rows):
        happened = events[index] if events else ()
        verb = "widened" if row.span.size > span.size else "cut"
        found.append(
            words.lines(
                words.dotted(
                    guess_line(row), *map(twists.mark, happened), *remarks[index : index + 1]
                ),
                words.small(
                    f"↔️ Range {verb} to {words.span(row.span)}" if row.span != span else None,
                    *map(twists.aside, happened),
                ),
            )
        )
        span = row.span
    return found


def fitted(all_entries: Sequence[str], room: int) -> str:
    """The newest entries that fit in `room`."""
    for dropped in range(len(all_entries)):
        notice = words.small(f"… {words.count(dropped, 'earlier attempt')}") if dropped else None
        text = words.lines(notice, *all_entries[dropped:])
        if text_length(text) <= room:
            return text
    return ""
