"""A range that widens after sharp play and shrinks after weak play."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import ClassVar

from hunch.engine.draws import Draws
from hunch.engine.events import Event, Truth
from hunch.engine.hints import Hint, History, implied
from hunch.engine.kinds import Kind
from hunch.engine.limits import MAX_ATTEMPTS
from hunch.engine.span import Span, Spans
from hunch.engine.twists.base import Miss, Setting, Trait, Twist

MAX_WIDENINGS = 2


class Verdict(Enum):
    WIDEN = auto()
    CUT = auto()


@dataclass(frozen=True, slots=True)
class Shifted(Event):
    """The new range is announced; whether the secret jumped into the new part is not."""

    span: Span
    jumped_to: int | None = field(default=None, repr=False)

    def apply(self, truth: Truth) -> Truth:
        secret = truth.secret if self.jumped_to is None else self.jumped_to
        return replace(truth, secret=secret, span=self.span)


def growth(span: Span) -> int:
    """Return how many numbers a widening adds. If it added many more, weak play would pay."""
    return max(1, span.size // 10)


def trim(span: Span) -> int:
    """Return how many numbers a cut takes from one end."""
    return span.size // 20


def jump(truth: Truth, added: int, draws: Draws, purpose: str, turn: int) -> int | None:
    """Draw where the secret lands when `added` numbers join the range, or None if it stays."""
    real = truth.real_span
    landing = real.low + draws.below(real.size + added, purpose, turn)
    return landing if landing > real.high else None


@dataclass(frozen=True)
class Shift(Twist):
    """After each `every` misses, sharp play widens the range and weak play cuts off an end."""

    name: ClassVar[str] = "shift"
    traits: ClassVar[Trait] = Trait.NEEDS_HINTS | Trait.GENEROUS
    every: int = Setting(2, 10).default(3)

    def extra_attempts(self, span: Span, kind: Kind) -> int:
        return 2 + span.halvings // 10

    def verdict(self, history: History) -> Verdict | None:
        """Decide, from the hints alone, whether the last miss widens the range or cuts it."""
        guesses = history.guesses
        # Judging rereads the board, so in a race it stops where any other game would have.
        if len(guesses) % self.every or len(guesses) > MAX_ATTEMPTS:
            return None
        judged = range(len(guesses) - self.every, len(guesses))
        sharp = sum(
            _is_sharp(guesses[index].guess, implied(history.opening, guesses[:index]))
            for index in judged
        )
        if 2 * sharp < self.every:
            return Verdict.CUT if trim(history.rows[-1].span) else None
        return Verdict.WIDEN if len(_widenings(history)) < MAX_WIDENINGS else None

    def reopens(self, history: History, turn: int) -> bool:
        # A jump only ever goes up, so it cannot overturn "higher".
        widened_since = any(widened >= turn for widened in _widenings(history))
        return widened_since and history.guesses[turn - 1].hint is Hint.LOWER

    def after_miss(self, miss: Miss, history: History, truth: Truth) -> Iterator[Shifted]:
        span, draws, turn = truth.span, miss.draws, miss.turn
        match self.verdict(history):
            case Verdict.WIDEN:
                added = growth(span)
                landing = jump(truth, added, draws, "shift", turn)
                yield Shifted(Span(span.low, span.high + added), landing)
            case Verdict.CUT:
                # A secret above the announced range counts as in the top end, so the end
                # that is cut depends on where the secret is and not on what chaos drew.
                low, high = span.low + trim(span), span.high - trim(span)
                either = low <= truth.secret <= high
                cut_bottom = draws.below(2, "cut", turn) == 0 if either else truth.secret > high
                yield Shifted(Span(low, span.high) if cut_bottom else Span(span.low, high))


def _is_sharp(guess: int | None, implied: Spans) -> bool:
    """Return whether the guess is in the middle half of what the earlier hints implied."""
    margin = implied.size // 4
    middle = Span(implied.nth(margin), implied.nth(implied.size - 1 - margin))
    return guess is not None and guess in middle


def _widenings(history: History) -> list[int]:
    """List the turns after which the range was widened."""
    highs = pairwise([history.opening.high, *(row.span.high for row in history.rows)])
    turns = accumulate(row.guess is not None for row in history.rows)
    return [turn for turn, (before, after) in zip(turns, highs, strict=True) if after > before]
