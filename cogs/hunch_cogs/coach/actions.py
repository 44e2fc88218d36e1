"""The buttons of hints and of the reverse game."""

from dataclasses import dataclass

from hunch.engine.board import Hint
from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class TakeHint(Action, name="hint"):
    game: int


@dataclass(frozen=True)
class AnswerReverse(Action, name="answer"):
    game: int
    turn: int
    hint: Hint
