"""Why a request about a race was turned down, in words."""

from hunch.services.games.modes.race import CannotLeaveRace, CoolingDown, RaceElsewhere
from hunch.services.races import NoRace, RaceRunning
from hunch_cogs.ui import words


def cause(error: Exception) -> str | None:
    match error:
        case RaceRunning():
            return "This channel already has a race. `/race stop` ends it."
        case NoRace():
            return "This channel has no race."
        case CannotLeaveRace():
            return "A race is everyone's, so it cannot be given up. Just stop guessing."
        case CoolingDown(until):
            return f"Not so fast: you can guess again {words.relative(until)}."
        case RaceElsewhere(channel):
            return f"That race takes guesses only in <#{channel}>."
    return None
