"""The wording of refusals about traps."""

from hunch.services.traps import refusals as r
from hunch_cogs.traps.cards import set_button
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _, ngettext


def cause(error: Exception) -> str | Card | None:
    match error:
        case r.NumberOutside(span):
            return _("Your number must be in {range}. No trap was set.", range=words.span(span))
        case r.UnreadableLies():
            return _("I cannot tell which hints you mean. List each one once, such as `2 5`.")
        case r.TooManyLies(most):
            return ngettext(
                "A trap can have at most {n} false hint.",
                "A trap can have at most {n} false hints.",
                most,
            )
        case r.NoSuchHint(last):
            return _(
                "Players of that trap get hints 1 to {last}, so pick the false ones from those.",
                last=last,
            )
        case r.TrapStillOpen(until):
            return _(
                "Your last trap is still open. You can set another from {date}.",
                date=words.on_date(until),
            )
        case r.TooManyTraps(most):
            return ngettext(
                "{n} trap is open here, which is the most. Try that one.",
                "{n} traps are open here, which is the most. Try one of those.",
                most,
            )
        case r.OwnTrap():
            return _(
                "You set this trap, so you cannot try it. Its card shows how many it has fooled."
            )
        case r.TriedAlready():
            return _("You have had your one try at this trap.")
        case r.TrapClosed(trap):
            return warning(
                _("That trap has closed."),
                Button(_("Review"), actions.ShowReview(trap)),
                set_button(),
            )
    return None
