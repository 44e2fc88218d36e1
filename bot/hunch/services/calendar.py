"""Days, weeks and months, by a server's own time zone."""

from datetime import date, datetime, time, timedelta
from enum import StrEnum
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from hunch.services.refusals import UnknownTimeZone
from hunch.store import guilds
from hunch.store.database import Tx

DAY = 86_400
"""In seconds. A day on a server's own clocks may be longer or shorter."""


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    SEASON = "season"
    ALL = "all"

    @lru_cache(maxsize=256)
    def key(self, day: date, season: int) -> str:
        """The name of the period that holds `day`. Weeks run from Monday."""
        names = {"week": "%G-W%V", "month": "%Y-%m", "season": f"season {season}", "all": "all"}
        return day.strftime(names[self])


async def today(tx: Tx) -> date:
    return (await _local_now(tx)).date()


async def next_midnight(tx: Tx) -> int:
    return await next_hour(tx, 0)


async def next_hour(tx: Tx, hour: int) -> int:
    """When the server's clocks will next show this hour."""
    now = await _local_now(tx)
    day = now.date() + timedelta(days=now.hour >= hour)
    return int(datetime.combine(day, time(hour), now.tzinfo).timestamp())


async def _local_now(tx: Tx) -> datetime:
    return datetime.fromtimestamp(tx.now, ZoneInfo((await guilds.settings(tx)).time_zone))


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
