"""Hints that lie."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from hunch.engine.board import Board
from hunch.engine.events import Reversal
from hunch.engine.limits import MAX_ATTEMPTS
from hunch.engine.span import Span
from hunch.engine.twists.base import Setting, Trait, Twist

if TYPE_CHECKING:
    from hunch.engine.game import Game

MAX_CHANCE = 0.4


@dataclass(frozen=True, slots=True)
class Lied(Reversal):
    pass


@dataclass(frozen=True)
class Liar(Twist):
    """Each hint is false with `chance`, independently, until `max_lies` have been told."""

    name: ClassVar[str] = "liar"
    traits: ClassVar[Trait] = Trait.MISLEADS | Trait.NEEDS_HINTS
    chance: float = Setting(0, MAX_CHANCE, mildest=0.01, flag="lie-chance").default(0.1)
    max_lies: int | None = Setting(
        0, MAX_ATTEMPTS, optional=True, mildest=1, flag="max-lies"
    ).default(None)

    @property
    def can_lie(self) -> bool:
        return self.chance > 0 and self.max_lies != 0

    def extra_attempts(self, span: Span) -> int:
        if not self.can_lie:
            return 0
        # A hint that lies with chance p carries only 1 - H(p) of a bit.
        p = self.chance
        worth = 1 + p * math.log2(p) + (1 - p) * math.log2(1 - p)
        # The constants are fitted to the solver's win rates, which tests/bench/solver.py measures.
        extra = math.ceil(max(1, 1.5 * span.halvings - 7.25) * (1 / worth - 1))
        if self.max_lies is None:
            return extra
        # Finding one lie means finding which hint it was.
        return min(extra, self.max_lies * span.halvings.bit_length())

    def reopens(self, board: Board, turn: int) -> bool:
        return self.can_lie

    def reverse_hint(self, game: Game, turn: int) -> Lied | None:
        if not game.draws.happens(self.chance, "lie", turn):
            return None
        return Lied() if self.max_lies is None or game.count(Lied) < self.max_lies else None
