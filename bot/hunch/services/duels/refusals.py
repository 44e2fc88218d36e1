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
    """The button that was pressed showed another wager than the duel has."""

    duel: int
    shown: int
    wager: int
    currency: Currency
