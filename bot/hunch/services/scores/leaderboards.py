"""The boards. Of two equal scores, the one that was reached first ranks higher."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import lru_cache

from hunch.database.base import Tx
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.core.calendar import Period
from hunch.services.scores.refusals import NoSuchBoardHere, NoSuchSeason
from hunch.store.core import members, servers, unranked
from hunch.store.core.places import Place
from hunch.store.scores import leaderboards as stored
from hunch.store.scores.leaderboards import Standing

PAGE_SIZE = 10
MAX_PAGES = 100
MIN_GAMES_FOR_ACCURACY = 5
RECHECK_SECONDS = 300
MAX_CHECKS = 15

_ACCURACY_TOTAL = "accuracy total"
_ACCURACY_GAMES = "accuracy games"


class Measure(StrEnum):
    POINTS = "points"
    WINS = "wins"
    COINS = "coins"
    STREAK = "streak"
    RATING = "rating"
    ACCURACY = "accuracy"
    """The value is stored in tenths."""
    RACES = "races"
    DAILY = "daily"
    """The period is always the week. `daily_table` says what the value holds."""


@dataclass(frozen=True, slots=True)
class Table:
    measure: Measure
    period: Period
    season: int | None = None
    """The season to show for `Period.SEASON`, or None for the current one."""


@dataclass(frozen=True, slots=True)
class Page:
    place: Place
    table: Table
    number: int
    rows: list[Standing]
    has_next: bool
    own: Standing | None
    season: int
    """The number of the current season."""
    unranked: bool = False
    """Whether the reader is unranked."""

    @property
    def is_over(self) -> bool:
        """Return whether this is the table of a season that has ended."""
        return (self.table.season or self.season) < self.season


def measures_in(place: Place) -> list[Measure]:
    is_there = {Measure.COINS: place.has_coins, Measure.RACES: place.has_admins}
    return [measure for measure in Measure if is_there.get(measure, True)]


def periods_in(place: Place) -> list[Period]:
    """List the periods that a place's boards cover. A season needs an admin to end it."""
    return [period for period in Period if period is not Period.SEASON or place.has_admins]


async def page(tx: Tx, caller: Caller, table: Table, number: int) -> Page:
    season = await current_season(tx)
    if table.period is Period.SEASON:
        table = replace(table, season=table.season or season)
    # A season that is over keeps its table as it was, whoever has left since.
    key, everyone = await _key(tx, table), (table.season or season) < season
    skip = (number - 1) * PAGE_SIZE
    rows = await stored.top(tx, table.measure, key, skip, PAGE_SIZE + 1, everyone=everyone)
    # The page no longer exists, as when the button was drawn in an earlier week.
    if not rows and number > 1:
        return await page(tx, caller, table, 1)
    own = await stored.standing(tx, caller.player, table.measure, key, everyone=everyone)
    return Page(
        Place.of(tx),
        table,
        number,
        rows[:PAGE_SIZE],
        len(rows) > PAGE_SIZE and number < MAX_PAGES,
        own,
        season,
        own is None and await unranked.has(tx, caller.player),
    )


async def winner_of_week(tx: Tx, measure: Measure, day: date) -> Standing | None:
    """Return who leads the week that holds `day`. A week's board is kept 30 days after it ends."""
    return next(iter(await stored.top(tx, measure, Period.WEEK.key(day, 0), 0, 1)), None)


async def to_check(tx: Tx, caller: Caller, table: Table, number: int) -> list[int]:
    """List the members on this page who may have left, and the hidden ones who may be back.

    Without a privileged intent Discord reports neither, so the bot has to ask.
    """
    key, skip = await _key(tx, table), (number - 1) * PAGE_SIZE
    rows = await stored.top(tx, table.measure, key, skip, PAGE_SIZE)
    floor = rows[-1].value if len(rows) == PAGE_SIZE else None
    away = await stored.absent(tx, table.measure, key, floor, MAX_CHECKS)
    checks = {
        p: await members.get(tx, p) for p in (caller.player, *(r.player for r in rows), *away)
    }
    return [
        player
        for player, member in checks.items()
        if (
            member.absent
            if player == caller.player
            else member.checked_at <= tx.now - RECHECK_SECONDS
        )
    ][:MAX_CHECKS]


async def record_presence(tx: Tx, names: dict[int, str | None]) -> None:
    """Record Discord's answers: each member's name, or None for one who has left."""
    for player, name in names.items():
        await members.set_presence(tx, player, name)


async def current_season(tx: Tx) -> int:
    return 1 + await servers.last_number(tx, "seasons ended")


async def current_periods(tx: Tx) -> Sequence[str]:
    return _periods(await calendar.today(tx), await current_season(tx))


@lru_cache(maxsize=256)
def _periods(day: date, season: int) -> tuple[str, ...]:
    return tuple(period.key(day, season) for period in Period)


async def record_win(tx: Tx, player: int, points: int, streak: int) -> None:
    keys, reached = await _now(tx)
    gains = _each(Measure.WINS, keys, 1) | (_each(Measure.POINTS, keys, points) if points else {})
    totals = await stored.add(tx, player, gains, reached)
    # A streak that began earlier counts only its wins within the period.
    streaks = {(Measure.STREAK.value, key): min(streak, totals[Measure.WINS, key]) for key in keys}
    await stored.raise_to(tx, player, streaks, reached)


async def record_race(tx: Tx, player: int, points: int) -> None:
    keys, reached = await _now(tx)
    await stored.add(tx, player, _each(Measure.RACES, keys, points), reached)


async def record_coins(tx: Tx, player: int, coins: int, periods: Sequence[str] = ()) -> None:
    """Add coins to the player's scores, in the current periods unless others are given."""
    keys, reached = await _now(tx)
    await stored.add(tx, player, _each(Measure.COINS, periods or keys, coins), reached)


async def take_coins(tx: Tx, player: int, coins: int, periods: Sequence[str]) -> None:
    await stored.take(tx, player, Measure.COINS, periods, coins)


async def record_rating(tx: Tx, player: int, rating: int) -> None:
    keys, reached = await _now(tx)
    await stored.put(tx, player, _each(Measure.RATING, keys, rating), reached)


async def record_accuracy(tx: Tx, player: int, accuracy: float) -> None:
    keys, reached = await _now(tx)
    gains = _each(_ACCURACY_TOTAL, keys, round(accuracy * 10)) | _each(_ACCURACY_GAMES, keys, 1)
    totals = await stored.add(tx, player, gains, reached)
    means = {
        (Measure.ACCURACY.value, key): totals[_ACCURACY_TOTAL, key] // games
        for key in keys
        if (games := totals[_ACCURACY_GAMES, key]) >= MIN_GAMES_FOR_ACCURACY
    }
    await stored.put(tx, player, means, reached)


def _each(board: str, keys: Sequence[str], value: int) -> dict[tuple[str, str], int]:
    return {(str(board), key): value for key in keys}


async def _key(tx: Tx, table: Table) -> str:
    place = Place.of(tx)
    if table.measure not in measures_in(place) or table.period not in periods_in(place):
        raise NoSuchBoardHere
    today, season = await calendar.today(tx), await current_season(tx)
    if (table.season or 0) > season:
        raise NoSuchSeason(season)
    if table.measure is Measure.DAILY:
        return Period.WEEK.key(today, season)
    return table.period.key(today, table.season or season)


async def _now(tx: Tx) -> tuple[Sequence[str], int]:
    """Return the current periods, and the next sequence number, which breaks ties."""
    return await current_periods(tx), await servers.next_number(tx, "score")
