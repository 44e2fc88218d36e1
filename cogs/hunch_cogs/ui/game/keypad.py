"""A board's number buttons, and the ways to reach the numbers that are not among them."""

from functools import lru_cache

from hunch.engine import keypad
from hunch.engine.board import Hint, Row
from hunch.engine.keypad import Keypad
from hunch.engine.span import Span
from hunch.engine.twists import Trait
from hunch.services.games.views import InPlay
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import (
    MAX_OPTIONS,
    Block,
    Button,
    Card,
    Menu,
    NumberRow,
    Option,
    card,
    rows_of,
)
from hunch_cogs.ui.game import transcript
from hunch_cogs.ui.translation import Message, _, cached_by_language, number, pgettext

_DOUBT = {Hint.HIGHER: Message("Doubt {guess} Higher"), Hint.LOWER: Message("Doubt {guess} Lower")}


@lru_cache(maxsize=256)
def doubted_rows(doubts: int) -> frozenset[int]:
    return frozenset(row for row in range(doubts.bit_length()) if doubts >> row & 1)


def of(view: InPlay, doubts: int = 0) -> Keypad:
    if view.heading.shared:
        return keypad.crowd_keypad(view.board)
    return keypad.keypad(view.board, doubted_rows(doubts))


def number_rows(view: InPlay, pad: Keypad, doubts: int = 0) -> list[Block]:
    tap = actions.Tap(view.heading.id, len(view.board.rows), 0, doubts).template("number")
    across = keypad.size_for(view.board.span)[0]
    return [NumberRow(tap, row) for row in _labelled(pad.numbers, across)]


@cached_by_language
def _labelled(numbers: tuple[int, ...], across: int) -> list[dict[int, str]]:
    return [{guess: _label(guess) for guess in row} for row in rows_of(numbers, across)]


def other_ways(view: InPlay, doubts: int = 0) -> list[Button]:
    """Typing; and where the number may be outside what the hints leave, tapping one's way to it."""
    return _other_ways(view.heading.id, doubts, view.board.rules.has(Trait.MISLEADS))


@cached_by_language
def _other_ways(game: int, doubts: int, misleads: bool) -> list[Button]:
    typing = Button(pgettext("button to type a guess", "Type"), actions.OpenGuess(game))
    if misleads:
        return [Button(_("Any number"), actions.AnyNumber(game, doubts)), typing]
    return [typing]


def doubting(view: InPlay, pad: Keypad, doubts: int) -> list[Block]:
    """After a contradiction, a button for each hint that it lies between; and a menu of all."""
    game, board = view.heading.id, view.board
    if not board.rules.has(Trait.MISLEADS):
        return []
    if not (hints := [(index, row) for index, row in enumerate(board.rows) if row.hint in _DOUBT]):
        return []
    ways_on = [
        Button(_doubt(board.rows[row]), actions.ShowBoard(game, doubts | 1 << row), primary=True)
        for row in pad.suspects
    ]
    doubted, repeats = doubted_rows(doubts), len({row.guess for _i, row in hints}) < len(hints)
    options = [
        Option(
            _doubt(row),
            str(i),
            _("Attempt {attempt}", attempt=i + 1) if repeats else None,
            i in doubted,
        )
        for i, row in hints
    ]
    options = options[-MAX_OPTIONS:]
    return [ways_on, Menu(_("Doubt a hint"), actions.ChooseDoubts(game), options, 0, len(options))]


def any_number_card(view: InPlay, within: Span | None, doubts: int) -> Card:
    """Parts of the range, until a part is small enough for a button a number."""
    game, board = view.heading.id, view.board
    span = Span(max(within.low, board.accepted.low), within.high) if within else board.accepted
    span = span if span.size else board.accepted
    across, most = keypad.size_for(span)
    if span.size <= max(most, 10):
        numbers = range(span.low, span.high + 1)
        said, buttons = (
            _("Tap your guess."),
            [_number(view, n, doubts) for n in numbers],
        )
    else:
        said, across = _("Tap the part that your guess is in."), 3 if span.high < 1_000 else 2
        buttons = [
            Button(words.span(part), actions.AnyNumber(game, doubts, part.low, part.high))
            for part in keypad.blocks(span)
        ]
    return card(
        words.lines(
            "## " + _("Any number: {range}", range=words.span(span)),
            said,
            words.small(transcript.latest(board, 5)),
        ),
        *rows_of(buttons, across),
        [back_button(game, doubts)],
    )


def back_button(game: int, doubts: int = 0) -> Button:
    return Button(_("Back to the board"), actions.ShowBoard(game, doubts))


def _number(view: InPlay, guess: int, doubts: int) -> Button:
    tap = actions.Tap(view.heading.id, len(view.board.rows), guess, doubts)
    return Button(_label(guess), tap, disabled=not keypad.is_legal(view.board, guess))


def _label(guess: int) -> str:
    return number(guess) if guess >= 10_000 else str(guess)


def _doubt(row: Row) -> str:
    return _DOUBT[row.hint or Hint.HIGHER](guess=row.guess or 0)
