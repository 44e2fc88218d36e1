"""The words for days played in a row, which is the one streak that cards show."""

from hunch.services.core.types import DayCounted
from hunch.services.streaks import DaysPlayed
from hunch_cogs.ui import words
from hunch_cogs.ui.translation import Message, _, ngettext

_ANY_GAME = Message("Any game counts, won or lost.")


def first_of_the_day(day: DayCounted | None) -> str | None:
    if day is None:
        return None
    return words.lines(
        own_line(day.days)
        if day.days > 1
        else "📅 " + _("You played today. A streak starts here."),
        _frozen(day.freezes_used),
        words.small(_ANY_GAME(), server_line(day.server_days)),
    )


def at_home(played: DaysPlayed) -> str:
    own = own_line(played.days)
    return words.lines(own, words.small(own and _ANY_GAME(), server_line(played.server_days)))


def own_line(days: int) -> str | None:
    said = ngettext(
        "Your streak is **{n} day** played.", "You have played **{n} days** in a row.", days
    )
    return f"📅 {said}" if days else None


def server_line(days: int) -> str | None:
    return (
        ngettext(
            "Hunch has been played here {n} day in a row.",
            "Hunch has been played here {n} days in a row.",
            days,
        )
        if days > 1
        else None
    )


def _frozen(used: int) -> str | None:
    said = ngettext("A freeze covered your day off.", "Freezes covered your {n} days off.", used)
    return f"🧊 {said}" if used else None
