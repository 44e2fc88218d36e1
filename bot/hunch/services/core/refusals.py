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
    SHARE_OUT_OF_RANGE = auto()


@dataclass
class BadNumber(Refusal):
    text: str
    fault: NumberFault


@dataclass
class BadCode(Refusal):
    text: str
    digits: int
    """How many digits the code has."""
    typed: int | None = None
    """How many digits were typed, or None if the text is not digits at all."""


@dataclass
class ConflictingOptions(Refusal):
    """Two options of one command ask for opposite things."""

    first: str
    second: str


class StillThinking(Refusal):
    pass


@dataclass
class SolverResting(Refusal):
    until: int


@dataclass
class OutOfBounds(Refusal):
    option: str
    least: float
    most: float


class RoleFault(Enum):
    NOT_GRANTABLE = auto()
    BOT_LACKS_PERMISSION = auto()
    ABOVE_THE_BOT = auto()
    ABOVE_THE_LISTER = auto()
    MODERATES = auto()


@dataclass
class UnsafeRole(Refusal):
    role: int
    fault: RoleFault


class AdminsOnly(Refusal):
    pass


class NothingChanged(Refusal):
    """The request would change nothing."""
