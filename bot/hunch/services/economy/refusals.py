"""Why coins were not moved, or the economy was not changed."""

from dataclasses import dataclass

from hunch.services.core.refusals import Refusal
from hunch.store.core.looks import Look
from hunch.store.economy.settings import Currency
from hunch.store.economy.shop import Listing


@dataclass
class ShopFull(Refusal):
    limit: int


@dataclass
class NotEnoughCoins(Refusal):
    have: int
    need: int
    wins_pay: bool


@dataclass
class MoreThanTheyHave(Refusal):
    """An admin tried to take more coins than the member has."""

    have: int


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


@dataclass
class Barred(Refusal):
    currency: str


@dataclass
class ShutOut(Refusal):
    until: int


@dataclass
class LossLimitReached(Refusal):
    limit: int


class NoCoinsHere(Refusal):
    """The place is a chat."""


class StakesOff(Refusal):
    pass


@dataclass
class StakeOutOfLimits(Refusal):
    stake: int
    least: int
    most: int


class OfferChanged(Refusal):
    """The price or the goods have changed since the button was drawn."""


@dataclass
class ListingChanged(OfferChanged):
    """The role's price or duration has changed since the button was drawn."""

    listing: Listing
    currency: Currency


@dataclass
class PriceChanged(OfferChanged):
    """The price of a title or style has changed, or that of a freeze if there is no `look`."""

    look: Look | None
    price: int
    currency: Currency


@dataclass
class NotForSale(Refusal):
    role: int


@dataclass
class AlreadyOwned(Refusal):
    role: int


@dataclass
class BadCurrency(Refusal):
    option: str
    most: int


@dataclass
class OverThePayLimit(Refusal):
    limit: int
    left: int


class NoBonusHere(Refusal):
    pass


@dataclass
class NoRoomForBonus(Refusal):
    next_at: int


class NotAPlayer(Refusal):
    """The member who was named is a bot."""


@dataclass
class BarAlready(Refusal):
    player: int
    barred: bool


@dataclass
class StakeLimitsCross(Refusal):
    least: int
    most: int


class FeesOff(Refusal):
    """Stakes are off, and with them wagers and entry fees."""


class LookOwned(Refusal):
    pass


class LookNotOwned(Refusal):
    pass


@dataclass
class FreezesFull(Refusal):
    most: int


@dataclass
class FreezesChanged(Refusal):
    held: int


class Unranked(Refusal):
    """An unranked member can win no prizes, and so cannot enter a game that is played for one."""
