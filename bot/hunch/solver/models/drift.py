"""The model of Drift, which spreads each number's chance a step down and a step up."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from hunch.engine.board import Board
from hunch.engine.span import Span
from hunch.engine.twists import Drift
from hunch.solver.cloud import Cloud
from hunch.solver.models.base import Model


@dataclass(frozen=True)
class DriftModel(Model):
    moves_secret: ClassVar[bool] = True
    keeps_ceiling: ClassVar[bool] = True
    drift: Drift

    def after_miss(self, cloud: Cloud, board: Board, turn: int, announced: Span) -> Cloud:
        return cloud if turn % self.drift.every else self.spread(cloud, board.span).merged()

    def spread(self, cloud: Cloud, span: Span) -> Cloud:
        """Apply one drift. The result keeps every edge of `cloud`."""
        step, tops = self.drift.step, span.high + cloud.hidden
        edges = np.concatenate([cloud.edges, [span.low], tops + 1])
        moved = np.concatenate([edges - step, edges, edges + step])
        fine = cloud.split(moved.clip(span.low, tops.max() + 1))
        here, top = fine.starts, tops[:, None, None]
        stays = 1.0 + (here - step < span.low) + (here + step > top)
        arrives = (cloud.at(here - step) + cloud.at(here + step)) * (
            (here >= span.low) & (here <= top)
        )
        return fine.holding((fine.density * stays + arrives) / 3)
