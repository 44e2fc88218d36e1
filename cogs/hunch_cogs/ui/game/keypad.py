"""A board's number buttons, and the ways to reach the numbers that are not among them."""

from hunch.engine import keypad
from hunch.engine.board import Hint, Row
from hunch.engine.hints import Answer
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
    Option,
    card,
    rows_of,
)
from hunch_cogs.ui.game import transcript
from hunch_cogs.ui.translation import Message, _, number, pgettext

_DOUBT: dict[Answer, Message] = {
    Hint.HIGHER: Message("Doubt {guess} Higher"),
    Hint.LOWER: Message("Doubt {guess} Lower"),
}


def of(view: InPlay) -> Keypad:
    if view.heading.shared:
        return keypad.crowd_keypad(view.board)
    return keypad.keypad(view.board, view.doubts)


def number_rows(view: InPlay, pad: Keypad) -> list[Block]:
    game, rows = view.heading.id, len(view.board.rows)
    buttons = [Button(_label(guess), actions.Tap(game, rows, guess)) for guess in pad.numbers]
    return [*rows_of(buttons, keypad.size_for(view.board.span)[0])]


def other_ways(view: InPlay) -> list[Button]:
    """Offer Type, and Any number too where the hints may have ruled out the real number."""
    game = view.heading.id
    typing = type_button(game)
    if view.board.rules.has(Trait.MISLEADS):
        return [Button(_("Any number"), actions.AnyNumber(game)), typing]
    return [typing]


def type_button(game: int) -> Button:
    return Button(pgettext("button to type a guess", "Type"), actions.OpenGuess(game))


def doubting(view: InPlay, pad: Keypad) -> list[Block]:
    """Offer a menu of the hints that could be wrong, and a button for each of two that clash.

    A twist that is sure to happen gets no such buttons, because finding it is the whole puzzle.
    """
    game, board, twists = view.heading.id, view.board, view.board.rules.twists
    hinted = [(index, row) for index, row in enumerate(board.rows) if row.hint in _DOUBT]
    hints = [
        each for turn, each in enumerate(hinted, 1) if any(t.may_mislead(turn) for t in twists)
    ]
    if not hints:
        return []
    ways_on = [
        Button(_doubt(board.rows[row]), actions.ChooseDoubts(game, row), primary=True)
        for row in (() if any(twist.is_sure for twist in twists) else pad.suspects)
    ]
    repeats = len({row.guess for _i, row in hints}) < len(hints)
    options = [
        Option(
            _doubt(row),
            str(i),
            _("Attempt {attempt}", attempt=i + 1) if repeats else None,
            i in view.doubts,
        )
        for i, row in hints
    ]
    options = options[-MAX_OPTIONS:]
    return [ways_on, Menu(_("Doubt a hint"), actions.ChooseDoubts(game), options, 0, len(options))]


def any_number_card(view: InPlay, within: Span | None) -> Card:
    """Offer parts of the range, until a part is small enough to give each number a button."""
    game, board = view.heading.id, view.board
    span = Span(max(within.low, board.accepted.low), within.high) if within else board.accepted
    span = span if span.size else board.accepted
    across, most = keypad.size_for(span)
    if span.size <= max(most, 10):
        numbers = range(span.low, span.high + 1)
        said, buttons = (
            _("Tap your guess."),
            [_number(view, n) for n in numbers],
        )
    else:
        said, across = _("Tap the part that your guess is in."), 3 if span.high < 1_000 else 2
        buttons = [
            Button(words.span(part), actions.AnyNumber(game, part.low, part.high))
            for part in keypad.blocks(span)
        ]
    return card(
        words.lines(
            "## " + _("Any number: {range}", range=words.span(span)),
            said,
            words.small(transcript.latest(board, 5)),
        ),
        *rows_of(buttons, across),
        [back_button(game)],
    )


def back_button(game: int) -> Button:
    return Button(_("Back to the board"), actions.ShowBoard(game))


def _number(view: InPlay, guess: int) -> Button:
    tap = actions.Tap(view.heading.id, len(view.board.rows), guess)
    return Button(_label(guess), tap, disabled=not keypad.is_legal(view.board, guess))


def _label(guess: int) -> str:
    return number(guess) if guess >= 10_000 else str(guess)


def _doubt(row: Row) -> str:
    return _DOUBT[row.hint or Hint.HIGHER](guess=row.guess or 0)
