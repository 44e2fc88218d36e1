"""Why a request about scores was turned down, in words."""

from hunch.services.scores import refusals as r
from hunch_cogs.ui import words


def cause(error: Exception) -> str | None:
    match error:
        case r.NoSuchSeason(current):
            return f"There is no such season yet: this is season {current}."
        case r.SeasonOver(season):
            return f"Season {season} has ended already."
        case r.SharedEnough(most, until):
            return (
                f"You have shared {most} cards today, which is the most."
                f" You can share again {words.relative(until)}."
            )
    return None
