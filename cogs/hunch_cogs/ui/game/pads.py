"""The buttons by which each kind of game is played, and the line that goes above them."""

from collections.abc import Callable
from typing import NamedTuple, cast

from hunch.engine.board import Board
from hunch.engine.keypad import Keypad
from hunch.engine.kinds import Code, HigherLower, Kind
from hunch.engine.span import Span
from hunch.engine.twists import Trait
from hunch.services.games.views import InPlay
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Block, Button, rows_of
from hunch_cogs.ui.game import keypad
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.translation import _, number, pgettext

MAX_PARTS = 3
DIGITS = "0123456789"


class Pad(NamedTuple):
    guessing: list[Block]
    """The rows that make a guess."""
    other_ways: list[Button]
    status: str | None
    """What the guesses so far leave, or before the first one, how to play."""
    doubting: list[Block]
    """The controls for doubting a hint, which a race leaves out."""
    summarises: bool
    """Whether `status` says all that a player needs, so that they need not read every answer."""


def pad_of(view: InPlay) -> Pad:
    return _PADS[type(view.board.rules.kind)](view)


def _number_pad(view: InPlay) -> Pad:
    pad = keypad.of(view)
    return Pad(
        guessing=keypad.number_rows(view, pad),
        other_ways=keypad.other_ways(view),
        status=_whereabouts(view.board, pad)
        if view.board.guesses
        else _("Tap a number. I will say higher or lower."),
        doubting=keypad.doubting(view, pad),
        summarises=True,
    )


def _whereabouts(board: Board, pad: Keypad) -> str | None:
    if pad.drifted:
        return "🌊 " + _("**The number has moved,** so an older hint no longer holds.")
    if not pad.left:
        return (
            "🤔 " + _("**These hints cannot all be right.** Doubt one of them, or guess anywhere.")
            if pad.suspects
            else None
        )
    parts = pad.left.parts
    if len(parts) > MAX_PARTS:
        parts = (Span(parts[0].low, parts[-1].high),)
    named = [words.span(part) if part.size > 1 else number(part.low) for part in parts]
    where = words.either(named) if len(named) > 1 else named[0]
    if board.rules.has(Trait.MISLEADS):
        return _("If the hints hold: {where}", where=where)
    return _("Still possible: {where}", where=where)


def _digit_pad(view: InPlay) -> Pad:
    """Offer the ten digits. Only those already tapped are greyed: deducing is the player's job."""
    game, board, code = view.heading.id, view.board, cast(Code, view.board.rules.kind)
    is_a_start = len(set(view.entered) & set(DIGITS)) == len(view.entered) < code.digits
    entered = view.entered if is_a_start else ""

    def button(digit: str) -> Button:
        typed, is_last = entered + digit, len(entered) + 1 == code.digits
        action = (
            actions.Tap(game, len(board.rows), int(typed))
            if is_last
            else actions.EnterDigits(game, typed)
        )
        return Button(digit, action, disabled=digit in entered)

    erase = "⌫ " + pgettext("button that takes back the last digit", "Back")
    how = _("Tap {digits} different digits. The last one sends your guess.", digits=code.digits)
    return Pad(
        guessing=[*rows_of([*map(button, DIGITS)], 5)],
        other_ways=[
            Button(erase, actions.EnterDigits(game, entered[:-1] or None), disabled=not entered),
            keypad.type_button(game),
        ],
        status=words.lines(
            None if board.guesses else words.lines(how, wording(code).how_answered()),
            _("Next guess: {digits}", digits=f"`{' '.join(entered.ljust(code.digits, '_'))}`"),
        ),
        doubting=[],
        summarises=False,
    )


_PADS: dict[type[Kind], Callable[[InPlay], Pad]] = {HigherLower: _number_pad, Code: _digit_pad}
