"""A game's guesses, one a line, newest last."""

from collections.abc import Sequence

from hunch.engine.board import Board, Hint, Row
from hunch.engine.events import Event
from hunch.services.core.types import Style
from hunch_cogs.ui import words
from hunch_cogs.ui.card import text_length
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.looks import THEMES

_HINTS = {Hint.HIGHER: "Higher", Hint.LOWER: "Lower", Hint.CORRECT: "Correct"}


def guess_line(row: Row, style: Style | None = None) -> str:
    if row.guess is None:
        return "⏱️ Out of time: one attempt lost"
    if row.hint is None:
        return f"**{row.guess:,}** ✖️ Miss"
    return f"**{row.guess:,}** {THEMES[style].marks[row.hint]} {_HINTS[row.hint]}"


def entries(
    board: Board,
    events: Sequence[Sequence[Event]] | None = None,
    remarks: Sequence[str | None] = (),
    style: Style | None = None,
) -> list[str]:
    """An entry for each row, or with `remarks` for as many of the last rows as there are remarks.

    Pass a finished game's `events` to mark what really happened.
    """
    first = len(board.rows) - len(remarks) if remarks else 0
    span, found = Board(board.rules, board.rows[:first]).span, []
    for index, row in enumerate(board.rows[first:], first):
        happened = events[index] if events else ()
        remark = remarks[index - first] if remarks else None
        if not (happened or remark) and row.guess is not None and row.span == span:
            found.append(guess_line(row, style))
            continue
        verb = "widened" if row.span.size > span.size else "cut"
        shifted = f"↔️ Range {verb} to {words.span(row.span)}" if row.span != span else None
        line = words.dotted(guess_line(row, style), *map(twists.mark, happened), remark)
        if row.guess is None and shifted:  # Only a clue changes the range with no guess.
            line, shifted = f"🔎 True clue: it is in **{words.span(row.span)}**", None
        found.append(words.lines(line, words.small(shifted, *map(twists.aside, happened))))
        span = row.span
    return found


def named(
    board: Board, names: Sequence[str | None], events: Sequence[Sequence[Event]] | None = None
) -> list[str]:
    """A race's last entries, each with who made the guess."""
    return entries(board, events, [name and words.name(name) for name in names])


def fitted(all_entries: Sequence[str], room: int, earlier: int = 0) -> str:
    """The newest entries that fit in `room`. `earlier` counts those left out already."""
    for dropped in range(len(all_entries)):
        unseen = earlier + dropped
        notice = words.small(f"… {words.count(unseen, 'earlier attempt')}") if unseen else None
        text = words.lines(notice, *all_entries[dropped:])
        if text_length(text) <= room:
            return text
    return ""
