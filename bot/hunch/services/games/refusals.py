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


class HintFirst(Refusal):
    """The witness must pass on the hint before they guess."""


@dataclass
class TableGoesOn(Refusal):
    """One player cannot give up for a whole table."""

    party: int
