"""The hints that a game has given, and the numbers that they leave."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from hunch.engine.span import Span, Spans


class Hint(StrEnum):
    """Where the secret is said to be: with secret 42, the guess 50 gets LOWER."""

    HIGHER = "higher"
    LOWER = "lower"
    CORRECT = "correct"

    @property
    def opposite(self) -> "Hint":
        return {Hint.HIGHER: Hint.LOWER, Hint.LOWER: Hint.HIGHER}[self]


class Pegs(NamedTuple):
    """The answer to a wrong code. It counts digits, and does not say which they are."""

    in_place: int
    elsewhere: int

    @property
    def value(self) -> str:
        return f"{self.in_place}+{self.elsewhere}"


Answer = Hint | Pegs
"""What a guess can be told, in any kind of game. Its `value` is how a record writes it."""


@dataclass(frozen=True, slots=True)
class Row:
    """One attempt, and the range announced after it.

    A timeout, or a race's clue, has no guess. A miss in a hunt has no hint.
    """

    guess: int | None
    hint: Answer | None
    span: Span

    def points_to(self, span: Span) -> Span:
        """Return the part of `span` that the hint leaves."""
        if self.guess is not None and self.hint is Hint.HIGHER:
            return Span(self.guess + 1, span.high)
        if self.guess is not None and self.hint is Hint.LOWER:
            return Span(span.low, self.guess - 1)
        return span


class History(NamedTuple):
    """The part of a board that a twist reads. It holds no rules, because the rules hold twists."""

    opening: Span
    rows: tuple[Row, ...]
    guesses: tuple[Row, ...]


def implied(opening: Span, rows: Iterable[Row]) -> Spans:
    """Return the numbers left if every hint is trusted. A hint that leaves none starts over."""
    span = opening
    left = whole = Spans.of(span)
    for row in rows:
        if row.span == span and _adds_nothing(row, left):  # Most guesses in a race add nothing.
            continue
        said = row.points_to(span)
        left = left.within(said) or whole.within(said) or whole
        if row.span != span:
            added = Span(span.high + 1, row.span.high)
            span, whole = row.span, Spans.of(row.span)
            left = Spans.of(*left.parts, added).within(span) or whole
    return left


def _adds_nothing(row: Row, left: Spans) -> bool:
    if row.guess is None or row.hint is None:
        return True
    if row.hint is Hint.HIGHER:
        return row.guess < left.parts[0].low
    return row.guess > left.parts[-1].high
