"""A number in a range, where a miss is told "higher" or "lower"."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from hunch.engine.draws import Draws
from hunch.engine.hints import Answer, Hint
from hunch.engine.kinds.base import Kind
from hunch.engine.span import Span


@dataclass(frozen=True)
class HigherLower(Kind):
    has_clues: ClassVar[bool] = True

    @property
    def name(self) -> str:
        return "number"

    def answer(self, secret: int, guess: int) -> Hint:
        return Hint.HIGHER if secret > guess else Hint.LOWER

    def false_answer(self, true: Answer, draws: Draws, turn: int) -> Hint:
        return Hint.LOWER if true is Hint.HIGHER else Hint.HIGHER

    def narrowed(self, secrets: Sequence[int], guess: int, answer: Answer) -> Sequence[int]:
        below = guess - secrets[0]  # The numbers that are left are always consecutive.
        return secrets[max(0, below + 1) :] if answer is Hint.HIGHER else secrets[: max(0, below)]

    def distance(self, secret: int, guess: int) -> int:
        return abs(secret - guess)

    def par(self, span: Span) -> int:
        return span.halvings

    def needs_no_thought(self, span: Span, attempts: int) -> bool:
        return attempts >= span.halvings

    def base_points(self, span: Span) -> int:
        # Halving a huge range takes longer but no more skill, so the points soon stop growing.
        return min(5 * (span.halvings + 1), 50)

    def attempts_for_lies(self, span: Span, chance: float) -> int:
        # A hint that lies with chance p carries only 1 - H(p) of a bit.
        worth = 1 + chance * math.log2(chance) + (1 - chance) * math.log2(1 - chance)
        # The constants are fitted to the solver's win rates, which tests/bench/solver.py measures.
        return math.ceil(max(1, 1.5 * span.halvings - 7.25) * (1 / worth - 1))

    def attempts_for_one_lie(self, span: Span) -> int:
        # Finding one lie means finding which hint it was.
        return span.halvings.bit_length()
