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


@dataclass
class SolverResting(Refusal):
    until: int


class NoHintsHere(Refusal):
    pass


class NoFinishedGame(Refusal):
    pass


@dataclass
class StillOpen(Refusal):
    game: int


class ReverseOver(Refusal):
    pass


@dataclass
class NothingToMove(Refusal):
    have: int | None


@dataclass
class BalanceFull(Refusal):
    limit: int


@dataclass
class BonusTaken(Refusal):
    next_at: int


@dataclass
class BadRecipient(Refusal):
    yourself: bool


@dataclass
class TooNewToPay(Refusal):
    account_days: int
    member_days: int
    allowed_at: int


@dataclass
class PayLimitReached(Refusal):
    limit: int
    left: int
    receiving: bool


class Barred(Refusal):
    pass


@dataclass
class ShutOut(Refusal):
    until: int


@dataclass
class LossLimitReached(Refusal):
    limit: int


class StakesOff(Refusal):
    pass


class FinishFirst(Refusal):
    pass


@dataclass
class StakeOutOfLimits(Refusal):
    stake: int
    least: int
    most: int


@dataclass
class NoStakeOffered(Refusal):
    best_return: float | None
    """None where the trouble is that no ceiling is proved."""


class OfferChanged(Refusal):
    pass


class LadderMovedOn(Refusal):
    pass


@dataclass
class NotForSale(Refusal):
    role: int


@dataclass
class AlreadyOwned(Refusal):
    role: int


@dataclass
class OutOfBounds(Refusal):
    option: str
    least: float
    most: float


@dataclass
class BadCurrency(Refusal):
    option: str
    most: int


@dataclass
class NothingToStop(Refusal):
    player: int


class OwnGame(Refusal):
    """An admin cannot stop a game of their own that is under way."""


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


class RaceRunning(Refusal):
    pass


class NoRace(Refusal):
    pass


class CannotLeaveRace(Refusal):
    pass


@dataclass
class CoolingDown(Refusal):
    until: int


@dataclass
class RoleRequired(Refusal):
    role: int


@dataclass
class AlreadyDuelling(Refusal):
    duel: int


class BadOpponent(Refusal):
    pass


class DuelClosed(Refusal):
    pass


class NotYourDuel(Refusal):
    pass


class NoWagerWithBot(Refusal):
    pass


@dataclass
class WagerOverLimit(Refusal):
    limit: int
    left: int


@dataclass
class NoSuchSeason(Refusal):
    current: int


@dataclass
class SeasonOver(Refusal):
    season: int


class AdminsOnly(Refusal):
    pass


class CapReached(Refusal):
    pass


@dataclass
class RaceElsewhere(Refusal):
    channel: int
