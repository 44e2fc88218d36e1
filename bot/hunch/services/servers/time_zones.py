"""Time zones, as admins type them."""

import re
from datetime import timedelta
from functools import cache

from hunch.services.core.parsing.typed_text import plain, unpunctuated
from hunch.services.servers import zone_names
from hunch.services.servers.refusals import UnknownTimeZone, WhichTimeZone

MAX_CHOICES = 8

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2}?)(?::?([0-5][0-9])|[.,](5|75|0))?")
_FIXED = re.compile(r"Etc/GMT([+-])([1-9][0-9]?)")
_HOUR = timedelta(hours=1)


def find_zone(text: str) -> str:
    """The zone of a city, country, abbreviation or offset, or one given by its own name."""
    zones = zones_named(text)
    if not zones:
        raise UnknownTimeZone(text)
    if len(zones) > 1:
        raise WhichTimeZone(text, zones[:MAX_CHOICES])
    return zones[0]


def zones_like(text: str) -> list[str]:
    """What `text` names, then the zones with a name that it begins, then those that hold it."""
    wanted = zone_names.fold(text)
    if not wanted:
        return ["UTC", *zone_names.places()]
    index = zone_names.index()
    begun = [zone for name, zones in index.items() if name.startswith(wanted) for zone in zones[:1]]
    held = [zone for zone, name in _folded_places().items() if wanted in name]
    return list(dict.fromkeys((*zones_named(text), *begun, *held)))


def label(zone: str) -> str:
    """The name to show. The tz database's signs are reversed: `Etc/GMT-2` is UTC+2."""
    fixed = _FIXED.fullmatch(zone)
    return f"UTC{'+' if fixed[1] == '-' else '-'}{fixed[2]}" if fixed else zone


def zones_named(text: str) -> tuple[str, ...]:
    """Each zone that `text` may mean, likeliest first."""
    words = unpunctuated(plain(text))
    if name := zone_names.official().get(words.replace(" ", "_")):
        return ("UTC",) if name.startswith("Etc/") and not _FIXED.fullmatch(name) else (name,)
    if (offset := read_offset(words)) is not None:
        return _at_offset(offset)
    return zone_names.called(words) or _in_both(words)


def read_offset(words: str) -> timedelta | None:
    """How far ahead of UTC `utc+2`, `gmt-3:30` or `+0545` is."""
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
    """`Portland, Oregon`: the zones of the first name that keep a time of the second."""
    parts = zone_names.fold(words).split()
    for cut in range(1, min(len(parts), 4)):
        if inner := zone_names.called(" ".join(parts[:cut])):
            outer = {zone_names.offsets(z) for z in zone_names.called(" ".join(parts[cut:]))}
            if both := tuple(z for z in inner if zone_names.offsets(z) in outer):
                return both
    return ()


@cache
def _folded_places() -> dict[str, str]:
    return {zone: zone_names.fold(zone) for zone in zone_names.places()}
