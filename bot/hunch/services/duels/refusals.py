"""Why a request about a duel was turned down."""

from dataclasses import dataclass

from hunch.services.core.refusals import Refusal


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
