"""The buttons and menus that only a party's own cards have."""

from dataclasses import dataclass

from hunch.services.core.types import PartyKind
from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class StartParty(Action, name="begin"):
    party: int


@dataclass(frozen=True)
class Again(Action, name="again"):
    party: int


@dataclass(frozen=True)
class SetComputers(Action, name="computers"):
    party: int


@dataclass(frozen=True)
class SetTeams(Action, name="teams"):
    party: int
    on: bool


@dataclass(frozen=True)
class SwapTeams(Action, name="swap"):
    party: int


@dataclass(frozen=True)
class PlanHint(Action, name="witness"):
    party: int
    lies: bool


@dataclass(frozen=True)
class Suspect(Action, name="vote"):
    party: int
    seat: int


@dataclass(frozen=True)
class OpenParty(Action, name="party"):
    kind: PartyKind


@dataclass(frozen=True)
class JoinParty(Action, name="sit"):
    party: int


@dataclass(frozen=True)
class LeaveParty(Action, name="stand"):
    party: int


@dataclass(frozen=True)
class OwnSeat(Action, name="seat"):
    party: int
