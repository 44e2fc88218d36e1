"""Why a daily could not be played or seen, or the recap's ping was turned down."""

from dataclasses import dataclass
from datetime import date

from hunch.services.core.refusals import Refusal


class DailyClosed(Refusal):
    pass


@dataclass
class TryUsed(Refusal):
    """The player has had their try, and its game went when they deleted their data."""

    next_at: int


@dataclass
class NotFinished(Refusal):
    """Until a daily closes, only those who have finished it may see its games."""

    day: date


class NothingToCompare(Refusal):
    pass


class NoRecap(Refusal):
    pass


@dataclass
class PingsFull(Refusal):
    most: int
