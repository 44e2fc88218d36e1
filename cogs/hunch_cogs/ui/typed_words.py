"""What members may type in their own language, beside the English that the parsers know.

The translation of each is a list of spellings with commas between them.
"""

from hunch_cogs.ui.translation import pgettext


def article() -> list[str]:
    return [
        # Translators: Spellings, with commas between. Case and accents are ignored. Repeat the
        # English where there is no such word. Every form of "one", as in "in one hour".
        pgettext("typed", "one"),
    ]


def joining() -> list[str]:
    return [
        # Translators: Spellings, with commas between.
        pgettext("typed", "and"),
    ]


def ordinal() -> list[str]:
    return [
        # Translators: Spellings, with commas between. The letters after the digits of an ordinal
        # or a day of the month, as in "5th".
        pgettext("typed", "th"),
    ]


def amounts() -> list[str]:
    return [
        # Translators: Spellings, with commas between.
        pgettext("typed", "hundred"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "thousand"),
        # Translators: Spellings, with commas between. Before a large number, as in "half a
        # million".
        pgettext("typed", "half a"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "all"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "half"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "a third"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "a quarter"),
        # Translators: Spellings, with commas between. As in "half of my coins".
        pgettext("typed", "of my"),
        # Translators: Spellings, with commas between. The largest stake that is allowed.
        pgettext("typed", "max"),
    ]


def percent() -> list[str]:
    return [
        # Translators: Spellings, with commas between.
        pgettext("typed", "percent"),
    ]


def coins() -> list[str]:
    return [
        # Translators: Spellings, with commas between.
        pgettext("typed", "coins"),
    ]


def choosing() -> list[str]:
    return [
        # Translators: Spellings, with commas between. No twists, no lies or no limit. List every
        # word that a card or a description says to type.
        pgettext("typed", "none"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "all"),
    ]


def lists() -> list[str]:
    return [
        # Translators: Spellings, with commas between.
        pgettext("typed", "no limit"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "winner takes all"),
        # Translators: Spellings, with commas between. As in "1st place".
        pgettext("typed", "place"),
        # Translators: Spellings, with commas between. As in "hints 2 and 5", with any article
        # that may come before it.
        pgettext("typed", "hints"),
    ]


def times() -> list[str]:
    return [
        # Translators: Spellings, with commas between.
        pgettext("typed", "now"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "today"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "tomorrow"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "day after tomorrow"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "yesterday"),
        # Translators: Spellings, with commas between. As in "this Friday" and "this evening".
        pgettext("typed", "this"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "this morning"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "this afternoon"),
        # Translators: Spellings, with commas between. As in "next Friday". It may come before or
        # after the day.
        pgettext("typed", "next"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "last"),
        # Translators: Spellings, with commas between. Until noon.
        pgettext("typed", "morning"),
        # Translators: Spellings, with commas between. From 12:00 to 19:59. List a word under each
        # part of the day that it covers.
        pgettext("typed", "afternoon"),
        # Translators: Spellings, with commas between. From 15:00 to midnight.
        pgettext("typed", "evening"),
        # Translators: Spellings, with commas between. From 16:00 to 05:59.
        pgettext("typed", "night"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "noon"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "midnight"),
        # Translators: Spellings, with commas between. Before a time of day.
        pgettext("typed", "at"),
        # Translators: Spellings, with commas between. After the hour of a time of day.
        pgettext("typed", "oclock"),
        # Translators: Spellings, with commas between. Articles and other small words that add
        # nothing to a date, as in "on the 5th of May".
        pgettext("typed", "the"),
        # Translators: Spellings, with commas between. As in "5th of May".
        pgettext("typed", "of"),
        # Translators: Spellings, with commas between. Before a delay, as in "in 2 hours", or a
        # place, as in "8pm in London".
        pgettext("typed", "in"),
        # Translators: Spellings, with commas between. After a delay, as in "2 hours later".
        pgettext("typed", "later"),
        # Translators: Spellings, with commas between. Before the hour. Leave out a word that
        # counts towards the next hour, as the German "halb" does.
        pgettext("typed", "half past"),
        # Translators: Spellings, with commas between. After the hour: 30 minutes past it.
        pgettext("typed", "and a half"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "a quarter of an hour"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "half an hour"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "an hour and a half"),
        # Translators: Spellings, with commas between. The unit of time. Its plain singular and
        # plural are known already, as are the next five.
        pgettext("typed", "second"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "minute"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "hour"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "day"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "week"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "month"),
        # Translators: Spellings, with commas between. As in "every Friday" and "every day".
        pgettext("typed", "every"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "daily"),
        # Translators: Spellings, with commas between.
        pgettext("typed", "weekly"),
        # Translators: Spellings, with commas between. As in "Friday 20:00, then weekly".
        pgettext("typed", "then"),
    ]
