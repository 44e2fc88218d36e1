"""The hooks by which a twist changes a belief. Each does nothing by default."""

from dataclasses import dataclass
from typing import ClassVar

from hunch.engine.board import Board
from hunch.engine.span import Span
from hunch.solver.numbers.cloud import Cloud, Floats


@dataclass(frozen=True)
class Model:
    """The counterpart of a `Twist`. The twist draws one outcome, and its model weighs them all."""

    moves_secret: ClassVar[bool] = False

    @property
    def keeps_ceiling(self) -> bool:
        """Whether the ceiling is proved to hold under this twist."""
        return False

    def open(self, cloud: Cloud) -> Cloud:
        """Return the opening cloud, with room for this twist's hidden state."""
        return cloud

    def reverse_hint(self, true: Floats, false: Floats, turn: int) -> tuple[Floats, Floats]:
        """Return the densities for a true and a false hint on `turn`, after this twist acts.

        The result must be linear in `true` and `false`, and treat every number alike.
        """
        return true, false

    def announcements(self, board: Board) -> tuple[Span, ...]:
        """Return the new ranges that may be announced after the miss in the board's last row."""
        return ()

    def after_miss(self, cloud: Cloud, board: Board, turn: int, announced: Span) -> Cloud:
        """Return the cloud after the last miss on `board`, which still shows the old range."""
        return cloud
