"""Why a request about a party was turned down."""

from dataclasses import dataclass

from hunch.services.core.refusals import Refusal


@dataclass
class AlreadySeated(Refusal):
    party: int


@dataclass
class PartyFull(Refusal):
    seats: int


@dataclass
class TooManyParties(Refusal):
    in_a_channel: int
    on_a_server: int


@dataclass
class OpenedEnough(Refusal):
    most: int


class TeamsOnlyInVersus(Refusal):
    pass


class NotOnTheOtherTeam(Refusal):
    pass


class VoteForAnother(Refusal):
    pass


class VoteOver(Refusal):
    pass
