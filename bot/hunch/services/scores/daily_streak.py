"""Dailies won in a row."""

from datetime import date

from hunch.database.base import Tx
from hunch.services.core import calendar
from hunch.store.core import members


async def current(tx: Tx, player: int) -> int:
    return await on(tx, player, await calendar.today(tx))


async def on(tx: Tx, player: int, day: date) -> int:
    """It has ended if the latest win is older than the day before."""
    member = await members.get(tx, player)
    alive = (member.daily_day or "") >= (await calendar.day_before(tx, day)).isoformat()
    return member.daily_streak if alive else 0
