"""Days, weeks and months, by a server's own time zone."""

from datetime import date, datetime, time, timedelta
from enum import StrEnum
from functools import lru_cache
from zoneinfo import ZoneInfo

from hunch.database.base import Tx
from hunch.store.core import servers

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
    return datetime.fromtimestamp(tx.now, ZoneInfo((await servers.settings(tx)).time_zone))
