"""Days, weeks and months, by a server's own time zone."""

from datetime import date, datetime, time, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo

from hunch.database.base import Tx
from hunch.services.core import zones
from hunch.store.core import allowances, outages, servers
from hunch.store.core.outages import Outage
from hunch.store.core.servers import HeldDay

DAY = 86_400
YEAR = 365 * DAY
"""These are in seconds. A day on a server's own clocks may be longer or shorter."""


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    SEASON = "season"
    ALL = "all"

    def key(self, day: date, season: int) -> str:
        """Return the name of the period that holds `day`. Weeks start on Monday."""
        names = {"week": "%G-W%V", "month": "%Y-%m", "season": f"season {season}", "all": "all"}
        return day.strftime(names[self])


async def today(tx: Tx) -> date:
    return await _day_at(tx, tx.now)


async def day_before(tx: Tx, day: date) -> date:
    """Return the server's previous day. A change of time zone may have skipped a date."""
    if held := await servers.held_days(tx):
        first_plain = datetime.fromtimestamp(held[-1].ends_at, await _zone(tx)).date()
        if day <= first_plain and (earlier := [each.day for each in held if each.day < day]):
            return earlier[-1]
    return day - timedelta(days=1)


async def next_midnight(tx: Tx) -> int:
    """Return when the server's day ends."""
    held = await _held_now(tx)
    return held.ends_at if held else await next_hour(tx, 0)


async def end_of_tomorrow(tx: Tx) -> int:
    begins = await next_midnight(tx)
    held = (day.ends_at for day in await servers.held_days(tx) if day.ends_at > begins)
    clocks = await _zone(tx)
    day_after = datetime.fromtimestamp(begins, clocks).date() + timedelta(days=1)
    return next(held, None) or int(datetime.combine(day_after, time(), clocks).timestamp())


async def hold_days_for(tx: Tx, new_zone: str) -> None:
    """Fix when today and tomorrow end, before the server's time zone changes.

    No day may be cut short, or a limit would reset or a streak break. Today ends when it would
    have, and tomorrow runs on to a midnight in the new zone.
    """
    now, ends = await today(tx), await next_midnight(tx)
    for outage in await outages.of_server(tx):
        if outage.first_day is None:
            await outages.set_days(tx, outage, *await _days_of(tx, outage))
    has_streaks = (await servers.stored(tx)).played_day is not None
    if not (has_streaks or await allowances.any_since(tx, now - timedelta(days=2))):
        return await servers.hold_days(tx, ())
    tomorrow, clocks = now + timedelta(days=1), zones.zone(new_zone)
    last_moment = datetime.fromtimestamp(ends + DAY - 1, clocks).date()
    midnight = datetime.combine(max(last_moment, tomorrow) + timedelta(days=1), time(), clocks)
    days = ((await day_before(tx, now), tx.now), (now, ends), (tomorrow, int(midnight.timestamp())))
    return await servers.hold_days(tx, tuple(HeldDay(*day) for day in days))


async def days_away(tx: Tx) -> list[tuple[date, date]]:
    """List the first and last day of each time that the bot was down, or had been removed."""
    return [await _days_of(tx, outage) for outage in await outages.of_server(tx)]


async def next_hour(tx: Tx, hour: int) -> int:
    """Return when the server's clocks will next show this hour."""
    now = await _local_now(tx)
    day = now.date() + timedelta(days=now.hour >= hour)
    return int(datetime.combine(day, time(hour), now.tzinfo).timestamp())


def local_time(moment: int, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, zones.zone(zone))


async def _days_of(tx: Tx, outage: Outage) -> tuple[date, date]:
    if outage.first_day and outage.last_day:
        return date.fromisoformat(outage.first_day), date.fromisoformat(outage.last_day)
    return await _day_at(tx, outage.began_at), await _day_at(tx, outage.ended_at)


async def _day_at(tx: Tx, moment: int) -> date:
    """Return the server's date at a moment since its latest change of time zone."""
    server = await servers.stored(tx)
    held = (each.day for each in server.held_days if moment < each.ends_at)
    return next(held, None) or local_time(moment, server.settings.time_zone).date()


async def _held_now(tx: Tx) -> HeldDay | None:
    return next((held for held in await servers.held_days(tx) if tx.now < held.ends_at), None)


async def _local_now(tx: Tx) -> datetime:
    return datetime.fromtimestamp(tx.now, await _zone(tx))


async def _zone(tx: Tx) -> ZoneInfo:
    return zones.zone((await servers.settings(tx)).time_zone)
