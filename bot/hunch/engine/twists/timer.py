"""A limit in seconds. The clock that enforces it is `hunch.engine.clock`."""

from dataclasses import dataclass
from typing import Any, ClassVar

from hunch.engine.kinds import Kind
from hunch.engine.limits import NoTimeLimit
from hunch.engine.twists.base import Setting, Trait, Twist

GUESS_SECONDS = 30


@dataclass(frozen=True)
class Timer(Twist):
    """Running out of `per_guess` costs an attempt; running out of `per_game` ends the game."""

    name: ClassVar[str] = "timer"
    traits: ClassVar[Trait] = Trait.TIMED
    kinds: ClassVar[tuple[type[Kind], ...]] = (Kind,)
    per_guess: int | None = Setting(5, 600, optional=True).default(GUESS_SECONDS)
    per_game: int | None = Setting(10, 3600, optional=True).default(None)

    def __post_init__(self) -> None:
        if self.per_guess is None and self.per_game is None:
            raise NoTimeLimit
        super().__post_init__()

    @classmethod
    def defaults_for(cls, kind: Kind) -> dict[str, Any]:
        return {"per_guess": GUESS_SECONDS * kind.time_factor}

    @classmethod
    def meant_by(cls, chosen: dict[str, Any]) -> dict[str, Any]:
        """Drop the default limit on each guess if only a limit on the whole game is chosen."""
        return {"per_guess": None} | chosen if "per_game" in chosen else chosen
