"""A secret that wanders."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import ClassVar

from hunch.engine.events import Event, Truth
from hunch.engine.hints import History
from hunch.engine.kinds import Kind
from hunch.engine.span import Span
from hunch.engine.twists.base import Miss, Setting, Trait, Twist

MAX_STEP = 1_000


@dataclass(frozen=True, slots=True)
class Drifted(Event):
    by: int = field(repr=False)
    to: int = field(repr=False)

    def apply(self, truth: Truth) -> Truth:
        return replace(truth, secret=self.to)


@dataclass(frozen=True)
class Drift(Twist):
    """After each `every` misses the secret moves `step` down, stays, or moves `step` up.

    If `sure`, it never stays: where one way would leave the range, it goes the other.
    """

    name: ClassVar[str] = "drift"
    traits: ClassVar[Trait] = Trait.MISLEADS | Trait.GENEROUS
    every: int = Setting(2, 10).default(3)
    step: int = Setting(1, MAX_STEP).default(2)
    sure: bool = Setting(False, True, makes_sure=True).default(False)

    def extra_attempts(self, span: Span, kind: Kind) -> int:
        return min(self.step, span.size).bit_length()

    def reopens(self, history: History, turn: int) -> bool:
        return len(history.guesses) // self.every > (turn - 1) // self.every

    def after_miss(self, miss: Miss, history: History, truth: Truth) -> Iterator[Drifted]:
        if miss.turn % self.every:
            return
        if self.sure:
            ways = [by for by in (-self.step, self.step) if truth.secret + by in truth.real_span]
            by = ways[miss.draws.below(len(ways), "drift", miss.turn)] if ways else 0
        else:
            by = (miss.draws.below(3, "drift", miss.turn) - 1) * self.step
        if by and truth.secret + by in truth.real_span:
            yield Drifted(by, truth.secret + by)
