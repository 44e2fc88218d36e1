"""The boards. Of two equal scores, the one that was reached first ranks higher."""

from dataclasses import dataclass
from enum import StrEnum

from hunch.services import calendar
from hunch.services.backend import Caller
from hunch.services.calendar import Period
from hunch.store import guilds, scores
from hunch.store.database import Tx
from hunch.store.scores import Standing

__all__ = ["Measure", "Page", "Standing", "page", "record_coins", "record_win"]

PAGE_SIZE = 10
MAX_PAGES = 100


class Measure(StrEnum):
    POINTS = "points"
    WINS = "wins"
    COINS = "coins"
    STREAK = "streak"


@dataclass(frozen=True, slots=True)
class Page:
    measure: Measure
    period: Period
    number: int
    rows: list[Standing]
    has_next: bool
    own: Standing | None


async def page(tx: Tx, caller: Caller, measure: Measure, period: Period, number: int) -> Page:
    key = period.key(await calendar.today(tx))
    rows = await scores.top(tx, measure, key, (number - 1) * PAGE_SIZE, PAGE_SIZE + 1)
    if not rows and number > 1:  # The button outlived the week that it was made in.
        return await page(tx, caller, measure, period, 1)
    own = await scores.standing(tx, caller.player, measure, key)
    has_next = len(rows) > PAGE_SIZE and number < MAX_PAGES
    return Page(measure, period, number, rows[:PAGE_SIZE], has_next, own)


async def record_win(tx: Tx, player: int, points: int, streak: int) -> None:
    keys, reached = await _now(tx)
    for key in keys:
        wins = await scores.add(tx, player, Measure.WINS, key, 1, reached)
        # A streak that began earlier counts only its wins within the period.
        await scores.raise_to(tx, player, Measure.STREAK, key, min(streak, wins), reached)
        if points:
            await scores.add(tx, player, Measure.POINTS, key, points, reached)


async def record_coins(tx: Tx, player: int, coins: int) -> None:
    keys, reached = await _now(tx)
    for key in keys:
        await scores.add(tx, player, Measure.COINS, key, coins, reached)


async def _now(tx: Tx) -> tuple[list[str], int]:
    """The current periods, and this change's place in the order of all changes."""
    today = await calendar.today(tx)
    return [period.key(today) for period in Period], await guilds.next_number(tx, "score")
