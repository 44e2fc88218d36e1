"""The wording of refusals in duels."""

from hunch.services.duels import refusals as r
from hunch_cogs.duels.actions import ResumeDuel
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _


def cause(error: Exception) -> str | Card | None:
    match error:
        case r.AlreadyDuelling(duel):
            # The duel's card may have been deleted with its channel, so offer a way to it.
            return warning(
                _("You are already in duel {duel}. Finish or withdraw it first.", duel=str(duel)),
                Button(_("Go to it"), ResumeDuel(duel), primary=True),
            )
        case r.BadOpponent():
            return _("A duel needs one opponent: another person, or me. You cannot play yourself.")
        case r.DuelClosed():
            return _("That challenge is no longer open.")
        case r.NotYourDuel():
            return warning(
                _("That duel is between others."), Button(_("Start my own"), actions.ChooseDuel())
            )
        case r.WagerChanged(duel, shown, wager, currency):
            return _(
                "That card is out of date: it showed a wager of {shown}, but duel {duel} is for"
                " {wager}. Nothing was taken. Press **Accept** on the newest card if you want it.",
                duel=str(duel),
                shown=words.money(shown, currency),
                wager=words.money(wager, currency),
            )
        case r.NoWagerWithBot():
            return _("Wagers are only between members.")
    return None
