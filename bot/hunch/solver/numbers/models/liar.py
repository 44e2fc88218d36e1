"""The model of Liar. It counts the lies only if their number changes the chance of another."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from hunch.engine.rules import Rules
from hunch.engine.twists import Liar
from hunch.solver.numbers.cloud import Cloud, Floats
from hunch.solver.numbers.models.base import Model


@dataclass(frozen=True)
class LiarModel(Model):
    liar: Liar
    cap: int | None

    @classmethod
    def of(cls, liar: Liar, rules: Rules) -> Self:
        binds = liar.max_lies is not None and (liar.is_sure or liar.max_lies < rules.attempts)
        return cls(liar, liar.max_lies if binds else None)

    @property
    def keeps_ceiling(self) -> bool:
        return not self.liar.is_sure

    def uncounted(self) -> Self:
        """Return a cheaper, approximate model that forgets the cap. Sure lies stay counted."""
        return self if self.liar.is_sure else replace(self, cap=None)

    def open(self, cloud: Cloud) -> Cloud:
        return cloud.holding(np.pad(cloud.density, ((0, 0), (0, self.cap or 0), (0, 0))))

    def reverse_hint(self, true: Floats, false: Floats, turn: int) -> tuple[Floats, Floats]:
        if self.cap is None:
            chance = self.liar.chance
            return true * (1 - chance) + false * chance, false * (1 - chance) + true * chance
        chances = np.array([[self.liar.chance_on(turn, told)] for told in range(self.cap + 1)])
        return _counted(true, false, chances), _counted(false, true, chances)


def _counted(kept: Floats, turned: Floats, chances: Floats) -> Floats:
    """Mix in the turned hints, each of which moves its state on by one lie."""
    mixed = kept * (1 - chances)
    mixed[:, 1:] += turned[:, :-1] * chances[:-1]
    return mixed
