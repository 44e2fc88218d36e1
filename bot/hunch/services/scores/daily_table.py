"""The tables of the daily, for a day and for its week. They rank by dailies solved, then by skill.

A score holds both, as `solved * PER_SOLVED + skill`, so the ordinary leaderboards can rank it.
"""

from datetime import date
from typing import NamedTuple

from hunch.database.base import Tx
from hunch.services.core.calendar import Period
from hunch.services.scores.leaderboards import Measure
from hunch.store.core import servers
from hunch.store.scores import leaderboards as stored
from hunch.store.scores.leaderboards import Standing

PER_SOLVED = 1_000
"""This is more than the 700 skill that a week can hold."""

_DAY_BOARD = "daily result"


class Score(NamedTuple):
    solved: int
    skill: int


def score_of(row: Standing) -> Score:
    return Score(*divmod(row.value, PER_SOLVED))


async def add(tx: Tx, player: int, day: date, *, solved: bool = False, skill: float = 0) -> int:
    """Add to the player's day and week, and return how many dailies they have solved that week."""
    week = (Measure.DAILY.value, _week(day))
    gains = dict.fromkeys([(_DAY_BOARD, day.isoformat()), week], solved * PER_SOLVED + round(skill))
    totals = await stored.add(tx, player, gains, await servers.next_number(tx, "score"))
    return totals[week] // PER_SOLVED


async def of_day(tx: Tx, day: date, limit: int) -> list[Standing]:
    return await stored.top(tx, _DAY_BOARD, day.isoformat(), 0, limit)


async def own(tx: Tx, player: int, day: date) -> Standing | None:
    return await stored.standing(tx, player, _DAY_BOARD, day.isoformat())


async def of_week(tx: Tx, day: date, limit: int) -> list[Standing]:
    """Return the top of the table of the week that holds `day`."""
    return await stored.top(tx, Measure.DAILY, _week(day), 0, limit)


async def champion(tx: Tx, day: date) -> Standing | None:
    """Return who leads the week that holds `day`, if they solved at least one daily."""
    return next((row for row in await of_week(tx, day, 1) if score_of(row).solved), None)


async def finishers(tx: Tx, day: date) -> int:
    return await stored.size(tx, _DAY_BOARD, day.isoformat())


async def solvers(tx: Tx, day: date) -> int:
    return await stored.size(tx, _DAY_BOARD, day.isoformat(), PER_SOLVED)


def _week(day: date) -> str:
    return Period.WEEK.key(day, 0)
