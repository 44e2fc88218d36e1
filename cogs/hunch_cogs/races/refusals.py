"""Say why a request about a race was turned down."""

from hunch.services.games.modes.race import (
    CannotLeaveRace,
    CoolingDown,
    GuessedBeforeDeleting,
    NotStarted,
    OutOfGuesses,
    RaceElsewhere,
)
from hunch.services.races.giveaways import NoFinishedGiveaway, NotAWinner, OwnGain
from hunch.services.races.racing import BadTitle, NoRace, RaceRunning
from hunch_cogs.ui import words
from hunch_cogs.ui.translation import _, ngettext


def cause(error: Exception) -> str | None:
    match error:
        case RaceRunning(channel):
            return _(
                "{channel} already has a race. Use another channel, or end it there with"
                " `/race stop`.",
                channel=f"<#{channel}>",
            )
        case BadTitle(longest):
            return _("A title needs from 1 to {longest} visible characters.", longest=longest)
        case NoRace():
            return _("This channel has no race.")
        case CannotLeaveRace():
            return _("A race is everyone's, so it cannot be given up. Just stop guessing.")
        case CoolingDown(until):
            return _("Not so fast: you can guess again from {time}.", time=words.at_time(until))
        case RaceElsewhere(channel):
            return _("That race takes guesses only in {channel}.", channel=f"<#{channel}>")
        case NotStarted(starts_at):
            return _("Guessing starts on {time}.", time=words.on_date(starts_at))
        case OutOfGuesses(limit):
            return ngettext(
                "Each player has {n} guess here, and you have made yours.",
                "Each player has {n} guesses here, and you have made all of yours.",
                limit,
            )
        case GuessedBeforeDeleting():
            return _("You guessed here before you deleted your data, so you have no more guesses.")
        case NoFinishedGiveaway(game):
            return _("Game {game} is not a giveaway, or it has not ended yet.", game=str(game))
        case NotAWinner(player, None):
            return _("{member} is not a winner of any giveaway.", member=f"<@{player}>")
        case NotAWinner(player, game):
            return _(
                "{member} is not a giveaway's winner in game {game}.",
                member=f"<@{player}>",
                game=str(game),
            )
        case OwnGain():
            return _("You would move up yourself, so another admin must pass this winner over.")
    return None
