"""List the English words of start times, and rewrite other spellings into them."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from babel import Locale

from hunch.services.core.calendar import DAY
from hunch.services.core.parsing.typed_text import plain, unpunctuated
from hunch.services.core.parsing.vocabulary import Glossary

_LANGUAGE = "en"


def either(words: Iterable[str]) -> str:
    """Make a pattern for any of the words, which tries the longest first."""
    return "|".join(sorted(map(re.escape, words), key=len, reverse=True))


NOW = ("now", "right now", "right away", "immediately", "asap")
MONTH = 30 * DAY
"""This only identifies the unit. A delay in months follows the calendar."""
UNITS = {
    word: seconds
    for seconds, words in {
        1: ("s", "sec", "secs", "second", "seconds"),
        60: ("m", "mn", "min", "mins", "minute", "minutes"),
        3_600: ("h", "hr", "hrs", "hour", "hours"),
        DAY: ("d", "day", "days"),
        7 * DAY: ("w", "wk", "wks", "week", "weeks"),
        14 * DAY: ("fortnight",),
        MONTH: ("mo", "mos", "month", "months"),
        365 * DAY: ("y", "yr", "yrs", "year", "years"),
    }.items()
    for word in words
}
DAYS_AHEAD = {"yesterday": -1, "today": 0, "tomorrow": 1, "day after tomorrow": 2, "next week": 7}
FIRST_WAKING_HOUR = 6
"""A lower number, as in `2h`, is read as a delay and not as a time of day."""
NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}
PARTS_OF_DAY = {
    "morning": range(12),
    "afternoon": range(12, 20),
    "evening": range(15, 25),
    "night": range(16, 30),
}
"""Each part of the day may hold these hours. Those from 24 up are after its midnight."""
REPEATS = {"daily": 1, "weekly": 7}
OTHER_REPEATS = ("every", "monthly", "yearly", "hourly", "fortnightly", "biweekly", "weekdays",
                 "weekends")  # fmt: skip
FILLER = ("at", "on", "the", "of", "this", "coming", "upcoming", "sharp", "-")
NOT_ZONES = ("christmas", "easter", "reunion", "réunion")
"""In a start these are occasions, though each is also an island with a time zone."""

_UNIT = rf"(?:{either(UNITS)})\b"
_PART = either(PARTS_OF_DAY)
_REWRITES = [
    (re.compile(pattern), standard)
    for pattern, standard in {
        r"@": " at ",
        r"(?<!\d),|,(?!\d)|,(?=\d\d?(?::| ?[ap]m)|\d{4})|[()]": " ",
        r"(?<![a-z])([ap])\. ?m\b\.?": r"\1m",
        r"(?<=[a-z])\.": " ",
        r"(?<=\d)t(?=\d\d:)": " ",
        r"(?<=\d)z\b": " utc",
        r"\b(?:start(?:s|ing)?|beginning)(?: from)?\b|\b(?:about|around|then)\b": " ",
        r"\b(?:tmrw?|tmw|tomm?orr?ow)\b": "tomorrow",
        r"\b(?:tonight|tonite)\b": "today night",
        r"\blater today\b": "today",
        rf"\bthis ({_PART})\b": r"today \1",
        rf"\bin the ({_PART})\b": r"\1",
        r"\beach\b": "every",
        rf"\bevery ({_PART})\b": r"daily \1",
        r"\bevery ?day\b": "daily",
        r"\bevery week\b": "weekly",
        r" ?o'? ?clock\b": " oclock",
        r"\bhalf past (\d\d?)": r"\1:30",
        r"\b(?:a )?quarter (?:of an )?hour\b": "15 min",
        rf"\b(\d+) and a half (?={_UNIT})": r"\1.5 ",
        rf"\b(?:a )?half(?: an?)? (?={_UNIT})": "0.5 ",
        rf"\ban? (?={_UNIT})": "1 ",
        rf"(?<![\d.])(\d+) ?({_UNIT}) and a half\b": r"\1.5 \2",
    }.items()
]
_NUMBER_WORDS = Glossary(numbers_in=_LANGUAGE)


def standard(text: str) -> str:
    """Rewrite English text in the few forms that the readers know, with numbers in digits."""
    words = _NUMBER_WORDS.readings(unpunctuated(plain(text)))[0]
    for pattern, replacement in _REWRITES:
        words = " ".join(pattern.sub(replacement, words).split())
    return words


@cache
def weekdays() -> dict[str, int]:
    """Map each name of a weekday to its number. Monday is 0."""
    return _shortened(Locale(_LANGUAGE).days["format"]["wide"])


@cache
def months() -> dict[str, int]:
    return _shortened(Locale(_LANGUAGE).months["format"]["wide"])


def _shortened(names: Mapping[int, str]) -> dict[str, int]:
    """Map each name, and each beginning of it with three letters or more, to its number."""
    return {
        name.lower()[:length]: number
        for number, name in names.items()
        for length in range(3, len(name) + 1)
    }
