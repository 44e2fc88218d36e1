"""The interface that every kind of hint implements."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from hunch.engine.draws import Draws
from hunch.engine.hints import Answer, Hint, Row
from hunch.engine.span import Span


@dataclass(frozen=True)
class Kind(ABC):
    """What the secret can be, and what a guess is told about it.

    Secrets and guesses are whole numbers inside the engine, and `text` writes them for people.
    A hit is answered with `Hint.CORRECT` in every kind, so the methods here deal with misses.
    """

    has_clues: ClassVar[bool] = False
    """Whether a race can narrow the range for its players. A race without hints needs that."""
    time_factor: ClassVar[int] = 1
    """The default time for a guess is this many times that for a number."""

    @property
    @abstractmethod
    def name(self) -> str:
        """The name under which rules store the kind."""

    @property
    def fixed_span(self) -> Span | None:
        """The range that holds every secret, or None if the rules choose a range."""
        return None

    def secrets(self, span: Span) -> Sequence[int]:
        """List the possible secrets in rising order."""
        return range(span.low, span.high + 1)

    def is_well_formed(self, guess: int) -> bool:
        """Return whether a guess within the range has the form of a secret."""
        return True

    @abstractmethod
    def answer(self, secret: int, guess: int) -> Answer:
        """Return the true answer to a miss."""

    @abstractmethod
    def false_answer(self, true: Answer, draws: Draws, turn: int) -> Answer:
        """Return the answer that a lie gives in place of `true`."""

    def fits(self, secret: int, row: Row) -> bool:
        """Return whether the row leaves this secret, if its answer is true."""
        if row.guess is None:
            return True
        if row.guess == secret or row.hint is Hint.CORRECT:
            return row.guess == secret and row.hint is Hint.CORRECT
        return row.hint in (None, self.answer(secret, row.guess))

    @abstractmethod
    def narrowed(self, secrets: Sequence[int], guess: int, answer: Answer) -> Sequence[int]:
        """Return those of `secrets`, in order, for which this is the true answer to a miss."""

    @abstractmethod
    def distance(self, secret: int, guess: int) -> int:
        """Measure how far a guess is from the secret. Only the secret itself is at 0."""

    @abstractmethod
    def par(self, span: Span) -> int:
        """Return the attempts that sound play needs when every answer is true."""

    def needs_no_thought(self, span: Span, attempts: int) -> bool:
        """Return whether tapping the middle button is sure to win, if every answer is true."""
        return False

    @abstractmethod
    def base_points(self, span: Span) -> int:
        """Return the points for a win at par.

        No game should pay much over one and a half times Classic. Only a few games a day are
        scored, so one that paid more would become the only way to the top of the boards.
        """

    @abstractmethod
    def attempts_for_lies(self, span: Span, chance: float) -> int:
        """Return the attempts to add if each answer is false with this chance."""

    @abstractmethod
    def attempts_for_one_lie(self, span: Span) -> int:
        """Return the attempts to add for each lie, if their number is limited."""

    def text(self, guess: int) -> str:
        """Write a guess or a secret, in no particular language."""
        return f"{guess:,}"

    def to_json(self, guess: int) -> int | str:
        return guess

    def from_json(self, value: object) -> int | None:
        """Read a guess that `to_json` wrote. Return None for anything else."""
        return value if type(value) is int else None
