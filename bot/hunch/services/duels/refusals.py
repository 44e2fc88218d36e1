"""Why a request about a duel was turned down."""

from dataclasses import dataclass

from hunch.services.core.refusals import Refusal
from hunch.store.economy.settings import Currency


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
class WagerChanged(Refusal):
    """The pressed button showed a different wager from the duel's current one."""

    duel: int
    shown: int
    wager: int
    currency: Currency
