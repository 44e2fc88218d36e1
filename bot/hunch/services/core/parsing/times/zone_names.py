"""Index every name of a time zone from the tz database, Babel and `places.toml`."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from itertools import chain
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from hunch.services.core.parsing.typed_text import is_letter, strip_accents
from hunch.services.core.zones import RELEASE_YEAR, zone

ENGLISH = "en"
_SAME_WORDS = {"saint": "st", "&": "and", "the": "", "time": "", "zone": "", "timezone": ""}
_LOCAL_FILLER = {"zeit", "ortszeit", "zeitzone", "hora", "horario", "heure", "समय",
                 "de", "del", "do", "da", "du", "la", "le", "el"}  # fmt: skip
_SPELLINGS = str.maketrans({"ł": "l", "&": " & ", ".": "", "'": "", "’": ""})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})
# The ends of names such as Australia/North and Mexico/General, which alone name no place.
_NOT_PLACES = ("north", "south", "general", "continental")

_Names = Iterator[tuple[str, Iterable[str]]]


def fold(name: str) -> str:
    """Remove case, accents, punctuation and filler: `São Paulo time` becomes `sao paulo`."""
    letters = strip_accents(name).translate(_SPELLINGS)
    words = "".join(c if is_letter(c) or c.isdigit() or c == "&" else " " for c in letters).split()
    return " ".join(filter(None, (_SAME_WORDS.get(word, word) for word in words)))


def called(name: str, language: str = ENGLISH) -> tuple[str, ...]:
    """List the zones with this name in `language` or in English, one for each clock."""
    english, whole = _without_spaces(ENGLISH), fold(name).replace(" ", "")
    if language == ENGLISH:
        return distinct(english.get(whole, ()))
    short = _without_local_filler(name).replace(" ", "")
    local = _without_spaces(language).get(short, ())
    return distinct((*local, *(english.get(whole) or english.get(short, ()))))


@cache
def languages() -> tuple[str, ...]:
    """List English, and each language that has a catalogue."""
    names = (file.name for file in files("hunch_data").joinpath("locales").iterdir())
    codes = {name.removesuffix(".po").partition("_")[0] for name in names if name.endswith(".po")}
    return (ENGLISH, *sorted(codes))


def of_country(code: str) -> tuple[str, ...]:
    """List the zones of the country with this ISO code, one for each clock."""
    return distinct(_best_known_first(get_global("territory_zones").get(code.upper(), ())))


def distinct(zones: Iterable[str]) -> tuple[str, ...]:
    """Keep the first of each group of zones that keep the same time all year."""
    first: dict[tuple[timedelta | None, ...], str] = {}
    for name in zones:
        first.setdefault(offsets(name), name)
    return tuple(first.values())


@cache
def offsets(name: str) -> tuple[timedelta | None, ...]:
    """List a zone's offset in each week of the year after its rules were published."""
    new_year = datetime(RELEASE_YEAR + 1, 1, 1, tzinfo=UTC)
    weeks = (new_year + timedelta(weeks=week) for week in range(52))
    return tuple(moment.astimezone(zone(name)).utcoffset() for moment in weeks)


@cache
def official() -> dict[str, str]:
    """Map the tz database's names that have a region, in lower case, to their true spelling."""
    return {name.lower(): name for name in sorted(available_timezones()) if "/" in name}


@cache
def places() -> tuple[str, ...]:
    """List the zones of places: the best known, then other current ones, then old spellings."""
    rest = (name for name in official().values() if not name.startswith("Etc/"))
    listed, current = table("cities"), get_global("zone_territories")
    return (*listed, *sorted(set(rest) - set(listed), key=lambda z: (z not in current, z)))


@cache
def table(name: str) -> dict[str, list[str]]:
    """Load one table of `places.toml`, or nothing if it has none of that name."""
    text = files("hunch_data").joinpath("places.toml").read_text(encoding="utf-8")
    return dict(tomllib.loads(text).get(name, {}))


@cache
def index(language: str = ENGLISH) -> dict[str, tuple[str, ...]]:
    """Map each folded name in a language to its zones."""
    locale = Locale(language)
    found: dict[str, tuple[str, ...]] = {}
    if language == ENGLISH:
        # Where two sources have a name, the earlier decides.
        for name, zones in chain(_listed(), _tz_cities(), _countries(locale), _clocks(locale)):
            if loadable := tuple(z for z in zones if z == "UTC" or z.lower() in official()):
                found.setdefault(fold(name), loadable)
        return found
    # Nobody has ranked these names, so a name keeps every meaning and the admin is asked.
    listed = table(f"shared_{language}").items()
    for name, zones in chain(listed, _cities(locale), _countries(locale), _clocks(locale)):
        for key in {_without_local_filler(each) for each in (name, name.translate(_UMLAUTS))}:
            found[key] = (*found.get(key, ()), *zones)
    return {name: zones for name, zones in found.items() if name and zones}


@cache
def _without_spaces(language: str) -> dict[str, tuple[str, ...]]:
    return {name.replace(" ", ""): zones for name, zones in reversed(index(language).items())}


def _without_local_filler(name: str) -> str:
    return " ".join(word for word in fold(name).split() if word not in _LOCAL_FILLER)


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


def _cities(locale: Locale) -> _Names:
    for name, names in locale.time_zones.items():
        current = get_global("zone_aliases").get(name, name)
        if "city" in names and current in places():
            yield names["city"], [current]


def _countries(locale: Locale) -> _Names:
    names = locale.territories
    for code, zones in get_global("territory_zones").items():
        for name in (names.get(code, ""), *table("countries").get(code, ())):
            if name:
                yield name, _best_known_first(zones)


def _clocks(locale: Locale) -> _Names:
    """Yield the names of clocks that several places keep, such as `West Africa Time` or `MEZ`."""
    members = defaultdict(list)
    for name, clock in get_global("meta_zones").items():
        members[clock].append(get_global("zone_aliases").get(name, name))
    for clock, names in locale.meta_zones.items():
        zones = _best_known_first(members[clock])
        yield from ((name, zones) for name in names.get("long", {}).values())
        for name in names.get("short", {}).values():
            if name not in table("abbreviations"):
                yield name, zones


def _best_known_first(zones: Iterable[str]) -> list[str]:
    wanted = set(zones)
    return [name for name in places() if name in wanted]
