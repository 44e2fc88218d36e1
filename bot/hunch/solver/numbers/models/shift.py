"""The model of Shift. Which end is cut says something about where the secret is."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from hunch.engine.board import Board
from hunch.engine.span import Span
from hunch.engine.twists.shift import Shift, Verdict, growth, trim
from hunch.solver.numbers.cloud import Cloud
from hunch.solver.numbers.models.base import Model


@dataclass(frozen=True)
class ShiftModel(Model):
    moves_secret: ClassVar[bool] = True
    shift: Shift

    def announcements(self, board: Board) -> tuple[Span, ...]:
        span, cut = board.span, trim(board.span)
        match self.shift.verdict(board.history):
            case Verdict.WIDEN:
                return (Span(span.low, span.high + growth(span)),)
            case Verdict.CUT:
                return Span(span.low + cut, span.high), Span(span.low, span.high - cut)
        return ()

    def after_miss(self, cloud: Cloud, board: Board, turn: int, announced: Span) -> Cloud:
        span = board.span
        if announced == span:
            return cloud
        if announced.high > span.high:
            return widened(cloud, span, announced.high - span.high)
        # A secret in one end forces the cut to the other; anywhere else it is a coin toss.
        low, high = span.low + trim(span), span.high - trim(span)
        cloud = cloud.split([low, high + 1])
        bottom = np.where(cloud.starts < low, 0.0, np.where(cloud.starts > high, 1.0, 0.5))
        return cloud.holding(cloud.density * (bottom if announced.low == low else 1 - bottom))


def widened(cloud: Cloud, span: Span, added: int) -> Cloud:
    """Return the cloud after `added` numbers join the top of the range. It keeps every edge."""
    tops = span.high + cloud.hidden
    cloud = cloud.split([tops + 1, tops + added + 1])
    top = tops[:, None, None]
    size = top - span.low + 1
    new = (cloud.starts > top) & (cloud.starts <= top + added)
    return cloud.holding((cloud.density * size + new * cloud.masses[..., None]) / (size + added))
