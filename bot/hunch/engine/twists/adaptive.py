"""A range that grows after wins and shrinks after losses."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from hunch.engine.limits import MAX_NUMBER
from hunch.engine.span import Span
from hunch.engine.twists.base import Setting, Trait, Twist

MIN_LEVEL = -3
MAX_LEVEL = 10


@dataclass(frozen=True)
class Adaptive(Twist):
    """Each level makes the range half as large again. The level is the player's own."""

    name: ClassVar[str] = "adaptive"
    traits: ClassVar[Trait] = Trait.PERSONAL
    level: int = Setting(MIN_LEVEL, MAX_LEVEL, flag="level").default(0)

    def opening_range(self, span: Span) -> Span:
        size = max(2, round(span.size * Fraction(3, 2) ** self.level))
        return Span(span.low, min(span.low + size - 1, MAX_NUMBER))

    def next_level(self, *, won: bool) -> int:
        return max(MIN_LEVEL, min(self.level + (1 if won else -1), MAX_LEVEL))
