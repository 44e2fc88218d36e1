"""Read a time zone as an admin types it."""

import re
from dataclasses import dataclass
from datetime import timedelta
from difflib import get_close_matches
from functools import cache

from hunch.services.core.parsing.times import zone_names
from hunch.services.core.parsing.times.zone_names import ENGLISH
from hunch.services.core.parsing.typed_text import plain, unpunctuated
from hunch.services.core.refusals import Refusal

MAX_CHOICES = 8
MAX_LENGTH = 100
MAX_NAME_WORDS = 5
MIN_LIKENESS = 0.82

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2}?)(?::?([0-5][0-9])|[.,](5|75|0))?")
_OFFSET_INSIDE = re.compile(r"(?:utc|gmt) ?[+-] ?[0-9][0-9:.]*")
_FIXED = re.compile(r"Etc/GMT([+-])([1-9][0-9]?)")
_HOUR = timedelta(hours=1)


def find_zone(text: str, language: str = ENGLISH) -> str:
    """Find the zone of a city, country, abbreviation or offset, in `language` or in English.

    Raises `WhichTimeZone` if the text names several zones or only resembles a name, and
    `UnknownTimeZone` if nothing is like it.
    """
    if len(text) > MAX_LENGTH:
        raise UnknownTimeZone(text)
    zones = zones_named(text, language)
    if len(zones) == 1:
        return zones[0]
    if zones := zones or _near_misses(text, language):
        raise WhichTimeZone(text, zones[:MAX_CHOICES])
    raise UnknownTimeZone(text)


def zones_like(text: str, language: str = ENGLISH) -> list[str]:
    """List the zones that `text` names, then those whose name begins with it or contains it."""
    wanted = zone_names.fold(text)
    if not wanted:
        return ["UTC", *zone_names.places()]
    begun = [zones[0] for name, zones in _names(language).items() if name.startswith(wanted)]
    held = [zone for zone, name in _folded_places().items() if wanted in name]
    return list(dict.fromkeys((*zones_named(text, language), *begun, *held)))


def label(zone: str) -> str:
    """Give the name to show. The tz database's signs are reversed: `Etc/GMT-2` is UTC+2."""
    fixed = _FIXED.fullmatch(zone)
    return f"UTC{'+' if fixed[1] == '-' else '-'}{fixed[2]}" if fixed else zone


def zones_named(text: str, language: str = ENGLISH) -> tuple[str, ...]:
    """List each zone that `text` may mean, likeliest first."""
    words = unpunctuated(plain(text))
    if name := zone_names.official().get(words.replace(" ", "_")):
        return ("UTC",) if name.startswith("Etc/") and not _FIXED.fullmatch(name) else (name,)
    if (offset := read_offset(words)) is not None:
        return _at_offset(offset)
    return zone_names.called(words, language) or _in_both(words)


def read_offset(words: str) -> timedelta | None:
    """Read an offset from UTC, such as `utc+2`, `gmt-3:30` or `+0545`."""
    found = _OFFSET.fullmatch(words)
    if found is None:
        return None
    sign, hours, minutes, decimals = found.groups()
    size = timedelta(hours=float(f"{hours}.{decimals or 0}"), minutes=int(minutes or 0))
    offset = -size if sign == "-" else size
    return offset if -12 * _HOUR <= offset <= 14 * _HOUR else None


@cache
def _at_offset(offset: timedelta) -> tuple[str, ...]:
    hours, rest = divmod(offset, _HOUR)
    if not rest:
        return (f"Etc/GMT{-hours:+}" if hours else "UTC",)
    # Only whole hours have a zone of their own.
    return zone_names.distinct(z for z in zone_names.places() if offset in zone_names.offsets(z))


def _in_both(words: str) -> tuple[str, ...]:
    """Read a name such as `Portland, Oregon`: keep the zones that fit both of its parts."""
    parts = zone_names.fold(words).split()
    for cut in range(1, min(len(parts), 4)):
        if inner := zone_names.called(" ".join(parts[:cut])):
            outer = {zone_names.offsets(z) for z in zone_names.called(" ".join(parts[cut:]))}
            if both := tuple(z for z in inner if zone_names.offsets(z) in outer):
                return both
    return ()


def _near_misses(text: str, language: str) -> tuple[str, ...]:
    """List the zones that part of the text names in any language, or that it nearly spells.

    That covers `Europa/Berlin`, `(UTC-05:00) Eastern Time (US & Canada)`, `DE` and `Sidney`.
    """
    typed = unpunctuated(plain(text))
    words = zone_names.fold(_OFFSET_INSIDE.sub(" ", typed)).split()
    found = list(zone_names.of_country(typed))
    for size in range(min(len(words), MAX_NAME_WORDS), 0, -1):
        for start in range(len(words) - size + 1):
            for each in zone_names.languages():
                found += zone_names.called(" ".join(words[start : start + size]), each)
    if not found:
        names = _names(language)
        close = get_close_matches(" ".join(words), names, cutoff=MIN_LIKENESS)
        found += [names[name][0] for name in close]
    for offset in _OFFSET_INSIDE.findall(typed):
        found += zones_named(offset)
    return tuple(dict.fromkeys(found))


def _names(language: str) -> dict[str, tuple[str, ...]]:
    return zone_names.index(language) | zone_names.index(ENGLISH)


@cache
def _folded_places() -> dict[str, str]:
    return {zone: zone_names.fold(zone) for zone in zone_names.places()}


@dataclass
class UnknownTimeZone(Refusal):
    text: str


@dataclass
class WhichTimeZone(Refusal):
    """The text names several zones, or only resembles a name. The likeliest zone is first."""

    text: str
    zones: tuple[str, ...]
