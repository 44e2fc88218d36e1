"""Read a start time as a host types it, and find the next start of a series.

Every word must fit the grammar, because a reader that skips what it does not know finds a date
in almost anything. Where a text has several ordinary readings, all are offered.
"""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

from hunch.services.core import zones
from hunch.services.core.calendar import DAY
from hunch.services.core.parsing.times import english
from hunch.services.core.parsing.times.delays import may_be_delay_or_clock, read_delays
from hunch.services.core.parsing.times.faults import StartFault, Unreadable
from hunch.services.core.parsing.times.moments import moments
from hunch.services.core.parsing.times.wordings import wordings
from hunch.services.core.parsing.vocabulary import ENGLISH, Vocabulary

__all__ = ["BadStart", "Start", "StartFault", "WhichStart", "next_start", "parse_start"]

MAX_LENGTH = 100
MAX_DAYS_AHEAD = 365
MAX_READINGS = 4

_STAMP = re.compile(r"<t:(-?\d+)(?::[tdfrs])?>|(\d{10})")
_CAPITAL_M = re.compile(r"\d ?M\b")


@dataclass(frozen=True)
class Start:
    at: int
    every_days: int | None = None


@dataclass
class BadStart(Exception):
    text: str
    fault: StartFault


@dataclass
class WhichStart(Exception):
    """The text has several ordinary readings. All are still to come, the earliest first."""

    text: str
    readings: tuple[Start, ...]


def parse_start(text: str, zone: str, now: int, vocabulary: Vocabulary = ENGLISH) -> Start:
    """Read a start, or raise `BadStart` or `WhichStart`. `in 2 days` is always 48 hours."""
    if len(text) > MAX_LENGTH:
        raise BadStart(text, StartFault.UNCLEAR)
    found: set[Start] = set()
    faults, capital_m = [], bool(_CAPITAL_M.search(text))
    for wording in wordings(text, vocabulary):
        try:
            words, every_days = _without_repeat(english.standard(wording))
            if words in english.NOW:
                return Start(now, every_days)
            read = _readings(words, zone, now, every_days, capital_m, vocabulary)
            found |= {Start(at, every_days) for at in read}
        except Unreadable as error:
            faults.append(error.fault)
    if StartFault.SKIPPED in faults:
        raise BadStart(text, StartFault.SKIPPED)
    if not found:
        raise BadStart(text, min(faults, key=lambda fault: fault is StartFault.UNCLEAR))
    coming = [start for start in found if now < start.at <= now + MAX_DAYS_AHEAD * DAY]
    if not coming:
        is_past = all(start.at <= now for start in found)
        raise BadStart(text, StartFault.PAST if is_past else StartFault.TOO_FAR)
    if len(coming) > MAX_READINGS:
        raise BadStart(text, StartFault.AMBIGUOUS)
    if len(coming) > 1:
        raise WhichStart(text, tuple(sorted(coming, key=lambda s: (s.at, s.every_days or 0))))
    return coming[0]


def next_start(anchor: int, zone: str, every_days: int, after: int) -> int:
    """Find the first start of a series later than `after`, at the anchor's local time of day.

    A skipped time moves forward for that day alone. One that happens twice is taken once.
    """
    if anchor > after:
        return anchor
    first = datetime.fromtimestamp(anchor, zones.zone(zone))
    # Counting from a day early allows for any clock change in between.
    repeats = max(1, (after - anchor - DAY) // (every_days * DAY))
    while (start := int((first + timedelta(days=repeats * every_days)).timestamp())) <= after:
        repeats += 1
    return start


def _without_repeat(words: str) -> tuple[str, int | None]:
    weekdays, repeats, rest = english.weekdays(), set(), []
    parts = words.split()
    for word, following in zip(parts, [*parts[1:], ""], strict=False):
        if word in english.REPEATS:
            repeats.add(english.REPEATS[word])
        elif word not in weekdays and word.removesuffix("s") in weekdays:
            repeats.add(7)
            rest.append(word.removesuffix("s"))
        elif word == "every" and following.removesuffix("s") in weekdays:
            repeats.add(7)
        elif word in english.OTHER_REPEATS:
            raise Unreadable(StartFault.UNSUPPORTED_REPEAT)
        else:
            rest.append(word)
    if len(repeats) > 1 or (repeats and sum(word in weekdays for word in rest) > 1):
        raise Unreadable(StartFault.UNSUPPORTED_REPEAT)
    return " ".join(rest), min(repeats, default=None)


def _readings(
    words: str, zone: str, now: int, every_days: int | None, capital_m: bool, vocabulary: Vocabulary
) -> set[int]:
    if stamp := _STAMP.fullmatch(words):
        return {int(stamp[1] or stamp[2])}
    own = zones.zone(zone)
    local = datetime.fromtimestamp(now, own)
    delays = read_delays(words, local, capital_m)
    is_delay, is_clock = may_be_delay_or_clock(words) if delays else (False, True)
    found = set(delays if is_delay else ())
    if not is_clock:
        return found
    read = moments(words, zone, local, vocabulary)
    if every_days:
        read = [moment for moment in read if _in_step(moment.zone, own, now)]
        if not read:
            raise Unreadable(StartFault.REPEATS_IN_OTHER_ZONE)
    found |= {moment.at for moment in read if not moment.is_skipped}
    # A single reading would be taken unasked, though the skipped one may have been meant.
    if len(found) < 2 and any(moment.is_skipped for moment in read):
        raise Unreadable(StartFault.SKIPPED)
    return found


def _in_step(named: tzinfo, own: tzinfo, now: int) -> bool:
    """Say whether two clocks stay the same distance apart for the coming year."""
    if named is own:
        return True
    gaps = {
        datetime.fromtimestamp(at, named).replace(tzinfo=own) - datetime.fromtimestamp(at, own)
        for at in range(now, now + MAX_DAYS_AHEAD * DAY, 7 * DAY)
    }
    return len(gaps) == 1
