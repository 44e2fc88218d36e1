"""The wording of the coach's refusals."""

from hunch.services.coach import refusals as r
from hunch.solver.base import NoModel
from hunch_cogs.ui import actions
from hunch_cogs.ui.buttons import play_button
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _


def cause(error: Exception) -> str | Card | None:
    match error:
        case r.NoHintsHere():
            return _("Hints are only for free solo games. You can review this one once it is over.")
        case NoModel():
            return warning(
                _(
                    "I cannot work out hints, odds or grades for one of these twists. You can"
                    " still play with it."
                ),
                play_button(),
            )
        case r.NoFinishedGame():
            return warning(_("You have not finished a game yet."), play_button())
        case r.StillOpen(game):
            return _(
                "Game {game} is still being played, so its seed is still a secret.", game=str(game)
            )
        case r.OthersStillPlaying(game):
            return _(
                "Game {game} is over, but others can still play for the same number, so its seed"
                " is still a secret. Try again once they have finished.",
                game=str(game),
            )
        case r.ReverseOver():
            return warning(_("That game is over."), Button(_("More games"), actions.MoreGames()))
    return None
