"""Read a start that is counted from now: `in 2 hours`, `1h30`."""

import re
from calendar import monthrange
from datetime import datetime
from itertools import product

from hunch.services.core.parsing.times.english import FIRST_WAKING_HOUR, MONTH, UNITS, either

# "1.000" is a thousand to some.
_COUNT = r"(?:\d+(?:\.(?!\d{3}\D)\d+|,\d\d?)?|(?<!\d)\.\d+)"
_SPAN = re.compile(rf"({_COUNT}) ?({either(UNITS)})(?![a-z])")
_DELAY = re.compile(r"(?P<before>in |after |\+ ?)?(?P<spans>.+?)(?P<after> from now| later| ago)?")
_SPANS = re.compile(rf"(?:{_SPAN.pattern} ?(?:and )?)+")
_HOURS = re.compile(
    r"(?P<hour>\d\d?)(?:[.:]?(?P<minute>[0-5]\d))? ?(?P<unit>h|hrs?|hours?)"
    r"|(?P<hour_first>\d\d?) ?h ?[0-5]\d(?P<min>min)?"
)
# "720 hours" and "10.25 hours" are shaped like times of day.
_ALSO_A_COUNT = re.compile(r"(?:\d{3}|(?:\d|1[0-2])\.(?:25|50)) ?h")
_DAYS_FIRST = re.compile(r"(?P<in>in )?(?:\d+ ?(?:day|week|wk|month)s? )+(?P<rest>.+)")


def read_delays(words: str, now: datetime, capital_m: bool) -> list[int]:
    """List each moment that `words` may mean as a delay."""
    delay = _DELAY.fullmatch(words)
    if delay is None:
        return []
    spans = re.sub(r"(\d ?(?:h|hrs?|hours?) ?[0-5]\d)$", r"\1m", delay["spans"])
    unit = r"(?: ?(?:h|hrs?|hours?))" + ("?" if delay["before"] else "")
    spans = re.sub(rf"^(\d\d?):([0-5]\d){unit}$", r"\1h\2m", spans)
    if not _SPANS.fullmatch(spans):
        return []
    found = _SPAN.findall(spans)
    # Many bots take a capital M for months.
    choices = [_lengths(count, unit, now, capital_m and len(found) == 1) for count, unit in found]
    sign = -1 if delay["after"] == " ago" else 1
    return [int(now.timestamp()) + sign * sum(lengths) for lengths in product(*choices)]


def may_be_delay_or_clock(words: str) -> tuple[bool, bool]:
    """Say whether words that are shaped like a delay may be one, and may be a time of day.

    `2h` is a delay, `20h` and `1900 hrs` are times of day, and `8h` may be either. The same
    holds after a count of days, so `in 2 days 20h` is at 20:00.
    """
    if days := _DAYS_FIRST.fullmatch(words):
        is_delay, is_clock = may_be_delay_or_clock(days["rest"])
        return is_delay or not days["in"], is_clock
    found = _HOURS.fullmatch(words)
    if found is None:
        return True, False
    digits = found["hour"] or found["hour_first"]
    hour = int(digits)
    if digits.startswith("0") and len(digits) == 2:
        return False, True
    if found["minute"]:
        is_clock = FIRST_WAKING_HOUR <= hour < 24 or (hour, found["minute"]) == (24, "00")
        return not is_clock or bool(_ALSO_A_COUNT.match(words)), is_clock
    if not FIRST_WAKING_HOUR <= hour < 24 or (found["unit"] or "").startswith("hour"):
        return True, False
    if found["unit"] in ("hr", "hrs") or found["min"]:
        return True, hour > 12
    return hour <= 12, True


def _lengths(digits: str, unit: str, now: datetime, capital_m: bool) -> list[int]:
    count = float(digits.replace(",", "."))
    if UNITS[unit] == MONTH:
        return [_months(count, now)]
    lengths = [round(count * UNITS[unit])]
    if unit == "m" and capital_m:
        lengths.append(_months(count, now))
    # "1.30h" is hardly 78 minutes to whoever types it, but "1.25h" is an hour and a quarter.
    clock_like = re.fullmatch(r"(\d+)[.,](?!25|50)([0-5]\d)", digits)
    if clock_like and UNITS[unit] == 3_600:
        lengths.append(int(clock_like[1]) * 3_600 + int(clock_like[2]) * 60)
    return lengths


def _months(count: float, now: datetime) -> int:
    if not count.is_integer() or count > 12:
        return round(count * MONTH)
    year, month = divmod(now.year * 12 + now.month - 1 + int(count), 12)
    day = min(now.day, monthrange(year, month + 1)[1])
    return int(now.replace(year, month + 1, day).timestamp() - now.timestamp())
