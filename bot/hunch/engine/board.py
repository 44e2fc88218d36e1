"""What a player can see. Refusals are decided here, so they cannot leak a hidden draw."""

from dataclasses import dataclass, field

from hunch.engine.hints import Answer, Hint, History, Row, implied
from hunch.engine.kinds import NUMBER, Kind
from hunch.engine.rules import Rules
from hunch.engine.span import Span, Spans

__all__ = [
    "AlreadyGuessed",
    "Board",
    "GameOver",
    "Hint",
    "IllegalMove",
    "Malformed",
    "OutOfRange",
    "Row",
]


class IllegalMove(Exception):
    """A well-formed move that the rules refuse. It costs nothing."""


@dataclass
class OutOfRange(IllegalMove):
    guess: int
    accepted: Span


@dataclass
class Malformed(IllegalMove):
    """No secret of this kind could look like the guess, as when a code repeats a digit."""

    guess: int
    kind: Kind


@dataclass
class AlreadyGuessed(IllegalMove):
    guess: int
    hint: Answer | None
    kind: Kind = NUMBER


class GameOver(IllegalMove):
    pass


@dataclass(frozen=True, slots=True)
class Board:
    rules: Rules
    rows: tuple[Row, ...] = ()
    _guesses: tuple[Row, ...] | None = field(default=None, init=False, compare=False, repr=False)

    def after(self, row: Row) -> "Board":
        """Return the board with one more row. It keeps `guesses`, so a long replay is fast."""
        board, added = Board(self.rules, (*self.rows, row)), () if row.guess is None else (row,)
        object.__setattr__(board, "_guesses", self.guesses + added)
        return board

    @property
    def span(self) -> Span:
        """The announced range."""
        return self.rows[-1].span if self.rows else self.rules.span

    @property
    def accepted(self) -> Span:
        """The numbers that may be guessed, including any that a twist could have added unseen."""
        if not self.rules.twists:
            return self.span
        reach = sum(twist.hidden_reach(self.rules.span) for twist in self.rules.twists)
        return Span(self.span.low, self.span.high + reach)

    @property
    def attempts_left(self) -> int:
        return self.rules.attempts - len(self.rows)

    @property
    def guesses(self) -> tuple[Row, ...]:
        """The rows with a guess. Twists count turns by these, so a timeout moves no draw."""
        return self._guesses or tuple(row for row in self.rows if row.guess is not None)

    @property
    def history(self) -> History:
        return History(self.rules.span, self.rows, self.guesses)

    @property
    def won(self) -> bool:
        return bool(self.rows) and self.rows[-1].hint is Hint.CORRECT

    @property
    def over(self) -> bool:
        return self.won or self.attempts_left <= 0

    def check(self, guess: int) -> None:
        """Raise the `IllegalMove` that this guess would be, if any."""
        if self.over:
            raise GameOver
        if guess not in self.accepted:
            raise OutOfRange(guess, self.accepted)
        if not self.rules.kind.is_well_formed(guess):
            raise Malformed(guess, self.rules.kind)
        if [row for row in self.rows if row.guess == guess]:
            turn = max(t for t, row in enumerate(self.guesses, 1) if row.guess == guess)
            if not any(twist.reopens(self.history, turn) for twist in self.rules.twists):
                raise AlreadyGuessed(guess, self.guesses[turn - 1].hint, self.rules.kind)

    def implied(self) -> Spans:
        """Return the numbers left if every hint is trusted. A hint that leaves none starts over."""
        return implied(self.rules.span, self.rows)
