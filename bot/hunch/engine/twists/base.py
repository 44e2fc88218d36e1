"""The ways in which a twist may change play. By default it changes nothing."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from enum import Flag, auto
from typing import TYPE_CHECKING, Any, ClassVar

from hunch.engine.limits import BadChance, require_whole

if TYPE_CHECKING:
    from hunch.engine.board import Board
    from hunch.engine.draws import Draws
    from hunch.engine.events import Event, Reversal, Truth
    from hunch.engine.game import Game
    from hunch.engine.rules import Rules
    from hunch.engine.span import Span


class Trait(Flag):
    """What the rest of Hunch needs to know about a twist."""

    NONE = 0
    MISLEADS = auto()
    """The secret may lie outside what the hints imply, so no board says what is still possible."""
    NEEDS_HINTS = auto()
    """It means nothing in a game without them."""
    TIMED = auto()
    """It times turns, which a crowd does not have."""
    PERSONAL = auto()
    """Its settings are each player's own, so nobody chooses them and no field plays by them."""
    BY_PEOPLE = auto()
    """A person chooses the number or the hints. No channel has it, and no other twist joins it."""


@dataclass(frozen=True, slots=True)
class Setting:
    """A whole number, or a chance if `most` is a float."""

    least: int
    most: float
    optional: bool = False
    mildest: float | None = None
    """Below this the twist would do nothing, so admins are offered no less."""
    flag: str | None = None
    """On the command line. By default, the twist's name and then the setting's."""

    @property
    def is_chance(self) -> bool:
        return isinstance(self.most, float)

    def default(self, value: float | None) -> Any:
        """The field of a twist that holds this setting."""
        return field(default=value, metadata={"setting": self})


@dataclass(frozen=True)
class Twist:
    """A twist's fields are its settings. A `turn` counts guesses from 1, and skips timeouts."""

    name: ClassVar[str]
    traits: ClassVar[Trait] = Trait.NONE

    def __post_init__(self) -> None:
        for name, setting in self.settings().items():
            value = getattr(self, name)
            if setting.is_chance:
                number = isinstance(value, int | float) and not isinstance(value, bool)
                if not number or not setting.least <= value <= setting.most:
                    raise BadChance(name, setting.most)
                # Draws have a million steps, so this is the chance that is really played.
                object.__setattr__(self, name, round(float(value), 6))
            elif value is not None or not setting.optional:
                require_whole(name, value, setting.least, int(setting.most))

    @classmethod
    def settings(cls) -> dict[str, Setting]:
        return {each.name: each.metadata["setting"] for each in fields(cls)}

    @classmethod
    def meant_by(cls, chosen: dict[str, Any]) -> dict[str, Any]:
        """The settings that an admin means, who chooses only these."""
        return chosen

    def opening_range(self, span: Span) -> Span:
        """The range that a game opens with, given its difficulty's."""
        return span

    def chosen_secret(self, draws: Draws) -> int | None:
        return None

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
