"""These refusals say why a game could not be found or entered, in any mode."""

from dataclasses import dataclass

from hunch.services.core.refusals import Refusal


class NoOpenGame(Refusal):
    pass


@dataclass
class NoSuchGame(Refusal):
    game: int


class GamePruned(NoSuchGame):
    """The game is so old that its moves have been deleted."""


class NotYourGame(Refusal):
    pass


@dataclass
class RoleRequired(Refusal):
    role: int


class PartyOver(Refusal):
    pass


class PartyStarted(Refusal):
    pass


@dataclass
class NoSeat(Refusal):
    started: bool = True


class NotYourTurn(Refusal):
    pass


@dataclass
class SeatGivenUp(Refusal):
    """The member has left or been replaced, and must take their seat back first."""

    party: int


@dataclass
class TableGoesOn(Refusal):
    """One player cannot give up for a whole table."""

    party: int
