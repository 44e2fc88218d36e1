"""Why a request about settings or rules was turned down, in words."""

from hunch.services.servers import refusals as r
from hunch_cogs.ui import words


def cause(error: Exception) -> str | None:
    match error:
        case r.WrongChannel(allowed):
            return f"Games cannot start here. Play in {words.channels(allowed)}."
        case r.PresetWithRange(preset):
            return (
                f"{preset.capitalize()} has its own range and attempts. Leave out"
                " `low`, `high` and `attempts`, or leave out the difficulty."
            )
        case r.CustomWithoutRange():
            return "A custom range needs `high`. `low` is 1 unless you give it."
        case r.UnknownTimeZone(text) | r.WhichTimeZone(text):
            return (
                f"“{words.plain(text)}” is not one time zone that I know. Type your country or a"
                " large city, and pick from the list, such as `Asia/Kolkata`."
            )
        case r.NotListed(channel):
            return (
                f"<#{channel}> is not on the list of play channels. To keep games out of it,"
                " list the channels where they belong with `allow_channel`."
            )
        case r.TooManyPlayChannels(limit):
            return f"There can be at most {limit:,} play channels. Remove one first."
        case r.PartyGamesOff():
            return "An admin has turned parties and traps off in this channel."
    return None
