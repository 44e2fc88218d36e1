"""Name the reasons why a text cannot be read as a start."""

from dataclasses import dataclass
from enum import Enum, auto


class StartFault(Enum):
    UNCLEAR = auto()
    NO_TIME_OF_DAY = auto()
    AMBIGUOUS = auto()
    """The text has several readings, and no short list of them can be offered."""
    SKIPPED = auto()
    PAST = auto()
    TOO_FAR = auto()
    WRONG_WEEKDAY = auto()
    """The date does not fall on the weekday that it names."""
    UNSUPPORTED_REPEAT = auto()
    """It repeats, but neither daily nor weekly."""
    REPEATS_IN_OTHER_ZONE = auto()
    """A series keeps the server's clock, which would drift from the zone that the text names."""


@dataclass
class Unreadable(Exception):
    fault: StartFault
