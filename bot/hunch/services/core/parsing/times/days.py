"""Read the day in a start: `tomorrow`, `next friday`, `25 Dec`, `03/04`."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto

from hunch.services.core.calendar import DAY
from hunch.services.core.parsing.times.english import DAYS_AHEAD, UNITS, months, weekdays
from hunch.services.core.parsing.times.faults import StartFault, Unreadable

RECENT = timedelta(days=60)
"""A date with no year that is this recently past is taken as a mistake, not as next year's."""

_ORDINAL = r"(?:st|nd|rd|th)"
_COUNTED = re.compile(r"(?:in )?(\d{1,4}) ?([a-z]+)(?: from now| from today| later)?")
_DAY_OF_MONTH = re.compile(rf"(\d\d?){_ORDINAL}")
_YEAR_FIRST = re.compile(r"(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)\.?")
_NUMERIC = re.compile(r"(\d\d?)([-/.])(\d\d?)(?:\2 ?(\d{4})|\2(\d\d)|(\.))?")
_DAY, _MONTH, _YEAR = rf"(?P<day>\d\d?)(?:{_ORDINAL}|\.)?", r"(?P<month>[a-z]+)", r"(?P<year>\d{4})"
_WRITTEN = [
    re.compile(rf"{_DAY}[-/ ]?{_MONTH}(?:[-/ ]?{_YEAR})?"),
    re.compile(rf"{_MONTH}[-/ ]?{_DAY}(?:[-/ ]{_YEAR})?"),
    re.compile(rf"{_YEAR}[-/ ]{_MONTH}[-/ ]{_DAY}"),
]


class Form(Enum):
    UNSAID = auto()
    RELATIVE = auto()
    WEEKDAY = auto()
    DATE = auto()
    ISO_DATE = auto()


@dataclass(frozen=True)
class Days:
    form: Form
    readings: list[list[date]]
    """Each reading lists dates, and means the first on which the time has not yet gone by."""


def read_days(words: list[str], today: date, day_first: bool) -> Days:
    text = " ".join(words)
    if not words:
        # Last night runs into this morning.
        return Days(Form.UNSAID, [_from(today, -1, 0, 1)])
    if text in DAYS_AHEAD:
        return Days(Form.RELATIVE, [_from(today, DAYS_AHEAD[text])])
    if (counted := _COUNTED.fullmatch(text)) and UNITS.get(counted[2]) in (DAY, 7 * DAY):
        return Days(Form.RELATIVE, [_from(today, int(counted[1]) * UNITS[counted[2]] // DAY)])
    name = next((word for word in words if word in weekdays()), None)
    if name is None:
        return _date(text, today, day_first)
    rest = words.copy()
    rest.remove(name)
    return _weekday(weekdays()[name], rest, today, day_first)


def _from(today: date, *days: int) -> list[date]:
    return [today + timedelta(days=count) for count in days]


def _weekday(weekday: int, rest: list[str], today: date, day_first: bool) -> Days:
    ahead = (weekday - today.weekday()) % 7
    match rest:
        case []:
            return Days(Form.WEEKDAY, [_from(today, ahead, ahead + 7)])
        case ["last"]:
            counts = {ahead - 7}
        case ["next"]:
            # To some it is the coming one, and to others the one after.
            counts = {ahead or 7, ahead + 7}
        case ["week"]:
            # "Friday this week" has lost its filler, and "Friday week" is the one after.
            counts = {ahead, ahead + 7}
        case ["next", "week"]:
            # A week begins on Monday or on Sunday.
            counts = {7 + (weekday + s) % 7 - (today.weekday() + s) % 7 for s in (0, 1)}
        case _:
            days = read_days([word for word in rest if word != "next"], today, day_first)
            fitting = [
                [day for day in dates if day.weekday() == weekday] for dates in days.readings
            ]
            if not any(fitting):
                raise Unreadable(StartFault.WRONG_WEEKDAY)
            return Days(days.form, [dates for dates in fitting if dates])
    return Days(Form.WEEKDAY, [_from(today, count) for count in sorted(counts)])


def _date(text: str, today: date, day_first: bool) -> Days:
    if found := _YEAR_FIRST.fullmatch(text):
        return _existing(Form.ISO_DATE, [_dates([int(found[1])], int(found[2]), int(found[3]))])
    if found := _DAY_OF_MONTH.fullmatch(text):
        coming = (divmod(today.year * 12 + today.month - 1 + step, 12) for step in range(3))
        dates = [day for year, month in coming for day in _dates([year], month + 1, int(found[1]))]
        return _existing(Form.DATE, [dates])
    if found := _NUMERIC.fullmatch(text):
        first, second = int(found[1]), int(found[3])
        year = found[4] or (found[5] and f"20{found[5]}")
        # Only those who put the day first write "3.4.".
        is_sure = found[6] or (day_first and second <= 12)
        orders = {(second, first)} if is_sure else {(first, second), (second, first)}
        return _in_year(year, [order for order in orders if order[0] <= 12], today)
    for form in _WRITTEN:
        if (found := form.fullmatch(text)) and found["month"] in months():
            return _in_year(found["year"], [(months()[found["month"]], int(found["day"]))], today)
    raise Unreadable(StartFault.UNCLEAR)


def _in_year(year: str | None, orders: list[tuple[int, int]], today: date) -> Days:
    years = [int(year)] if year else [today.year - 1, today.year, today.year + 1]
    readings = [_dates(years, month, day) for month, day in orders]
    # Offer both orders of day and month, or a recently past one would force the other.
    if len(readings) == 1:
        readings = [[day] for day in readings[0] if year or day >= today - RECENT][:1]
    return _existing(Form.DATE, readings)


def _dates(years: list[int], month: int, day: int) -> list[date]:
    found = []
    for year in years:
        with suppress(ValueError):
            found.append(date(year, month, day))
    return found


def _existing(form: Form, readings: list[list[date]]) -> Days:
    if not any(readings):
        raise Unreadable(StartFault.UNCLEAR)
    return Days(form, [dates for dates in readings if dates])
