"""One rule changes, unannounced, at a hidden turn."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import ClassVar

from hunch.engine.events import Event, Reversal, Truth
from hunch.engine.hints import History
from hunch.engine.kinds import Kind
from hunch.engine.span import Span
from hunch.engine.twists.base import Miss, Setting, Trait, Twist
from hunch.engine.twists.drift import Drift
from hunch.engine.twists.liar import Liar
from hunch.engine.twists.shift import growth, jump

# Stored games replay by these values, so they must not follow the twists' defaults.
CHAOS_LIAR = Liar(chance=0.2, max_lies=None)
CHAOS_DRIFT = Drift(every=3, step=2)

MAX_WITHIN = 28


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


@dataclass(frozen=True)
class Chaos(Twist):
    """With `within`, the change is sure: hints invert after one of the first `within` misses."""

    name: ClassVar[str] = "chaos"
    traits: ClassVar[Trait] = Trait.MISLEADS
    within: int | None = Setting(1, MAX_WITHIN, optional=True, makes_sure=True).default(None)

    def menu(self, twists: Iterable[Twist]) -> tuple[Change, ...]:
        """List the equally likely changes. A twist that is already on cannot be one of them."""
        if self.within:
            return (Change.INVERT,)
        on, starts = {type(twist) for twist in twists}, {Change.LIE: Liar, Change.DRIFT: Drift}
        return tuple(change for change in Change if starts.get(change) not in on)

    def last_turn(self, opening: Span) -> int:
        """Return the last turn after which the change may come. All up to it are as likely."""
        return self.within or max(1, opening.halvings - 2)

    def extra_attempts(self, span: Span, kind: Kind) -> int:
        return 2 + span.halvings // 3

    def hidden_reach(self, opening: Span) -> int:
        return 0 if self.within else growth(opening)

    def reopens(self, history: History, turn: int) -> bool:
        return True

    def reverse_hint(self, miss: Miss) -> Reversal | None:
        change, after = self._drawn(miss)
        if miss.turn > after and change is Change.INVERT:
            return Inverted()
        if miss.turn > after and change is Change.LIE:
            return CHAOS_LIAR.reverse_hint(miss)
        return None

    def after_miss(self, miss: Miss, history: History, truth: Truth) -> Iterator[Event]:
        change, after = self._drawn(miss)
        if miss.turn == after and change is Change.GROW:
            added = growth(miss.opening)
            yield Changed(change, added, jump(truth, added, miss.draws, "grow", miss.turn))
        elif miss.turn == after and change is not Change.NOTHING:
            yield Changed(change)
        if miss.turn >= after and change is Change.DRIFT:
            yield from CHAOS_DRIFT.after_miss(miss, history, truth)

    def _drawn(self, miss: Miss) -> tuple[Change, int]:
        changes = self.menu(miss.twists)
        change = changes[miss.draws.below(len(changes), "change", 0)]
        return change, 1 + miss.draws.below(self.last_turn(miss.opening), "change turn", 0)
