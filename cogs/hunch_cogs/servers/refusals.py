"""The wording of refusals about settings and rules."""

from hunch.services.core.parsing.times.time_zones import UnknownTimeZone, WhichTimeZone
from hunch.services.servers import refusals as r
from hunch_cogs.ui import names, words
from hunch_cogs.ui.translation import _, ngettext


def cause(error: Exception) -> str | None:
    match error:
        case r.WrongChannel(allowed):
            return _(
                "Games cannot start here. Play in {channels}.", channels=words.channels(allowed)
            )
        case r.PresetWithRange(preset):
            return _(
                "{difficulty} has its own range and attempts. Leave out `low`, `high` and"
                " `attempts`, or leave out the difficulty.",
                difficulty=names.difficulty(preset),
            )
        case r.CustomWithoutRange():
            return _("A custom range needs `high`. `low` is 1 unless you give it.")
        case UnknownTimeZone(text) | WhichTimeZone(text):
            return _(
                "“{text}” is not one time zone that I know. Try your country or a large city.",
                text=words.plain(text),
            )
        case r.NotListed(channel):
            return _(
                "{channel} is not on the list of play channels. To keep games out of it, list"
                " the channels where they belong with `allow_channel`.",
                channel=f"<#{channel}>",
            )
        case r.TooManyPlayChannels(limit):
            return ngettext(
                "There can be at most {n} play channel. Remove one first.",
                "There can be at most {n} play channels. Remove one first.",
                limit,
            )
        case r.TooManyChannelLanguages(limit):
            return ngettext(
                "At most {n} channel can have a language of its own. Take one back first, with"
                " `/settings language_reset`.",
                "At most {n} channels can have a language of their own. Take one back first,"
                " with `/settings language_reset`.",
                limit,
            )
        case r.NoLanguageGiven():
            return _(
                "Nothing changed, because `language_channel` needs a `language` too. To make a"
                " channel follow the server again, use `language_reset`."
            )
        case r.NoRecapChannel():
            return _(
                "Nothing changed, because the weekly post goes where the recap goes, and there is"
                " no recap. Give a `recap_channel` too."
            )
        case r.PartyGamesOff():
            return _("An admin has turned parties and traps off in this channel.")
    return None
