"""Define the actions of the buttons and menus that only a tournament's own cards have."""

from dataclasses import dataclass

from hunch_cogs.ui.custom_ids import Action


@dataclass(frozen=True)
class Join(Action, name="join"):
    tournament: int
    fee: int
    """This is the fee that the button showed. Nobody is charged any other."""


@dataclass(frozen=True)
class Leave(Action, name="leave"):
    tournament: int


@dataclass(frozen=True)
class ShowStandings(Action, name="standings"):
    tournament: int


@dataclass(frozen=True)
class StandingsPage(Action, name="places"):
    tournament: int
    page: int


@dataclass(frozen=True)
class ResultsCsv(Action, name="csv"):
    tournament: int


@dataclass(frozen=True)
class ChooseTournament(Action, name="cup"):
    pass
