"""The model of Chaos, which keeps a separate belief, or phase, for each possible change."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from hunch.engine.board import Board
from hunch.engine.rules import Rules
from hunch.engine.span import Span
from hunch.engine.twists.chaos import CHAOS_DRIFT, CHAOS_LIAR, Change, Chaos
from hunch.engine.twists.shift import growth
from hunch.solver.numbers.cloud import Cloud, Floats
from hunch.solver.numbers.models.base import Model
from hunch.solver.numbers.models.drift import DriftModel
from hunch.solver.numbers.models.shift import widened

_REVERSES = {Change.INVERT: 1.0, Change.LIE: CHAOS_LIAR.chance}


class ChaosState(NamedTuple):
    change: Change
    after_turn: int | None = None


@dataclass(frozen=True)
class ChaosModel(Model):
    """Phase 0 is "nothing has changed so far"; the others are changes that have come.

    Play depends on what changed and not on when, so a belief keeps one phase for each change.
    A `dated` model keeps one for each change and turn, to say when.
    """

    moves_secret: ClassVar[bool] = True
    chaos: Chaos
    rules: Rules
    phases: tuple[ChaosState, ...]

    @classmethod
    def of(cls, chaos: Chaos, rules: Rules, *, dated: bool = False) -> Self:
        turns = range(1, chaos.last_turn(rules.span) + 1) if dated else (None,)
        changes = [change for change in chaos.menu(rules.twists) if change is not Change.NOTHING]
        phases = (ChaosState(change, turn) for change in changes for turn in turns)
        return cls(chaos, rules, (ChaosState(Change.NOTHING), *phases))

    def open(self, cloud: Cloud) -> Cloud:
        density = np.pad(cloud.density, ((0, len(self.phases) - 1), (0, 0), (0, 0)))
        return Cloud(cloud.edges, density, self._of(Change.GROW) * growth(self.rules.span))

    def reverse_hint(self, true: Floats, false: Floats, turn: int) -> tuple[Floats, Floats]:
        turned, kept = self._reverses, 1 - self._reverses
        return true * kept + false * turned, false * kept + true * turned

    def after_miss(self, cloud: Cloud, board: Board, turn: int, announced: Span) -> Cloud:
        if turn <= self.chaos.last_turn(self.rules.span):
            cloud = self._change(cloud, board.span, turn)
        drifting = self._of(Change.DRIFT)
        if turn % CHAOS_DRIFT.every or not drifting.any():
            return cloud
        return DriftModel(CHAOS_DRIFT).spread(cloud, board.span).where(drifting, cloud).merged()

    def _change(self, cloud: Cloud, span: Span, turn: int) -> Cloud:
        # Each (change, turn) is one equally likely draw. Phase 0 holds all those of NOTHING and
        # those of this turn or later, which no hint so far can have told apart.
        menu = self.chaos.menu(self.rules.twists)
        turns, changes = self.chaos.last_turn(self.rules.span), len(menu) - (Change.NOTHING in menu)
        draws = turns * (Change.NOTHING in menu) + changes * (turns - turn + 1)
        unchanged = replace(cloud, density=cloud.density[:1], hidden=cloud.hidden[:1])
        grown = widened(unchanged, span, growth(self.rules.span))
        density = cloud.at(grown.starts)
        for index, (change, after) in enumerate(self.phases[1:], 1):
            if after in (None, turn):
                density[index] += (grown.density if change is Change.GROW else density)[0] / draws
        density[0] *= (draws - changes) / draws
        return Cloud(grown.edges, density, cloud.hidden)

    def _of(self, change: Change) -> NDArray[np.bool_]:
        return np.array([phase.change is change for phase in self.phases])

    @cached_property
    def _reverses(self) -> Floats:
        return np.array([_REVERSES.get(phase.change, 0.0) for phase in self.phases])[:, None, None]
