"""Read the time of day in a start: `8pm`, `19h30`, `half past 7`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from hunch.services.core.parsing.times.english import (
    FIRST_WAKING_HOUR,
    NAMED_HOURS,
    PARTS_OF_DAY,
    either,
    months,
)
from hunch.services.core.parsing.times.faults import StartFault, Unreadable

_HOUR = r"(?P<hour>\d\d?)"
_MINUTE = r"(?P<minute>\d\d)"
_SECOND = r"(?::(?P<second>[0-5]\d)(?:\.\d+)?)?"
_HALF = r"(?: oclock)? ?(?P<half>[ap])m?"
_MARK = r" ?(?P<mark>h|hrs?|hours?)"


def _forms(*patterns: str) -> list[re.Pattern[str]]:
    return [re.compile(rf"(?<!\S)(?:{pattern})(?!\S)") for pattern in patterns]


_CERTAIN = _forms(
    rf"(?:12(?::00)? ?(?:[ap]m )?)?(?P<word>{either(NAMED_HOURS)})",
    # After a space, up to 12 is an hour that follows a date: "dec 7 10pm".
    rf"{_HOUR} (?P<minute>00|1[3-9]|[2-5]\d){_HALF}",
    rf"(?P<hour>\d\d??)(?:[:.]?{_MINUTE}{_SECOND})?{_HALF}",
    rf"{_HOUR}(?P<mark>h| h ){_MINUTE}(?:min)?",
    rf"(?P<hour>\d\d??)(?:[:.]?{_MINUTE})?{_MARK}",
    rf"{_HOUR}:{_MINUTE}{_SECOND}(?: oclock)?",
    rf"{_HOUR} oclock",
)
_POSSIBLE = _forms(
    rf"{_HOUR}\.{_MINUTE}",
    rf"(?P<hour>\d\d)(?P<mark>){_MINUTE}",
    rf"(?<=at )(?P<hour>\d){_MINUTE}",
    rf"(?P<bare>){_HOUR}",
)


@dataclass(frozen=True)
class TimeOfDay:
    """A time of day as typed, and the words around it."""

    before: str
    after: str
    hour: int
    past_the_hour: timedelta
    half: str | None
    """It is `a` for am, `p` for pm, or None if neither was typed."""
    is_24_hour: bool
    is_midnight: bool
    is_bare: bool
    """It is true for a number alone, with nothing to mark it as a time."""

    def times(self, part_of_day: str | None, highest_doubtful_hour: int) -> list[timedelta]:
        """List each time that it may mean, counted from the midnight that begins the day."""
        if self.half:
            hours = [self.hour % 12 + 12 * (self.half == "p")]
        elif 1 <= self.hour <= (12 if part_of_day else highest_doubtful_hour) and (
            part_of_day or not self.is_24_hour
        ):
            hours = [self.hour % 12, self.hour % 12 + 12]
        else:
            hours = [self.hour]
        if part_of_day:
            both_days = (hour + day for hour in hours for day in (0, 24))
            hours = [hour for hour in both_days if hour in PARTS_OF_DAY[part_of_day]]
            if not hours:
                raise Unreadable(StartFault.AMBIGUOUS)
        elif self.is_midnight:
            # "Friday midnight" may begin the day or end it.
            hours = [0, 24]
        return [timedelta(hours=hour) + self.past_the_hour for hour in hours]


def clocks(words: str, this_year: int) -> Iterator[TimeOfDay]:
    """Yield the time of day if its form leaves no doubt, or else each number that could be it."""
    for form in _CERTAIN:
        if found := form.search(words):
            if clock := _clock(found):
                yield clock
            return
    for form in _POSSIBLE:
        for found in reversed(list(form.finditer(words))):
            clock = _clock(found)
            is_year = found[0].isdigit() and abs(int(found[0]) - this_year) <= 1
            if clock is None or (is_year and not clock.before.endswith("at ")):
                continue
            if not (clock.is_bare and next(iter(clock.after.split()), "") in months()):
                yield clock


def _clock(found: re.Match[str]) -> TimeOfDay | None:
    parts = found.groupdict()
    word, half, digits = parts.get("word"), parts.get("half"), parts.get("hour") or ""
    hour, minute = NAMED_HOURS[word] if word else int(digits), int(parts.get("minute") or 0)
    if minute > 59 or (hour, minute) > (24, 0):
        return None
    # "19:30pm" only says the same thing twice.
    if half and not (1 <= hour <= 12 or (half == "p" and 12 < hour < 24 and parts["minute"])):
        return None
    mark = parts.get("mark")
    if mark in ("hour", "hours") and not parts["minute"]:
        return None
    is_marked = mark is not None and hour >= FIRST_WAKING_HOUR
    before = found.string[: found.start()]
    return TimeOfDay(
        before=before,
        after=found.string[found.end() :],
        hour=hour,
        past_the_hour=timedelta(minutes=minute, seconds=int(parts.get("second") or 0)),
        half=half,
        is_24_hour=bool(word) or is_marked or digits.startswith("0"),
        is_midnight=word is not None and hour == 0,
        is_bare="bare" in parts and not before.endswith("at "),
    )
