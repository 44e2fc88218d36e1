"""Hints that players pass on. One of them, drawn from the seed, may lie."""

from dataclasses import dataclass
from typing import ClassVar

from hunch.engine.draws import Draws
from hunch.engine.hints import History
from hunch.engine.twists.base import Setting, Trait, Twist

MIN_SEATS, MAX_SEATS = 4, 8


@dataclass(frozen=True)
class Mole(Twist):
    """Seats count from 0, and whoever passes on a hint makes the next guess.

    The table votes before the last `reprieve` attempts. `hunch.engine.mole_table` has the rules.
    """

    name: ClassVar[str] = "mole"
    traits: ClassVar[Trait] = Trait.MISLEADS | Trait.NEEDS_HINTS | Trait.BY_PEOPLE
    seats: int = Setting(MIN_SEATS, MAX_SEATS).default(MIN_SEATS)
    reprieve: int = Setting(1, 9).default(3)

    def seat(self, draws: Draws) -> int:
        return draws.below(self.seats, "mole", 0)

    def witness(self, row: int) -> int:
        return (row + 1) % self.seats

    def reopens(self, history: History, turn: int) -> bool:
        return True
