"""Dailies won in a row."""

from datetime import date

from hunch.database.base import Tx
from hunch.services import streaks
from hunch.services.core import calendar
from hunch.store.core import members


async def current(tx: Tx, player: int) -> int:
    return await on(tx, player, await calendar.today(tx), tx.now)


async def on(tx: Tx, player: int, day: date, moment: int) -> int:
    """Return the streak as it stood at this moment of `day`."""
    member = await members.get(tx, player)
    alive = await streaks.is_unbroken(tx, member.daily_day, member.daily_at, day, moment)
    return member.daily_streak if alive else 0
