"""Hints that are told in the players' names. One player, drawn from the seed, may lie."""

from dataclasses import dataclass
from typing import ClassVar

from hunch.engine.draws import Draws
from hunch.engine.hints import History
from hunch.engine.twists.base import Setting, Trait, Twist

MIN_SEATS, MAX_SEATS = 4, 8
OPENING_GUESSES = 4
ROUND_NUMBER = 10
"""The opening guesses are multiples of this and the secret is not, so they always miss."""
HIGHEST = ROUND_NUMBER * 2**OPENING_GUESSES - 1


@dataclass(frozen=True)
class Mole(Twist):
    """Seats count from 0. The table votes before the last `reprieve` attempts.

    With an `opening`, the first guesses are fixed, and every seat is a witness of one of them.
    `hunch.engine.mole_table` has the rules.
    """

    name: ClassVar[str] = "mole"
    traits: ClassVar[Trait] = Trait.MISLEADS | Trait.NEEDS_HINTS | Trait.BY_PEOPLE
    seats: int = Setting(MIN_SEATS, MAX_SEATS).default(MIN_SEATS)
    reprieve: int = Setting(1, 9).default(3)
    opening: bool = Setting(0, True, makes_sure=True).default(False)

    @property
    def opening_guesses(self) -> int:
        return OPENING_GUESSES if self.opening else 0

    def seat(self, draws: Draws) -> int:
        return draws.below(self.seats, "mole", 0)

    def witnesses(self, row: int) -> tuple[int, ...]:
        """Return the seats in whose name this row's hint is told.

        If there are more seats than opening guesses, some share a hint. Partners change on each
        lap of the table, so that a second lie can tell them apart.
        """
        if not self.opening:
            return ((row + 1) % self.seats,)
        first, lap = (row + 1) % OPENING_GUESSES, row // OPENING_GUESSES
        partner = OPENING_GUESSES + (first + lap) % OPENING_GUESSES
        return (first, partner) if partner < self.seats else (first,)

    def chosen_secret(self, draws: Draws) -> int | None:
        if not self.opening:
            return None
        numbers = [number for number in range(1, HIGHEST + 1) if number % ROUND_NUMBER]
        return numbers[draws.below(len(numbers), "secret", 0)]

    def reopens(self, history: History, turn: int) -> bool:
        return True
