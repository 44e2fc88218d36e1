"""A number and false hints that a person chose beforehand.

The choice is appended to the seed, so the commitment covers it and it stays hidden with the seed.
"""

import json
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from hunch.engine.draws import SEED_BYTES, Draws
from hunch.engine.hints import History
from hunch.engine.twists.base import Miss, Setting, Trait, Twist
from hunch.engine.twists.liar import Lied

MAX_LIES = 3
MAX_CHOICE_BYTES = 100
"""A real choice is far shorter. Without a limit, forged JSON could nest too deeply to parse."""


class Chosen(NamedTuple):
    number: int
    lies: tuple[int, ...]
    """Which hints are false, counting from 1."""

    def as_bytes(self) -> bytes:
        return json.dumps([self.number, *self.lies], separators=(",", ":")).encode()


@dataclass(frozen=True)
class Trap(Twist):
    """Players are told how many `lies` there may be."""

    name: ClassVar[str] = "trap"
    traits: ClassVar[Trait] = Trait.MISLEADS | Trait.NEEDS_HINTS | Trait.BY_PEOPLE
    lies: int = Setting(0, MAX_LIES).default(0)

    def chosen(self, draws: Draws) -> Chosen:
        if len(choice := draws.seed[SEED_BYTES:]) > MAX_CHOICE_BYTES:
            raise ValueError(f"the trap's choice in the seed is over {MAX_CHOICE_BYTES} bytes")
        match json.loads(choice):
            case [int(number), *lies] if len(lies) <= self.lies and all(
                type(n) is int for n in lies
            ):
                return Chosen(number, tuple(lies))
        raise ValueError("the seed does not hold a choice that these rules allow")

    def chosen_secret(self, draws: Draws) -> int:
        return self.chosen(draws).number

    def reopens(self, history: History, turn: int) -> bool:
        return self.lies > 0

    def reverse_hint(self, miss: Miss) -> Lied | None:
        return Lied() if miss.turn in self.chosen(miss.draws).lies else None
