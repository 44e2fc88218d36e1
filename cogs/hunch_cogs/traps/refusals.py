"""Why a request about a trap was turned down, in words."""

from hunch.services.traps import refusals as r
from hunch_cogs.traps.cards import SET_BUTTON
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.refusals import warning


def cause(error: Exception) -> str | Card | None:
    match error:
        case r.NumberOutside(span):
            return f"Your number must be in {words.span(span)}. No trap was set."
        case r.UnreadableLies():
            return "I cannot tell which hints you mean. List each one once, such as `2 5`."
        case r.TooManyLies(most):
            return f"A trap can have at most {most} false hints."
        case r.NoSuchHint(last):
            return f"Players of that trap get hints 1 to {last}, so pick the false ones from those."
        case r.TrapStillOpen(until):
            return f"Your last trap is still open. You can set another {words.relative(until)}."
        case r.TooManyTraps(most):
            return f"This server has {most} traps open, which is the most. Try one of those."
        case r.OwnTrap():
            return "You set this trap, so you cannot try it. Its card shows how many it has fooled."
        case r.TriedAlready():
            return "You have had your one try at this trap."
        case r.TrapClosed(trap):
            return warning(
                "That trap has closed.", Button("Review", actions.ShowReview(trap)), SET_BUTTON
            )
    return None
