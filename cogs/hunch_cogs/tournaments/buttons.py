"""Build the buttons that several of a tournament's cards share."""

from hunch.services.core.types import Phase, Tournament
from hunch_cogs.tournaments.actions import Join, Leave
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Button
from hunch_cogs.ui.translation import _, number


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
