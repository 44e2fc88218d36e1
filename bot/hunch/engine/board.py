"""What a player can see. Refusals are decided here, so they cannot leak a hidden draw."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from hunch.engine.span import Span, Spans

if TYPE_CHECKING:
    from hunch.engine.rules import Rules


class Hint(StrEnum):
    """Where the secret is said to be: with secret 42, the guess 50 gets LOWER."""

    HIGHER = "higher"
    LOWER = "lower"
    CORRECT = "correct"

    @property
    def opposite(self) -> "Hint":
        return {Hint.HIGHER: Hint.LOWER, Hint.LOWER: Hint.HIGHER}[self]


@dataclass(frozen=True, slots=True)
class Row:
    """One attempt, and the range announced after it.

    A timeout, or a race's clue, has no guess. A miss in a hunt has no hint.
    """

    guess: int | None
    hint: Hint | None
    span: Span

    def points_to(self, span: Span) -> Span:
        """The part of `span` that the hint leaves."""
        if self.guess is not None and self.hint is Hint.HIGHER:
            return Span(self.guess + 1, span.high)
        if self.guess is not None and self.hint is Hint.LOWER:
            return Span(span.low, self.guess - 1)
        return span


class IllegalMove(Exception):
    """A well-formed move that the rules refuse. It costs nothing."""


@dataclass
class OutOfRange(IllegalMove):
    guess: int
    accepted: Span


@dataclass
class AlreadyGuessed(IllegalMove):
    guess: int
    hint: Hint | None


class GameOver(IllegalMove):
    pass


@dataclass(frozen=True, slots=True)
class Board:
    rules: "Rules"
    rows: tuple[Row, ...] = ()
    _guesses: tuple[Row, ...] | None = field(default=None, init=False, compare=False, repr=False)

    def after(self, row: Row) -> "Board":
        """With one more row. Handing `guesses` on spares a race's replay a scan for each move."""
        board, added = Board(self.rules, (*self.rows, row)), () if row.guess is None else (row,)
        object.__setattr__(board, "_guesses", self.guesses + added)
        return board

    @property
    def span(self) -> Span:
        """The announced range."""
        return self.rows[-1].span if self.rows else self.rules.span

    @property
    def accepted(self) -> Span:
        """Where a guess may be: the widest that the range could have become, announced or not."""
        if not self.rules.twists:
            return self.span
        reach = sum(twist.hidden_reach(self.rules) for twist in self.rules.twists)
        return Span(self.span.low, self.span.high + reach)

    @property
    def attempts_left(self) -> int:
        return self.rules.attempts - len(self.rows)

    @property
    def guesses(self) -> tuple[Row, ...]:
        """The rows with a guess. Twists count turns by these, so a timeout moves no draw."""
        return self._guesses or tuple(row for row in self.rows if row.guess is not None)

    @property
    def won(self) -> bool:
        return bool(self.rows) and self.rows[-1].hint is Hint.CORRECT

    @property
    def over(self) -> bool:
        return self.won or self.attempts_left <= 0

    def check(self, guess: int) -> None:
        """Raise the `IllegalMove` that this guess would be, if any."""
        if self.won or self.attempts_left <= 0:
            raise GameOver
        if guess not in self.accepted:
            raise OutOfRange(guess, self.accepted)
        if [row for row in self.rows if row.guess == guess]:
            turn = max(t for t, row in enumerate(self.guesses, 1) if row.guess == guess)
            if not any(twist.reopens(self, turn) for twist in self.rules.twists):
                raise AlreadyGuessed(guess, self.guesses[turn - 1].hint)

    def implied(self) -> Spans:
        """What is left if every hint is trusted. A hint that leaves nothing starts over."""
        return self.bracket() or self._what_is_left(self.rules.span)

    def bracket(self) -> Spans | None:
        """The usual case, quickly: what the hints leave, unless the range has changed."""
        whole = low, high = self.rules.low, self.rules.high
        for row in self.rows:
            if (row.span.low, row.span.high) != whole:
                return None
            if row.guess is None:
                continue
            if row.hint is Hint.HIGHER:
                low = max(low, row.guess + 1)
            elif row.hint is Hint.LOWER:
                high = min(high, row.guess - 1)
        return Spans((Span(low, high),) if low <= high else ())

    def _what_is_left(self, span: Span) -> Spans:
        left = whole = Spans.of(span)
        for row in self.rows:
            if row.span == span and _adds_nothing(row, left):  # As most of a crowd's guesses do.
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
