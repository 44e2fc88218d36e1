"""What twists do during a turn. A game records each, and shows them all when it ends."""

from dataclasses import dataclass, field

from hunch.engine.span import Span


@dataclass(frozen=True, slots=True)
class Truth:
    """The secret, the announced range, and how far the real range runs above that."""

    secret: int = field(repr=False)
    span: Span
    hidden: int = field(default=0, repr=False)

    @property
    def real_span(self) -> Span:
        return Span(self.span.low, self.span.high + self.hidden)


@dataclass(frozen=True, slots=True)
class Event:
    """Something that a twist did. Each twist's module defines its own."""

    def apply(self, truth: Truth) -> Truth:
        return truth


@dataclass(frozen=True, slots=True)
class Reversal(Event):
    """An event that makes the answer false. With higher and lower, two in a turn cancel out."""
