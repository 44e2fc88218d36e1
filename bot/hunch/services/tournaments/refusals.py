"""The reasons why a request about a tournament is turned down."""

from dataclasses import dataclass

from hunch.services.core.refusals import Refusal
from hunch.store.tournaments.tournaments import Format, Team, Tournament


@dataclass
class NoSuchTournament(Refusal):
    name: str | None


@dataclass
class WhichTournament(Refusal):
    names: list[str]


@dataclass
class NameTaken(Refusal):
    name: str


@dataclass
class NotForThisFormat(Refusal):
    option: str
    format: Format


@dataclass
class FixedByNow(Refusal):
    """The option cannot change, because the tournament has started or someone has joined."""

    option: str


class SignUpClosed(Refusal):
    pass


@dataclass
class FieldFull(Refusal):
    limit: int


class NotEntered(Refusal):
    pass


class NotAnEntrant(Refusal):
    """The member whom a host named has not entered."""


class OutAlready(Refusal):
    pass


class KeptOut(Refusal):
    pass


class TooFewToStart(Refusal):
    pass


class HostIsPlaying(Refusal):
    pass


@dataclass
class TooManyTournaments(Refusal):
    limit: int


@dataclass
class BadName(Refusal):
    limit: int


class TooFewTwists(Refusal):
    """Too few twists suit the difficulty for each round to add one."""


class SkillNeedsArena(Refusal):
    pass


@dataclass
class SameBoardsPayNothing(Refusal):
    """A friend can give away a board that everyone shares, so nothing may depend on it."""

    option: str


@dataclass
class OutlastsItsRepeat(Refusal):
    every_days: int


@dataclass
class NotATeam(Refusal):
    """What the host typed is @everyone, or does not name exactly one role."""

    text: str


@dataclass
class TeamTwice(Refusal):
    name: str


@dataclass
class WrongTeamCount(Refusal):
    given: int
    least: int
    most: int


class NoTeamsToCount(Refusal):
    pass


@dataclass
class InNoTeam(Refusal):
    names: list[str]


@dataclass
class WhichTeam(Exception):
    """The member has several of the teams' roles, and must be asked which to play for."""

    tournament: Tournament
    teams: list[Team]


@dataclass
class NotOverYet(Refusal):
    name: str


@dataclass
class ResultIsFinal(Refusal):
    name: str
    open_seconds: int


@dataclass
class TimeHasPassed(Refusal):
    at: int


class StillPaying(Refusal):
    """A result cannot be changed while its coins are being moved."""
