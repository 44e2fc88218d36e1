"""Runs of whole numbers."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True, slots=True)
class Span:
    """The numbers from `low` to `high`, both included."""

    low: int
    high: int

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high

    @property
    def size(self) -> int:
        return max(0, self.high - self.low + 1)

    @property
    def halvings(self) -> int:
        """The attempts that halving needs with true hints: n attempts cover 2**n - 1 numbers."""
        return self.size.bit_length()


@dataclass(frozen=True, slots=True)
class Spans:
    """Separate spans in rising order, treated as one list of numbers. It is false if empty."""

    parts: tuple[Span, ...]

    @classmethod
    def of(cls, *parts: Span) -> Self:
        return cls(tuple(part for part in parts if part.size))

    def __bool__(self) -> bool:
        return bool(self.parts)

    @property
    def size(self) -> int:
        return sum(part.size for part in self.parts)

    def within(self, span: Span) -> Self:
        return self.of(*(Span(max(p.low, span.low), min(p.high, span.high)) for p in self.parts))

    def nth(self, index: int) -> int:
        """Return the number at `index`, counting from 0."""
        for part in self.parts:
            if index < part.size:
                return part.low + index
            index -= part.size
        raise IndexError(index)
