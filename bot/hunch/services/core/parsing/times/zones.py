"""Read the time zone in a start: `8pm EST`, `20:00 GMT+5:30`, `7pm London time`."""

import re
from collections.abc import Iterator
from datetime import datetime, timezone, tzinfo
from functools import cache

from hunch.services.core import zones
from hunch.services.core.parsing.times import time_zones, zone_names
from hunch.services.core.parsing.times.english import NOT_ZONES
from hunch.services.core.parsing.times.faults import StartFault, Unreadable

_OWN_ZONE = ("server", "server time")
_OFFSET = re.compile(
    r"""(?<![a-z/])(?:utc|gmt)\ ?[+-]\ ?\d[\d:.]*
      | (?<=:\d\d)\ ?\+\d\d(?::?\d\d)?$
      | (?<=:\d\d)\ -\d{4}$""",
    re.VERBOSE,
)
# Anywhere else, "09:00-10:00" is from nine to ten.
_ISO_OFFSET = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d(?::\d\d(?:\.\d+)?)? ?([+-]\d\d(?::?\d\d)?)")


def without_offset(words: str) -> tuple[str, tzinfo | None]:
    """Take out an offset from UTC, whose digits would pass for a time of day."""
    if found := _ISO_OFFSET.fullmatch(words):
        start, end = found.span(1)
    elif found := _OFFSET.search(words):
        start, end = found.span()
    else:
        return words, None
    offset = time_zones.read_offset(words[start:end].strip())
    if offset is None:
        raise Unreadable(StartFault.UNCLEAR)
    return " ".join(f"{words[:start]} {words[end:]}".split()), timezone(offset)


def named_zones(
    words: list[str], own: str, language: str
) -> Iterator[tuple[str, tuple[str, ...], list[str]]]:
    """Yield each name of a zone at either end of `words`, with its zones and the other words."""
    for size in range(min(len(words), time_zones.MAX_NAME_WORDS), 0, -1):
        for part, rest in ((words[:size], words[size:]), (words[-size:], words[:-size])):
            name = " ".join(part).removeprefix("in ").removesuffix(" time")
            if name in _OWN_ZONE:
                yield name, (own,), rest
            elif (
                name not in NOT_ZONES
                and name[0].isalpha()
                and (found := _meanings(name, own, language))
            ):
                yield name, found, rest


def clocks_meant(name: str, found: tuple[str, ...], when: datetime) -> list[tzinfo]:
    """List the clocks of these zones. `EST` in July may mean New York's time, or UTC-5."""
    clocks: list[tzinfo] = []
    for zone in found:
        literal = _offset_called(name.upper(), zone)
        if literal is None or literal.utcoffset(None) == zones.zone(zone).utcoffset(when):
            clocks.append(zones.zone(zone))
        elif zone == found[0]:
            clocks += [zones.zone(zone), literal]
    return clocks


def _meanings(name: str, own: str, language: str) -> tuple[str, ...]:
    found = ("UTC",) if name == "gmt" else time_zones.zones_named(name, language)
    if not found:
        return ()
    if any(_same_clock(zone, own) for zone in found) and name.upper() in _abbreviations():
        return (own,)
    local = zone_names.table("local_abbreviations").get(name.upper(), ())
    return (own, *found) if any(_same_clock(zone, own) for zone in local) else found


def _abbreviations() -> dict[str, list[str]]:
    return zone_names.table("abbreviations")


def _same_clock(first: str, second: str) -> bool:
    return zone_names.offsets(first) == zone_names.offsets(second)


@cache
def _offset_called(abbreviation: str, zone: str) -> timezone | None:
    for month in (1, 7):
        moment = datetime(zones.RELEASE_YEAR + 1, month, 15, tzinfo=zones.zone(zone))
        if moment.tzname() == abbreviation and (offset := moment.utcoffset()) is not None:
            return timezone(offset)
    return None
