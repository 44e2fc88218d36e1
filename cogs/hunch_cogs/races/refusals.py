"""Say why a request about a race was turned down."""

from hunch.services.games.modes.race import CannotLeaveRace, CoolingDown, RaceElsewhere
from hunch.services.races.racing import NoRace, RaceRunning
from hunch_cogs.ui import words
from hunch_cogs.ui.translation import _


def cause(error: Exception) -> str | None:
    match error:
        case RaceRunning():
            return _("This channel already has a race. `/race stop` ends it.")
        case NoRace():
            return _("This channel has no race.")
        case CannotLeaveRace():
            return _("A race is everyone's, so it cannot be given up. Just stop guessing.")
        case CoolingDown(until):
            return _("Not so fast: you can guess again from {time}.", time=words.at_time(until))
        case RaceElsewhere(channel):
            return _("That race takes guesses only in {channel}.", channel=f"<#{channel}>")
    return None
