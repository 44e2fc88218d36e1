"""Combine the time of day, the day and the zone in a start into the moments that it may mean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from hunch.services.core.parsing.times.clocks import TimeOfDay, clocks
from hunch.services.core.parsing.times.days import Days, Form, read_days
from hunch.services.core.parsing.times.english import FILLER, PARTS_OF_DAY
from hunch.services.core.parsing.times.faults import StartFault, Unreadable
from hunch.services.core.parsing.times.zones import clocks_meant, named_zones, without_offset
from hunch.services.core.parsing.vocabulary import Vocabulary

# Without am or pm, "7:30" is in doubt. Beside a date "10:00" is not, nor is any time in ISO form.
_HIGHEST_DOUBTFUL_HOUR = {Form.DATE: 9, Form.ISO_DATE: 0}
# "20.12" may be a date, where "20.10" is a round time.
_DATE_OR_TIME = re.compile(r"\d\d?\.(?!00|05|10)(?:0\d|1[12])")


@dataclass(frozen=True)
class Instant:
    at: int
    zone: tzinfo
    is_skipped: bool


def moments(words: str, zone: str, now: datetime, vocabulary: Vocabulary) -> list[Instant]:
    """List every reading, whether or not it is still to come."""
    day_first = vocabulary.day_first
    words, offset = without_offset(words)
    part = next((word for word in words.split() if word in PARTS_OF_DAY), None)
    words = " ".join(word for word in words.split() if word != part)
    if _DATE_OR_TIME.fullmatch(words):
        raise Unreadable(StartFault.AMBIGUOUS)
    fault = StartFault.UNCLEAR
    for clock in clocks(words, now.year):
        for rest, zones in _days_and_zones(clock, offset, zone, now, vocabulary):
            try:
                return [
                    each for tz in zones for each in _in_zone(clock, part, rest, tz, now, day_first)
                ]
            except Unreadable as error:
                fault = error.fault if fault is StartFault.UNCLEAR else fault
    if fault is StartFault.UNCLEAR and (words or part) and not re.fullmatch(r"\d\d\.\d\d", words):
        read_days(_meaningful(words), now.date(), day_first)
        fault = StartFault.NO_TIME_OF_DAY
    raise Unreadable(fault)


def _meaningful(words: str) -> list[str]:
    return [word for word in words.split() if word not in FILLER]


def _days_and_zones(
    clock: TimeOfDay, offset: tzinfo | None, zone: str, now: datetime, vocabulary: Vocabulary
) -> Iterator[tuple[list[str], list[tzinfo]]]:
    """Yield each way to divide the words around the clock into a day and a zone."""
    before, after = _meaningful(clock.before), _meaningful(clock.after)
    assert now.tzinfo is not None
    yield before + after, [offset or now.tzinfo]
    if offset is None:
        for name, found, rest in named_zones(after, zone, vocabulary.language):
            try:
                dates = read_days(before + rest, now.date(), vocabulary.day_first).readings[0]
            except Unreadable:
                continue
            day = next((day for day in dates if day >= now.date()), dates[-1])
            yield (
                before + rest,
                clocks_meant(name, found, datetime.combine(day, time(12))),
            )


def _in_zone(
    clock: TimeOfDay,
    part: str | None,
    words: list[str],
    zone: tzinfo,
    now: datetime,
    day_first: bool,
) -> Iterator[Instant]:
    days = read_days(words, now.astimezone(zone).date(), day_first)
    if days.form is Form.RELATIVE:
        # "Tomorrow" may be the host's, where the named zone is on another date.
        days = Days(days.form, days.readings + read_days(words, now.date(), day_first).readings)
    # "20" may be minutes, and "friday 18" the 18th.
    if clock.is_bare and not 0 < clock.hour <= 12 and days.form in (Form.UNSAID, Form.WEEKDAY):
        raise Unreadable(StartFault.AMBIGUOUS)
    doubtful = 11 if clock.is_bare else _HIGHEST_DOUBTFUL_HOUR.get(days.form, 11)
    times = clock.times(part, doubtful)
    if part and days.form is not Form.UNSAID:
        # "Friday night at 1" is early on Saturday to most, and early on Friday to some.
        times += [at - timedelta(days=1) for at in times if at.days]
    for dates in days.readings:
        for at in times:
            yield from _first_to_come(dates, at, zone, int(now.timestamp()))


def _first_to_come(dates: list[date], at: timedelta, zone: tzinfo, now: int) -> list[Instant]:
    for day in dates:
        try:
            local = datetime.combine(day, time(), zone) + at
        except OverflowError:
            raise Unreadable(StartFault.UNCLEAR) from None
        # The two folds differ only in a clock change, and come in reverse order in a gap.
        first, second = int(local.timestamp()), int(local.replace(fold=1).timestamp())
        if max(first, second) > now:
            break
    return [Instant(each, zone, first > second) for each in {first, second}]
