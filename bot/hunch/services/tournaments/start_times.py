"""Start times, as hosts type them and as they repeat.

dateparser finds a date in almost anything, so it reads only dates that name their month, and
its answer is checked. Everything else must fit a small grammar.
"""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import Enum, auto
from zoneinfo import ZoneInfo

from hunch.services.core.calendar import DAY
from hunch.services.core.refusals import Refusal

MAX_LENGTH = 100
MAX_DAYS_AHEAD = 365

_SECONDS = {"s": 1, "m": 60, "h": 3_600, "d": DAY, "w": 7 * DAY}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_STAMP = re.compile(r"<t:(-?\d+)(?::[tdfrs])?>")
_SPAN = re.compile(
    r"(\d+(?:\.\d+)?|half an? |an? ) ?"
    r"(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)(?![a-z])"
)
_DELAY = re.compile(
    rf"(?:in )?(?P<spans>(?:{_SPAN.pattern} ?(?:and )?)+)(?:from now|(?P<ago>ago))?"
)
_CLOCK = re.compile(
    r"(?<![\w:./-])(?:(?P<word>noon|midday|midnight)|(?P<hour>\d\d?)(?=:|(?:\.\d\d)? ?[ap]\.?m)"
    r"(?:[:.](?P<minute>\d\d)(?::00)?)?(?: ?(?P<half>[ap])\.?m\.?)?)(?!\S)"
)
_ISO = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
_NUMERIC = re.compile(r"(\d\d?)[-/.](\d\d?)(?:[-/.](\d{4}))?")
_WRITTEN = re.compile(r"(\d\d? [a-z]{3,9}|[a-z]{3,9} \d\d?)(?: (\d{4}))?")


class StartFault(Enum):
    UNCLEAR = auto()
    NO_TIME_OF_DAY = auto()
    AMBIGUOUS = auto()
    SKIPPED = auto()
    PAST = auto()
    TOO_FAR = auto()


@dataclass
class BadStart(Refusal):
    text: str
    fault: StartFault


@dataclass
class _Unreadable(Exception):
    fault: StartFault


def parse_start(text: str, zone: str, now: int) -> int:
    """Unix seconds. `7:00` is on the 24-hour clock, and `in 2 days` is 48 hours."""
    if len(text) > MAX_LENGTH:
        raise BadStart(text, StartFault.UNCLEAR)
    local = datetime.fromtimestamp(now, ZoneInfo(zone))
    try:
        start = _read(" ".join(text.lower().replace(", ", " ").split()), local)
    except _Unreadable as error:
        raise BadStart(text, error.fault) from None
    if start <= now:
        raise BadStart(text, StartFault.PAST)
    if start > now + MAX_DAYS_AHEAD * DAY:
        raise BadStart(text, StartFault.TOO_FAR)
    return start


