"""Every name that a time zone goes by: from the tz database, Babel and `places.toml`."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from hunch.services.core.zones import release_year, zone

_LANGUAGE = "en"
_SAME_WORDS = {"saint": "st", "&": "and", "the": "", "time": "", "zone": "", "timezone": ""}
# The ends of names such as Australia/North and Mexico/General, which alone name no place.
_NOT_PLACES = ("north", "south", "general", "continental")

_Names = Iterator[tuple[str, Iterable[str]]]


def fold(name: str) -> str:
    """Without case, accents, punctuation or filler: `São Paulo time` is `sao paulo`."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ł", "l"))
    words = re.findall(r"[^\W_]+|&", re.sub("[\u0300-\u036f.'’]", "", letters))
    return " ".join(filter(None, (_SAME_WORDS.get(word, word) for word in words)))


def called(name: str) -> tuple[str, ...]:
    """The zones with this name whose clocks differ, likeliest first."""
    return distinct(_without_spaces().get(fold(name).replace(" ", ""), ()))


def distinct(zones: Iterable[str]) -> tuple[str, ...]:
    """The first of each group of zones that keep the same time all year."""
    first: dict[tuple[timedelta | None, ...], str] = {}
    for name in zones:
        first.setdefault(offsets(name), name)
    return tuple(first.values())


@cache
def offsets(name: str) -> tuple[timedelta | None, ...]:
    """Week by week, in the year after the rules were published, when all of them are in force."""
    new_year = datetime(release_year() + 1, 1, 1, tzinfo=UTC)
    weeks = (new_year + timedelta(weeks=week) for week in range(52))
    return tuple(moment.astimezone(zone(name)).utcoffset() for moment in weeks)


@cache
def official() -> dict[str, str]:
    """The tz database's names that have a region, by their lower case."""
    return {name.lower(): name for name in sorted(available_timezones()) if "/" in name}


@cache
def places() -> tuple[str, ...]:
    """The zones of places: the best known, then the other current ones, then old spellings."""
    rest = (name for name in official().values() if not name.startswith("Etc/"))
    listed, current = table("cities"), get_global("zone_territories")
    return (*listed, *sorted(set(rest) - set(listed), key=lambda z: (z not in current, z)))


@cache
def table(name: str) -> dict[str, list[str]]:
    """One table of `places.toml`."""
    text = files("hunch_data").joinpath("places.toml").read_text(encoding="utf-8")
    return dict(tomllib.loads(text)[name])


@cache
def index() -> dict[str, tuple[str, ...]]:
    """Zones by folded name. Where two sources have a name, the earlier decides."""
    found: dict[str, tuple[str, ...]] = {}
    for source in (_listed(), _tz_cities(), _countries(), _shared_clocks()):
        for name, zones in source:
            if loadable := tuple(z for z in zones if z == "UTC" or z.lower() in official()):
                found.setdefault(fold(name), loadable)
    return found


@cache
def _without_spaces() -> dict[str, tuple[str, ...]]:
    return {name.replace(" ", ""): zones for name, zones in reversed(index().items())}


def _listed() -> _Names:
    yield from table("shared").items()
    yield from table("abbreviations").items()
    for name, aliases in (*table("cities").items(), *table("regions").items()):
        yield from ((alias, [name]) for alias in aliases)


def _tz_cities() -> _Names:
    zones = defaultdict(list)
    for name in sorted(places()):
        parts = name.split("/")
        for start in range(len(parts)):
            zones[fold(" ".join(parts[start:]))].append(name)
    return ((name, found) for name, found in zones.items() if name not in _NOT_PLACES)


def _countries() -> _Names:
    names = Locale(_LANGUAGE).territories
    for code, zones in get_global("territory_zones").items():
        for name in (names.get(code, ""), *table("countries").get(code, ())):
            if name:
                yield name, _best_known_first(zones)


def _shared_clocks() -> _Names:
    """Names such as `West Africa Time`."""
    members = defaultdict(list)
    for name, clock in get_global("meta_zones").items():
        members[clock].append(get_global("zone_aliases").get(name, name))
    for clock, names in Locale(_LANGUAGE).meta_zones.items():
        zones = _best_known_first(members[clock])
        yield from ((name, zones) for name in names.get("long", {}).values())


def _best_known_first(zones: Iterable[str]) -> list[str]:
    wanted = set(zones)
    return [name for name in places() if name in wanted]
