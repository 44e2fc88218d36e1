"""The model of Drift, which spreads each number's chance a step down and a step up."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from hunch.engine.board import Board
from hunch.engine.span import Span
from hunch.engine.twists import Drift
from hunch.solver.numbers.cloud import Cloud
from hunch.solver.numbers.models.base import Model


@dataclass(frozen=True)
class DriftModel(Model):
    moves_secret: ClassVar[bool] = True
    drift: Drift

    @property
    def keeps_ceiling(self) -> bool:
        # A sure drift turns back at the ends, so it does not keep a uniform secret uniform.
        return not self.drift.sure

    def after_miss(self, cloud: Cloud, board: Board, turn: int, announced: Span) -> Cloud:
        return cloud if turn % self.drift.every else self.spread(cloud, board.span).merged()

    def spread(self, cloud: Cloud, span: Span) -> Cloud:
        """Apply one drift. The result keeps every edge of `cloud`."""
        step, tops = self.drift.step, span.high + cloud.hidden
        edges = np.concatenate([cloud.edges, [span.low], tops + 1])
        if self.drift.sure:
            edges = np.concatenate([edges, [span.low + step], tops + 1 - step])
        moved = np.concatenate([edges - step, edges, edges + step])
        fine = cloud.split(moved.clip(span.low, tops.max() + 1))
        here, top = fine.starts, tops[:, None, None]
        inside = (here >= span.low) & (here <= top)
        from_below, from_above = cloud.at(here - step), cloud.at(here + step)
        no_way_down, no_way_up = here - step < span.low, here + step > top
        if not self.drift.sure:
            stays = 1.0 + no_way_down + no_way_up
            return fine.holding((fine.density * stays + (from_below + from_above) * inside) / 3)
        # A number with only one way to go sends all of its chance that way.
        from_below = from_below * np.where(here - 2 * step < span.low, 1, 0.5)
        from_above = from_above * np.where(here + 2 * step > top, 1, 0.5)
        stuck = no_way_down & no_way_up
        return fine.holding(fine.density * stuck + (from_below + from_above) * inside)
