"""The hooks by which a twist changes play. Each does nothing by default."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from enum import Flag, auto
from typing import Any, ClassVar

from hunch.engine.draws import Draws
from hunch.engine.events import Event, Reversal, Truth
from hunch.engine.hints import History
from hunch.engine.kinds import HigherLower, Kind
from hunch.engine.limits import BadChance, NotASwitch, require_whole
from hunch.engine.span import Span


class Trait(Flag):
    """What the rest of Hunch needs to know about a twist."""

    NONE = 0
    MISLEADS = auto()
    """The secret may lie outside what the hints imply, so no board says what is still possible."""
    NEEDS_HINTS = auto()
    """It has no effect in a game without hints."""
    TIMED = auto()
    """It times each turn, so it does not suit a race."""
    PERSONAL = auto()
    """Its settings differ for each player, so nobody chooses them and no contest uses them."""
    GENEROUS = auto()
    """It adds nearly one attempt more than good play needs, so a win earns fewer points."""
    BY_PEOPLE = auto()
    """A person chooses the number or the hints. No channel has it, and no other twist joins it."""


@dataclass(frozen=True, slots=True)
class Setting:
    """The bounds of a setting. The type of `most` makes it a whole number, chance or switch."""

    least: int
    most: float
    optional: bool = False
    mildest: float | None = None
    """Below this the twist would do nothing, so admins are offered no less."""
    flag: str | None = None
    """The command line's flag. By default it is the twist's name and then the setting's."""
    makes_sure: bool = False
    """Setting it makes the twist sure to happen. The daily does so, and admins are not offered it.

    While it is unset it is left out of the rules' JSON, so that older games keep their hashes.
    """

    @property
    def is_switch(self) -> bool:
        return self.most is True

    @property
    def is_chance(self) -> bool:
        return isinstance(self.most, float)

    def default(self, value: float | None) -> Any:
        """Return the dataclass field that holds this setting."""
        return field(default=value, metadata={"setting": self})


@dataclass(frozen=True, slots=True)
class Miss:
    """What a twist is told about a wrong guess."""

    turn: int
    opening: Span
    twists: tuple["Twist", ...]
    draws: Draws = field(repr=False)
    past: tuple[tuple[Event, ...], ...] = field(repr=False)
    """The events of each earlier row."""


@dataclass(frozen=True)
class Twist:
    """A twist's fields are its settings. A `turn` counts guesses from 1, and skips timeouts."""

    name: ClassVar[str]
    traits: ClassVar[Trait] = Trait.NONE
    kinds: ClassVar[tuple[type[Kind], ...]] = (HigherLower,)
    """The kinds of hint that the twist suits."""

    def __post_init__(self) -> None:
        for name, setting in self.all_settings().items():
            value = getattr(self, name)
            if setting.is_switch:
                if not isinstance(value, bool):
                    raise NotASwitch(name)
            elif setting.is_chance:
                number = isinstance(value, int | float) and not isinstance(value, bool)
                if not number or not setting.least <= value <= setting.most:
                    raise BadChance(name, setting.most)
                # Draws have a million steps, so this is the chance that is really played.
                object.__setattr__(self, name, round(float(value), 6))
            elif value is not None or not setting.optional:
                require_whole(name, value, setting.least, int(setting.most))

    @classmethod
    def all_settings(cls) -> dict[str, Setting]:
        return {each.name: each.metadata["setting"] for each in fields(cls)}

    @classmethod
    def settings(cls) -> dict[str, Setting]:
        """Return the settings that admins are offered."""
        return {name: each for name, each in cls.all_settings().items() if not each.makes_sure}

    @classmethod
    def suits(cls, kind: Kind) -> bool:
        return isinstance(kind, cls.kinds)

    @property
    def is_sure(self) -> bool:
        """Whether a setting makes the twist sure to happen."""
        return any(each.makes_sure and getattr(self, n) for n, each in self.all_settings().items())

    def to_json(self) -> dict[str, Any]:
        return {
            name: getattr(self, name)
            for name, setting in self.all_settings().items()
            if getattr(self, name) or not setting.makes_sure
        }

    @classmethod
    def defaults_for(cls, kind: Kind) -> dict[str, Any]:
        """Return the default settings that depend on the kind of hint."""
        return {}

    @classmethod
    def meant_by(cls, chosen: dict[str, Any]) -> dict[str, Any]:
        """Return the full settings that an admin means by choosing only these."""
        return chosen

    @classmethod
    def touches_secret_or_hints(cls) -> bool:
        """Return whether the twist can choose or move the secret, or change a hint."""
        hooks = ("chosen_secret", "reverse_hint", "after_miss")
        overrides = any(getattr(cls, hook) is not getattr(Twist, hook) for hook in hooks)
        return overrides or Trait.BY_PEOPLE in cls.traits

    def opening_range(self, span: Span) -> Span:
        """Return the range that a game opens with, given its difficulty's range."""
        return span

    def chosen_secret(self, draws: Draws) -> int | None:
        return None

    def extra_attempts(self, span: Span, kind: Kind) -> int:
        return 0

    def hidden_reach(self, opening: Span) -> int:
        """Return how far above the announced range this twist could take the secret."""
        return 0

    def reopens(self, history: History, turn: int) -> bool:
        """Return whether repeating the guess of `turn` could now tell the player something."""
        return False

    def may_mislead(self, turn: int) -> bool:
        """Return whether this twist could make the hint of `turn` wrong, now or later."""
        return Trait.MISLEADS in self.traits

    def reverse_hint(self, miss: Miss) -> Reversal | None:
        return None

    def after_miss(self, miss: Miss, history: History, truth: Truth) -> Iterable[Event]:
        """Return the events that follow a miss, which is already the last row of `history`."""
        return ()
