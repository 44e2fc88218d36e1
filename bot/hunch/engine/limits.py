"""The bounds on rules, and the errors for rules that break them."""

from dataclasses import dataclass

MAX_NUMBER = 1_000_000_000
MAX_ATTEMPTS = 60
MAX_RACE_ATTEMPTS = 5_000


class InvalidRules(ValueError):
    """Rules that no game can be played by."""


@dataclass
class NotWholeIn(InvalidRules):
    setting: str
    least: int
    most: int


@dataclass
class BadChance(InvalidRules):
    setting: str
    most: float


@dataclass
class EmptyRange(InvalidRules):
    low: int
    high: int


@dataclass
class UnknownTwist(InvalidRules):
    name: str


@dataclass
class UnknownSetting(InvalidRules):
    twist: str
    setting: str
    known: tuple[str, ...]


@dataclass
class UnknownKind(InvalidRules):
    name: str


@dataclass
class FixedRange(InvalidRules):
    """The kind of hint has its own secrets, so no range can be chosen."""

    kind: str


@dataclass
class UnsuitedTwist(InvalidRules):
    twist: str
    kind: str


@dataclass
class NeedsHints(InvalidRules):
    """A race of this kind gives no clues, so without hints it would be pure luck."""

    kind: str


class BadSureLies(InvalidRules):
    """Sure lies need a `max_lies` from 1 to `within`, and no `chance`."""


@dataclass
class NotASwitch(InvalidRules):
    setting: str


class RepeatedTwist(InvalidRules):
    pass


class NotAlone(InvalidRules):
    """A trap or the Mole cannot be combined with another twist, or with a race."""


class NoTimeLimit(InvalidRules):
    pass


@dataclass
class NotAnObject(InvalidRules):
    twist: str | None
    """This is None if the rules themselves are not an object."""


@dataclass
class Lacking(InvalidRules):
    settings: tuple[str, ...]


def require_whole(name: str, value: object, least: int, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise NotWholeIn(name, least, most)
