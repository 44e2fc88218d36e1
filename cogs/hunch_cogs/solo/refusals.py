"""The wording of refusals in games for one player."""

from hunch.services.solo import refusals as r
from hunch.solver.pricing import MIN_RETURN
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import play_button
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _


def cause(error: Exception) -> str | Card | None:
    match error:
        case r.RulesLocked():
            return warning(
                _("An admin has locked this channel's rules, so they cannot be changed."),
                play_button(),
            )
        case r.CapReached():
            return _(
                "Today's cap is full, so nothing was banked. Your climb will keep until tomorrow."
            )
        case r.OnlyPartFits(prize, room):
            return _(
                "Only {room} of your {prize} can be paid today, so nothing was banked.",
                room=room,
                prize=prize,
            )
        case r.LadderMovedOn():
            return warning(
                _("Your ladder has moved on since that button."),
                Button(_("My ladder"), actions.Ladder(), primary=True),
            )
        case r.FinishFirst():
            return warning(
                _("You already have a game open, so nothing was staked."),
                # Translators: back to the game that is open.
                Button(_("Back to it"), actions.Play(), primary=True),
            )
        case r.NoStakeOffered(None, kind):
            return wording(kind).no_stake()
        case r.NoStakeOffered(float(returned)):
            return _(
                "No stake is offered on these rules: the best known play would get back only"
                " {share} of it, which is under {least}.",
                share=words.percent(returned),
                least=words.percent(MIN_RETURN),
            )
    return None
