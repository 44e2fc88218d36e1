"""The model of Liar. It counts the lies only if their cap can be reached."""

from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np

from hunch.engine.rules import Rules
from hunch.engine.twists import Liar
from hunch.solver.cloud import Cloud, Floats
from hunch.solver.models.base import Model


@dataclass(frozen=True)
class LiarModel(Model):
    keeps_ceiling: ClassVar[bool] = True
    chance: float
    cap: int | None

    @classmethod
    def of(cls, liar: Liar, rules: Rules) -> Self:
        binds = liar.max_lies is not None and liar.max_lies < rules.attempts
        return cls(liar.chance, liar.max_lies if binds else None)

    def open(self, cloud: Cloud) -> Cloud:
        return cloud.holding(np.pad(cloud.density, ((0, 0), (0, self.cap or 0), (0, 0))))

    def reverse_hint(self, true: Floats, false: Floats, turn: int) -> tuple[Floats, Floats]:
        return self._mix(true, false), self._mix(false, true)

    def _mix(self, kept: Floats, turned: Floats) -> Floats:
        mixed = kept * (1 - self.chance)
        if self.cap is None:
            return mixed + turned * self.chance
        mixed[:, -1] = kept[:, -1]
        mixed[:, 1:] += turned[:, :-1] * self.chance
        return mixed
