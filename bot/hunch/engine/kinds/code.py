"""Code, also known as bulls and cows: the secret is a few distinct digits.

A miss is told how many of its digits are in place, and how many are elsewhere in the code. A code
may start with 0, so the number 12 stands for the three-digit code 012.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import permutations
from typing import ClassVar

from hunch.engine.draws import Draws
from hunch.engine.hints import Answer, Pegs
from hunch.engine.kinds.base import Kind
from hunch.engine.span import Span

PAR = 9
"""With this many attempts, anyone who only guesses codes that fit wins over 99% of games."""


@dataclass(frozen=True)
class Code(Kind):
    time_factor: ClassVar[int] = 2
    digits: int

    @property
    def name(self) -> str:
        return f"code{self.digits}"

    @property
    def fixed_span(self) -> Span:
        return Span(0, 10**self.digits - 1)

    @property
    def codes(self) -> tuple[int, ...]:
        return _codes(self.digits)

    @property
    def misses(self) -> tuple[Pegs, ...]:
        """Every answer that a miss can get. Lies are drawn from this order, so it is fixed."""
        return _misses(self.digits)

    def secrets(self, span: Span) -> tuple[int, ...]:
        return self.codes

    def is_well_formed(self, guess: int) -> bool:
        return len(set(self.text(guess))) == self.digits

    def answer(self, secret: int, guess: int) -> Pegs:
        hidden, tried = self.text(secret), self.text(guess)
        in_place = sum(map(str.__eq__, hidden, tried))
        return Pegs(in_place, len(set(hidden) & set(tried)) - in_place)

    def false_answer(self, true: Answer, draws: Draws, turn: int) -> Pegs:
        others = [pegs for pegs in self.misses if pegs != true]
        return others[draws.below(len(others), "false answer", turn)]

    def narrowed(self, secrets: Sequence[int], guess: int, answer: Answer) -> Sequence[int]:
        return _narrowed(self, tuple(secrets), guess, answer)

    def distance(self, secret: int, guess: int) -> int:
        """Digits in place count first. Digits elsewhere only break a tie."""
        in_place, elsewhere = self.answer(secret, guess)
        return (self.digits - in_place) * (self.digits + 1) - elsewhere

    def par(self, span: Span) -> int:
        return PAR

    def base_points(self, span: Span) -> int:
        # A code takes longer than any range, so it pays nearly the most that one game may.
        return {3: 46, 4: 53}[self.digits]

    def attempts_for_lies(self, span: Span, chance: float) -> int:
        # The constant is fitted to the win rates that tests/bench/codes.py measures.
        return math.ceil(18 * chance / (1 - chance) - 1e-9)

    def attempts_for_one_lie(self, span: Span) -> int:
        return 2

    def text(self, guess: int) -> str:
        return f"{guess:0{self.digits}}"

    def to_json(self, guess: int) -> str:
        return self.text(guess)

    def from_json(self, value: object) -> int | None:
        is_code = isinstance(value, str) and value.isascii() and value.isdecimal()
        return int(str(value)) if is_code and len(str(value)) == self.digits else None


@lru_cache(maxsize=1_024)
def _narrowed(kind: Code, codes: tuple[int, ...], guess: int, answer: Answer) -> tuple[int, ...]:
    """This is cached because a race scores its earlier guesses again after each new one."""
    return tuple(code for code in codes if kind.answer(code, guess) == answer)


@cache
def _codes(digits: int) -> tuple[int, ...]:
    return tuple(int("".join(code)) for code in permutations("0123456789", digits))


@cache
def _misses(digits: int) -> tuple[Pegs, ...]:
    # If all the other digits are in place, the last one cannot be elsewhere.
    return tuple(
        Pegs(in_place, elsewhere)
        for in_place in range(digits)
        for elsewhere in range(digits - in_place + 1)
        if (in_place, elsewhere) != (digits - 1, 1)
    )
