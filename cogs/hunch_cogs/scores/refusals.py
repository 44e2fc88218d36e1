"""Why a request about a season was turned down, in words."""

from hunch.services.scores import refusals as r


def cause(error: Exception) -> str | None:
    match error:
        case r.NoSuchSeason(current):
            return f"There is no such season yet: this is season {current}."
        case r.SeasonOver(season):
            return f"Season {season} has ended already."
    return None
