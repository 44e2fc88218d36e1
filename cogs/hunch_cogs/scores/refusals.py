"""The wording of refusals about scores."""

from hunch.services.scores import refusals as r
from hunch_cogs.scores.leaderboard_cards import THIS_WEEK
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _, ngettext


def cause(error: Exception) -> str | Card | None:
    match error:
        case r.NoSuchBoardHere():
            return warning(
                _("A chat has no coins, races or seasons, so there is no such board here."),
                Button(_("Scores"), THIS_WEEK, primary=True),
            )
        case r.NoSuchSeason(current):
            return _("There is no such season yet: this is season {season}.", season=str(current))
        case r.SeasonOver(season):
            return _("Season {season} has ended already.", season=str(season))
        case r.SharedEnough(most, until):
            return ngettext(
                "You have shared {n} card today, which is the most. You can share again from"
                " {time}.",
                "You have shared {n} cards today, which is the most. You can share again from"
                " {time}.",
                most,
                time=words.at_time(until),
            )
    return None
