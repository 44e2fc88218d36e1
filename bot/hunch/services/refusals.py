"""Why a request was turned down, as facts. A refusal undoes its whole transaction."""

from dataclasses import dataclass
from enum import Enum, auto


class Refusal(Exception):
    pass


class NumberFault(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    NEGATIVE = auto()
    FRACTION = auto()
    AMBIGUOUS = auto()
    NOT_A_NUMBER = auto()


@dataclass
class BadNumber(Refusal):
    text: str
    fault: NumberFault


class NoOpenGame(Refusal):
    pass


@dataclass
class NoSuchGame(Refusal):
    game: int


class NotYourGame(Refusal):
    pass


@dataclass
class WrongChannel(Refusal):
    allowed: tuple[int, ...]


class RulesLocked(Refusal):
    pass


@dataclass
class PresetWithRange(Refusal):
    preset: str


class CustomWithoutRange(Refusal):
    pass


@dataclass
class UnknownTimeZone(Refusal):
    text: str


@dataclass
class Contradiction(Refusal):
    """Two options of one command that ask for opposite things."""

    first: str
    second: str


@dataclass
class TooMany(Refusal):
    what: str
    limit: int


@dataclass
class CannotPostThere(Refusal):
    channel: int


@dataclass
class NotEnoughCoins(Refusal):
    have: int
    need: int


@dataclass
class NotListed(Refusal):
    channel: int


class StillThinking(Refusal):
    pass


class NoHintsHere(Refusal):
    pass


class NoFinishedGame(Refusal):
    pass


@dataclass
class StillOpen(Refusal):
    game: int


class ReverseOver(Refusal):
    pass
