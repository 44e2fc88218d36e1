"""Days played in a row, by a member and by a server. A loss counts like a win.

Nothing runs at midnight: the days that were missed are worked out when a streak is next looked at.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from hunch.database.base import Tx
from hunch.services.core import calendar
from hunch.store.core import streaks as stored
from hunch.store.core.streaks import DayCounted, Streak

MOST_FREEZES = 2

_NEVER_PLAYED = Streak(None, 0)


@dataclass(frozen=True, slots=True)
class DaysPlayed:
    days: int
    best: int
    freezes: int
    server_days: int


async def count_day(tx: Tx, player: int) -> DayCounted | None:
    """The member has played today. Only the first call of a day writes, and returns anything."""
    streak = await stored.of_member(tx, player)
    if streak is None or _holds(streak, await calendar.today(tx)):
        return None
    return (await _count(tx, {player: streak}))[player]


async def count_day_of_guessers(tx: Tx, game_id: int) -> dict[int, DayCounted]:
    """As `count_day`, for all who guessed in a game with many hands, however many they are."""
    due = await stored.of_guessers(tx, game_id, (await calendar.today(tx)).isoformat())
    return await _count(tx, due) if due else {}


async def days_played(tx: Tx, player: int) -> DaysPlayed:
    own, server = await _as_of_today(tx, await _own(tx, player), await stored.of_server(tx))
    return DaysPlayed(own.days, own.best, own.freezes, server.days)


async def server_days(tx: Tx) -> int:
    (server,) = await _as_of_today(tx, await stored.of_server(tx))
    return server.days


async def add_freeze(tx: Tx, player: int) -> None:
    """The past is settled first, so that a streak which has ended cannot be bought back."""
    (streak,) = await _as_of_today(tx, await _own(tx, player))
    await stored.save(tx, {player: streak._replace(freezes=streak.freezes + 1)})


async def _count(tx: Tx, due: Mapping[int, Streak]) -> dict[int, DayCounted]:
    today = await calendar.today(tx)
    server, *own = await _as_of_today(tx, await stored.of_server(tx), *due.values())
    if not _holds(server, today):
        server = _longer(server, today)
        await stored.save_for_server(tx, server)
    after = {player: _longer(streak, today) for player, streak in zip(due, own, strict=True)}
    await stored.save(tx, after)
    return {
        player: DayCounted(streak.days, server.days, due[player].freezes - streak.freezes)
        for player, streak in after.items()
    }


async def _as_of_today(tx: Tx, *streaks: Streak) -> list[Streak]:
    """Each once its missed days have taken a freeze apiece, or have ended it."""
    yesterday = await calendar.day_before(tx, await calendar.today(tx))
    if all(not streak.days or _holds(streak, yesterday) for streak in streaks):
        return list(streaks)
    latest = await _latest_open_days(tx, yesterday)
    return [_after(streak, latest, yesterday) for streak in streaks]


async def _latest_open_days(tx: Tx, day: date) -> list[date]:
    """From `day` back, those on which the bot was there: one more than freezes could cover."""
    away = await calendar.days_away(tx)
    found: list[date] = []
    while len(found) <= MOST_FREEZES:
        if not any(first <= day <= last for first, last in away):
            found.append(day)
        day = await calendar.day_before(tx, day)
    return found


def _after(streak: Streak, open_days: list[date], yesterday: date) -> Streak:
    missed = sum(not _holds(streak, day) for day in open_days)
    if not (missed and streak.days):
        return streak
    if missed > streak.freezes:  # Freezes that could not save it are kept.
        return streak._replace(days=0)
    return streak._replace(day=yesterday.isoformat(), freezes=streak.freezes - missed)


def _longer(streak: Streak, today: date) -> Streak:
    days = streak.days + 1
    return Streak(today.isoformat(), days, max(streak.best, days), streak.freezes)


def _holds(streak: Streak, day: date) -> bool:
    return (streak.day or "") >= day.isoformat()


async def _own(tx: Tx, player: int) -> Streak:
    return await stored.of_member(tx, player) or _NEVER_PLAYED
