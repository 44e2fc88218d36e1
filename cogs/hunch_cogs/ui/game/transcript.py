"""A game's guesses, one a line, newest last."""

from collections.abc import Sequence

from hunch.engine.board import Board, Row
from hunch.engine.events import Event
from hunch.engine.hints import Answer
from hunch.engine.kinds import NUMBER, Kind
from hunch.engine.span import Span
from hunch.services.core.types import Style
from hunch_cogs.ui import words
from hunch_cogs.ui.card import MAX_TEXT, text_length
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.translation import _, ngettext, pgettext


def guess_line(row: Row, style: Style | None = None, kind: Kind = NUMBER) -> str:
    guess, hint = row.guess, row.hint
    if guess is None:
        return "⏱️ " + _("Out of time: one attempt lost")
    said = wording(kind)
    return f"**{said.text(guess)}** {said.marks(hint, style) if hint else '✖️'} {answer(hint, kind)}"


def last_line(board: Board) -> str:
    return guess_line(board.rows[-1], kind=board.rules.kind)


def answer(hint: Answer | None, kind: Kind = NUMBER) -> str:
    return (
        wording(kind).answer(hint) if hint else pgettext("a wrong guess that gets no hint", "Miss")
    )


def latest(board: Board, most: int, room: int = MAX_TEXT) -> str:
    """Write as many of the last few guesses as fit in `room` on one line, with no markup."""
    kind = board.rules.kind
    said = [
        wording(kind).in_brief(row.guess or 0, answer(row.hint, kind))
        for row in board.guesses[-most:]
    ]
    lines = (words.dotted(*said[first:]) for first in range(len(said)))
    return next((line for line in lines if text_length(line) <= room), "")


def entries(
    board: Board,
    events: Sequence[Sequence[Event]] | None = None,
    remarks: Sequence[str | None] = (),
    style: Style | None = None,
) -> list[str]:
    """Write an entry for each row, or only for the last rows if `remarks` gives one for each.

    Pass a finished game's `events` to mark what really happened.
    """
    first = len(board.rows) - len(remarks) if remarks else 0
    earlier, kind, found = board.rows[:first], board.rules.kind, []
    span = earlier[-1].span if earlier else board.rules.span
    for index, row in enumerate(board.rows[first:], first):
        happened = events[index] if events else ()
        remark = remarks[index - first] if remarks else None
        if not (happened or remark) and row.guess is not None and row.span == span:
            found.append(guess_line(row, style, kind))
            continue
        shifted = _range_changed(span, row.span)
        line = words.dotted(guess_line(row, style, kind), *map(twists.mark, happened), remark)
        if row.guess is None and shifted:  # Only a clue changes the range with no guess.
            line, shifted = (
                "🔎 " + _("True clue: it is in **{range}**", range=words.span(row.span)),
                None,
            )
        found.append(words.lines(line, words.small(shifted, *map(twists.aside, happened))))
        span = row.span
    return found


def fitted(all_entries: Sequence[str], room: int, earlier: int = 0) -> str:
    """Join the newest entries that fit in `room`. `earlier` counts those already left out."""
    for dropped in range(len(all_entries)):
        unseen = earlier + dropped
        notice = (
            words.small(ngettext("… {n} earlier attempt", "… {n} earlier attempts", unseen))
            if unseen
            else None
        )
        text = words.lines(notice, *all_entries[dropped:])
        if text_length(text) <= room:
            return text
    return ""


def _range_changed(before: Span, after: Span) -> str | None:
    if after == before:
        return None
    if after.size > before.size:
        return "↔️ " + _("Range widened to {range}", range=words.span(after))
    return "↔️ " + _("Range cut to {range}", range=words.span(after))
