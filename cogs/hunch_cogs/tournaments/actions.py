"""A tournament's buttons and menus."""

from dataclasses import dataclass

from hunch.services.core.types import Phase, Tournament
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Button
from hunch_cogs.ui.custom_ids import Action
from hunch_cogs.ui.translation import _, number


@dataclass(frozen=True)
class Join(Action, name="join"):
    tournament: int
    fee: int
    """This is the fee that the button showed. Nobody is charged any other."""


@dataclass(frozen=True)
class JoinTeam(Action, name="jointeam"):
    tournament: int
    fee: int
    role: int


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
class ExportGuesses(Action, name="guesses", for_admins=True):
    tournament: int | None = None
    """It is None on a menu, whose choice names the tournament."""
    part: int = 1


@dataclass(frozen=True)
class ChooseTournament(Action, name="cup"):
    pass


def join_button(tournament: Tournament) -> Button:
    fee = tournament.plan.fee
    label = _("Join or check in") if tournament.phase is Phase.CHECK_IN else _("Join")
    return Button(
        label + (f" ({number(fee)})" if fee else ""), Join(tournament.id, fee), primary=True
    )


def play_button(tournament: Tournament) -> Button:
    return Button(_("Play"), actions.PlayRound(tournament.id), primary=True)


def leave_button(tournament: Tournament) -> Button:
    return Button(_("Leave"), Leave(tournament.id))
