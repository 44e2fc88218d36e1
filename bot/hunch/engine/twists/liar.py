"""Hints that lie."""

import math
from dataclasses import dataclass
from typing import ClassVar

from hunch.engine.events import Reversal
from hunch.engine.hints import History
from hunch.engine.limits import MAX_ATTEMPTS
from hunch.engine.span import Span
from hunch.engine.twists.base import Miss, Setting, Trait, Twist

MAX_CHANCE = 0.4


@dataclass(frozen=True, slots=True)
class Lied(Reversal):
    pass


@dataclass(frozen=True)
class Liar(Twist):
    """Each hint is false with `chance`, independently, until `max_lies` have been told."""

    name: ClassVar[str] = "liar"
    traits: ClassVar[Trait] = Trait.MISLEADS | Trait.NEEDS_HINTS
    chance: float = Setting(0, MAX_CHANCE, mildest=0.01, flag="lie-chance").default(0.1)
    max_lies: int | None = Setting(
        0, MAX_ATTEMPTS, optional=True, mildest=1, flag="max-lies"
    ).default(None)

    @property
    def can_lie(self) -> bool:
        return self.chance > 0 and self.max_lies != 0

    def extra_attempts(self, span: Span) -> int:
        if not self.can_lie:
            return 0
        # A hint that lies with chance p carries only 1 - H(p) of a bit.
        p = self.chance
        worth = 1 + p * math.log2(p) + (1 - p) * math.log2(1 - p)
        # The constants are fitted to the solver's win rates, which tests/bench/solver.py measures.
        extra = math.ceil(max(1, 1.5 * span.halvings - 7.25) * (1 / worth - 1))
        if self.max_lies is None:
            return extra
        # Finding one lie means finding which hint it was.
        return min(extra, self.max_lies * span.halvings.bit_length())

    def reopens(self, history: History, turn: int) -> bool:
        return self.can_lie

    def reverse_hint(self, miss: Miss) -> Lied | None:
        if not miss.draws.happens(self.chance, "lie", miss.turn):
            return None
        told = (isinstance(event, Lied) for row in miss.past for event in row)
        return Lied() if self.max_lies is None or sum(told) < self.max_lies else None
