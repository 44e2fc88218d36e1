"""Time zones, as admins type them."""

from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from hunch.services.servers.refusals import UnknownTimeZone


def find_zone(text: str) -> str:
    """The zone that `text` names, in any case and with or without its region: `new york`."""
    wanted = _fold(text)
    named = [zone for zone in _zones() if _fold(zone) == wanted]
    cities = [zone for zone in _zones() if _fold(zone).endswith(f"/{wanted}")]
    # Several names are fine if they are aliases, as Asia/Istanbul and Europe/Istanbul are.
    if named or len({_offsets(zone) for zone in cities}) == 1:
        return (named or cities)[0]
    raise UnknownTimeZone(text)


def zones_like(text: str) -> list[str]:
    wanted = _fold(text)
    return [zone for zone in _zones() if wanted in _fold(zone)]


@cache
def _zones() -> list[str]:
    # "Etc/GMT+5" is five hours behind UTC, and "EST" ignores summer time: both mislead.
    places = (z for z in available_timezones() if "/" in z and not z.startswith("Etc/"))
    return ["UTC", *sorted(places)]


def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    return tuple(datetime(2026, month, 1, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 7))


def _fold(name: str) -> str:
    return "_".join(name.casefold().split())
