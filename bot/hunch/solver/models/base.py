"""The ways in which a twist may bear on a belief. By default it has no bearing."""

from dataclasses import dataclass
from typing import ClassVar

from hunch.engine.board import Board
from hunch.engine.span import Span
from hunch.solver.cloud import Cloud, Floats


@dataclass(frozen=True)
class Model:
    """The mirror of a `Twist`: where that draws one outcome, this weighs them all."""

    moves_secret: ClassVar[bool] = False
    keeps_ceiling: ClassVar[bool] = False
    """Whether the ceiling is proved to hold under this twist."""

    def open(self, cloud: Cloud) -> Cloud:
        """The cloud before the first guess, with room for this twist's hidden state."""
        return cloud

    def reverse_hint(self, true: Floats, false: Floats) -> tuple[Floats, Floats]:
        """The densities under which the hint is true and false, once this twist has acted."""
        return true, false

    def announcements(self, board: Board) -> tuple[Span, ...]:
        """The new ranges that may follow the miss in the board's last row."""
        return ()

    def after_miss(self, cloud: Cloud, board: Board, turn: int, announced: Span) -> Cloud:
        """The cloud after the miss in the last row of `board`, which still has the old range."""
        return cloud
