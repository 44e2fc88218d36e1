"""Days played in a row, in words. 📅 is for playing, and 🔥 for winning."""

from hunch.services.core.types import DayCounted
from hunch.services.streaks import DaysPlayed
from hunch_cogs.ui import words

_ANY_GAME = "Any game counts, won or lost."


def first_of_the_day(day: DayCounted | None) -> str | None:
    if day is None:
        return None
    return words.lines(
        own_line(day.days) if day.days > 1 else "📅 You played today. A streak starts here.",
        _frozen(day.freezes_used),
        words.small(_ANY_GAME, server_line(day.server_days)),
    )


def at_home(played: DaysPlayed) -> str:
    own = own_line(played.days)
    return words.lines(own, words.small(own and _ANY_GAME, server_line(played.server_days)))


def own_line(days: int) -> str | None:
    if days == 1:
        return "📅 Your streak is **1 day** played."
    return f"📅 You have played **{days:,} days** in a row." if days else None


def server_line(days: int) -> str | None:
    return f"This server has played {days:,} days in a row." if days > 1 else None


def _frozen(used: int) -> str | None:
    if used == 1:
        return "🧊 A freeze covered your day off."
    return f"🧊 Freezes covered your {used:,} days off." if used else None