def next_start(anchor: int, zone: str, every_days: int, after: int) -> int:
    """The first of the series later than `after`, at the anchor's local time of day.

    A skipped time moves forward for that day alone. One that happens twice is taken once.
    """
    if anchor > after:
        return anchor
    first = datetime.fromtimestamp(anchor, ZoneInfo(zone))
    # Counting from a day early allows for any clock change in between.
    repeats = max(1, (after - anchor - DAY) // (every_days * DAY))
    while (start := int((first + timedelta(days=repeats * every_days)).timestamp())) <= after:
        repeats += 1
    return start


def _read(words: str, now: datetime) -> int:
    if stamp := _STAMP.fullmatch(words):
        return int(stamp[1])
    if delay := _DELAY.fullmatch(words):
        seconds = sum(_seconds(*span) for span in _SPAN.findall(delay["spans"]))
        return int(now.timestamp()) + (-seconds if delay["ago"] else seconds)
    words = re.sub(r"(?<=\d)t(?=\d\d:)", " ", words)
    words = re.sub(r"\b(?:at|on|the|of|this)\b|(?<=\d)(?:st|nd|rd|th)\b", "", words)
    clock = _CLOCK.search(words)
    rest = _CLOCK.sub("", words, count=1).split()
    if clock is None:
        raise _Unreadable(_without_clock(rest, now))
    at = _time(clock)
    # "Friday midnight" may begin the day or end it, and "tonight 7:00" hardly means 07:00.
    if (clock["word"] == "midnight" and rest) or ("tonight" in rest and at.hour < 12):
        raise _Unreadable(StartFault.AMBIGUOUS)
    start = datetime.combine(_day(rest, at, now), at, now.tzinfo)
    # The two folds differ only in a clock change, and come in reverse order in a gap.
    first, second = start.timestamp(), start.replace(fold=1).timestamp()
    if first != second:
        raise _Unreadable(StartFault.AMBIGUOUS if first < second else StartFault.SKIPPED)
    return int(first)


def _seconds(amount: str, unit: str) -> int:
    count = 0.5 if amount.startswith("half") else 1 if amount.startswith("a") else float(amount)
    return round(count * _SECONDS[unit[0]])


def _time(clock: re.Match[str]) -> time:
    if clock["word"]:
        return time(0 if clock["word"] == "midnight" else 12)
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    if minute > 59 or hour not in (range(1, 13) if clock["half"] else range(24)):
        raise _Unreadable(StartFault.UNCLEAR)
    return time(hour % 12 + 12 * (clock["half"] == "p") if clock["half"] else hour, minute)


def _without_clock(words: list[str], now: datetime) -> StartFault:
    """Tells a day alone from a day with a bare hour, and both from nonsense."""
    if not words:
        return StartFault.UNCLEAR
    try:
        _day(words, time.max, now)
    except _Unreadable as error:
        if not re.fullmatch(r"\d\d?", words[-1]):
            return error.fault
        _day(words[:-1], time.max, now)
        return StartFault.AMBIGUOUS
    return StartFault.NO_TIME_OF_DAY


def _day(words: list[str], at: time, now: datetime) -> date:
    today, gone = now.date(), at <= now.time()
    match words:
        case []:
            return today + timedelta(days=gone)
        case ["today" | "tonight"]:
            return today
        case ["tomorrow"]:
            return today + timedelta(days=1)
        case ["yesterday"]:
            return today - timedelta(days=1)
        case ["in", days, "day" | "days"] if re.fullmatch(r"\d{1,4}", days):
            return today + timedelta(days=int(days))
        case ["next", name] if _weekday(name) is not None:
            # To some it is the coming one, and to others the one after.
            raise _Unreadable(StartFault.AMBIGUOUS)
    weekday = _weekday(words[0])
    if weekday is None:
        return _date(" ".join(words), today)
    if len(words) == 1:
        return today + timedelta(days=(weekday - today.weekday()) % 7 or 7 * gone)
    day = _date(" ".join(words[1:]), today)
    if day.weekday() != weekday:
        raise _Unreadable(StartFault.AMBIGUOUS)
    return day


def _weekday(word: str) -> int | None:
    named = (n for n, name in enumerate(_WEEKDAYS) if len(word) > 2 and name.startswith(word))
    return next(named, None)


def _date(words: str, today: date) -> date:
    if found := _ISO.fullmatch(words):
        year, month, day = found[1], int(found[2]), int(found[3])
    elif found := _NUMERIC.fullmatch(words):
        year, (month, day) = found[3], sorted((int(found[1]), int(found[2])))
        if 0 < month < day <= 12:
            raise _Unreadable(StartFault.AMBIGUOUS)
    elif found := _WRITTEN.fullmatch(words):
        year, (month, day) = found[2], _month_and_day(found[1])
    else:
        raise _Unreadable(StartFault.UNCLEAR)
    coming = today.year + ((month, day) < (today.month, today.day))
    try:
        return date(int(year or coming), month, day)
    except ValueError:
        raise _Unreadable(StartFault.UNCLEAR) from None


def _month_and_day(words: str) -> tuple[int, int]:
    from dateparser.date import DateDataParser

    # Every date exists in a leap year. Naming a zone keeps the machine's own out of it.
    parser = DateDataParser(
        languages=["en"],
        settings={"PARSERS": ["absolute-time"], "STRICT_PARSING": True, "TIMEZONE": "UTC"},
    )
    digits, name = sorted(words.split())
    read = parser.get_date_data(f"{name} {digits} 2000").date_obj
    if read is None or (read.year, read.day) != (2000, int(digits)):
        raise _Unreadable(StartFault.UNCLEAR)
    return read.month, read.day
