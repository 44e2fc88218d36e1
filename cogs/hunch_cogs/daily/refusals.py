"""The wording of the daily's refusals."""

from hunch.services.daily import refusals as r
from hunch_cogs.daily.actions import OpenDaily
from hunch_cogs.daily.strip_cards import title, todays_button
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import play_button
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _, ngettext


def cause(error: Exception) -> str | Card | None:
    match error:
        case r.DailyClosed():
            return warning(
                _("That daily has closed. Each one is open for two days."), todays_button()
            )
        case r.TryUsed(next_at):
            return warning(
                _(
                    "You have had your try at this daily. The next one opens at {time}.",
                    time=words.at_time(next_at),
                ),
                play_button(),
            )
        case r.NotFinished(day):
            return warning(
                _(
                    "That would give the answer away. Finish {daily} to see it, or wait until it"
                    " closes.",
                    daily=title(day),
                ),
                Button(_("Play it"), OpenDaily(day), primary=True),
            )
        case r.NothingToCompare():
            return warning(_("I have no games to compare for that day."), todays_button())
        case r.NoRecap():
            return _("This server has no morning recap. An admin can turn it on with `/setup`.")
        case r.PingsFull(most):
            return ngettext(
                "The recap can ping {n} member, and its list is full. Try another day.",
                "The recap can ping {n} members, and its list is full. Try another day.",
                most,
            )
    return None
