"""A limit in seconds. The clock that enforces it is `hunch.engine.clock`."""

from dataclasses import dataclass
from typing import ClassVar

from hunch.engine.limits import InvalidRules, require_whole
from hunch.engine.twists.base import Twist


@dataclass(frozen=True)
class Timer(Twist):
    """Running out of `per_guess` costs an attempt; running out of `per_game` ends the game."""

    name: ClassVar[str] = "timer"
    per_guess: int | None = 30
    per_game: int | None = None

    def __post_init__(self) -> None:
        if self.per_guess is None and self.per_game is None:
            raise InvalidRules("a timer needs per_guess, per_game or both")
        if self.per_guess is not None:
            require_whole("per_guess", self.per_guess, 5, 600)
        if self.per_game is not None:
            require_whole("per_game", self.per_game, 10, 3600)
