"""One rule changes, unannounced, at a hidden turn."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar

from hunch.engine.board import Board
from hunch.engine.draws import Draws
from hunch.engine.events import Event, Reversal, Truth
from hunch.engine.span import Span
from hunch.engine.twists.base import Trait, Twist
from hunch.engine.twists.drift import Drift
from hunch.engine.twists.liar import Liar
from hunch.engine.twists.shift import growth, jump

if TYPE_CHECKING:
    from hunch.engine.game import Game
    from hunch.engine.rules import Rules

# Part of how stored games replay, so they do not follow the twists' defaults.
CHAOS_LIAR = Liar(chance=0.2, max_lies=None)
CHAOS_DRIFT = Drift(every=3, step=2)


class Change(StrEnum):
    NOTHING = "nothing"
    INVERT = "invert"
    LIE = "lie"
    DRIFT = "drift"
    GROW = "grow"


@dataclass(frozen=True, slots=True)
class Inverted(Reversal):
    pass


@dataclass(frozen=True, slots=True)
class Changed(Event):
    change: Change = field(repr=False)
    added: int = field(default=0, repr=False)
    jumped_to: int | None = field(default=None, repr=False)

    def apply(self, truth: Truth) -> Truth:
        secret = truth.secret if self.jumped_to is None else self.jumped_to
        return replace(truth, secret=secret, hidden=truth.hidden + self.added)


def menu(rules: Rules) -> tuple[Change, ...]:
    """The changes that may be drawn, all equally likely. What is already on cannot start."""
    already = {Change.LIE: rules.twist(Liar), Change.DRIFT: rules.twist(Drift)}
    return tuple(change for change in Change if already.get(change) is None)


def last_turn(rules: Rules) -> int:
    """The change comes after one of the misses from 1 to this, all equally likely."""
    return max(1, rules.span.halvings - 2)


@dataclass(frozen=True)
class Chaos(Twist):
    name: ClassVar[str] = "chaos"
    traits: ClassVar[Trait] = Trait.MISLEADS

    def extra_attempts(self, span: Span) -> int:
        return 2 + span.halvings // 3

    def hidden_reach(self, rules: Rules) -> int:
        return growth(rules.span)

    def reopens(self, board: Board, turn: int) -> bool:
        return True

    def reverse_hint(self, game: Game, turn: int) -> Reversal | None:
        change, after = _drawn(game.rules, game.draws)
        if turn > after and change is Change.INVERT:
            return Inverted()
        if turn > after and change is Change.LIE:
            return CHAOS_LIAR.reverse_hint(game, turn)
        return None

    def after_miss(self, board: Board, truth: Truth, draws: Draws, turn: int) -> Iterator[Event]:
        change, after = _drawn(board.rules, draws)
        if turn == after and change is Change.GROW:
            added = growth(board.rules.span)
            yield Changed(change, added, jump(truth, added, draws, "grow", turn))
        elif turn == after and change is not Change.NOTHING:
            yield Changed(change)
        if turn >= after and change is Change.DRIFT:
            yield from CHAOS_DRIFT.after_miss(board, truth, draws, turn)


def _drawn(rules: Rules, draws: Draws) -> tuple[Change, int]:
    changes = menu(rules)
    change = changes[draws.below(len(changes), "change", 0)]
    return change, 1 + draws.below(last_turn(rules), "change turn", 0)
