"""The ways in which a twist may change play. By default it changes nothing."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from hunch.engine.board import Board
    from hunch.engine.draws import Draws
    from hunch.engine.events import Event, Reversal, Truth
    from hunch.engine.game import Game
    from hunch.engine.rules import Rules
    from hunch.engine.span import Span


@dataclass(frozen=True)
class Twist:
    """A twist's fields are its settings. A `turn` counts guesses from 1, and skips timeouts."""

    name: ClassVar[str]

    def opening_range(self, span: Span) -> Span:
        """The range that a game opens with, given its difficulty's."""
        return span

    def extra_attempts(self, span: Span) -> int:
        return 0

    def hidden_reach(self, rules: Rules) -> int:
        """How far above the announced range this twist could take the secret."""
        return 0

    def reopens(self, board: Board, turn: int) -> bool:
        """Whether repeating the guess of `turn` could now tell the player something."""
        return False

    def reverse_hint(self, game: Game, turn: int) -> Reversal | None:
        return None

    def after_miss(self, board: Board, truth: Truth, draws: Draws, turn: int) -> Iterable[Event]:
        """What happens after a miss, which is already the last row of `board`."""
        return ()
