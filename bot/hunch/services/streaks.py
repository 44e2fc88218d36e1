"""Days played in a row, by a member and by a server. A loss counts like a win.

A day counts when a guess is made in it. So that it does not matter where midnight falls, no gap of
up to 30 hours breaks a streak, even if it skips a date. The bonus follows this too.

Nothing runs at midnight: the days that were missed are worked out when a streak is next looked at.
"""

from dataclasses import dataclass
from datetime import date

from hunch.database.base import Tx
from hunch.services.core import calendar
from hunch.store.core import members
from hunch.store.core import streaks as stored
from hunch.store.core.streaks import DayCounted, Streak

MAX_FREEZES = 2

_SAVE_EVERY_SECONDS = 600
"""Within a day, the time of the latest guess is stored only this often."""
_MAX_GAP_SECONDS = 30 * 3_600 + _SAVE_EVERY_SECONDS
_NEXT_VISIT_SECONDS = 18 * 3_600
"""After a gap this long it is the player's next day, even if the date is the same."""
_NEVER_PLAYED = Streak(None, 0)


@dataclass(frozen=True, slots=True)
class DaysPlayed:
    days: int
    best: int
    freezes: int
    server_days: int


async def count_day(tx: Tx, player: int) -> DayCounted | None:
    """Record that the member has played. Return None if that adds no day to their streak."""
    before, today = await stored.of_member(tx, player), await calendar.today(tx)
    if before is None or (_holds(before, today) and tx.now - before.at < _SAVE_EVERY_SECONDS):
        return None
    await note_visit(tx, player)
    server, own = await _as_of_today(tx, await stored.of_server(tx), before)
    server = server if _holds(server, today) else _longer(server, today)
    await stored.save_for_server(tx, server._replace(at=tx.now))
    if not _holds(own, today):
        missed_yesterday = not _holds(own, await calendar.day_before(tx, today))
        skipped = missed_yesterday and tx.now - own.at <= _MAX_GAP_SECONDS
        after = _longer(own, today)._replace(late=own.late or skipped)
    elif own.late and tx.now - own.at >= _NEXT_VISIT_SECONDS:
        after = _longer(own, today)._replace(late=False)
    else:
        await stored.save(tx, player, own._replace(at=tx.now))
        return None
    await stored.save(tx, player, after._replace(at=tx.now))
    return DayCounted(after.days, server.days, before.freezes - after.freezes)


async def note_visit(tx: Tx, player: int) -> None:
    """Keep the bonus streak of a member who comes back before the date has changed."""
    await members.note_visit(tx, player, (await calendar.today(tx)).isoformat())


async def is_unbroken(tx: Tx, last_day: str | None, last_at: int, day: date, at: int) -> bool:
    """Return whether a streak last kept up on `last_day` is still alive at this time of `day`.

    Days on which the bot was down do not count against it.
    """
    if last_day is None:
        return False
    yesterday = await calendar.day_before(tx, day)
    if last_day >= yesterday.isoformat() or at - last_at <= _MAX_GAP_SECONDS:
        return True
    return last_day >= (await _latest_open_days(tx, yesterday))[0].isoformat()


async def days_played(tx: Tx, player: int) -> DaysPlayed:
    own, server = await _as_of_today(tx, await _own(tx, player), await stored.of_server(tx))
    return DaysPlayed(own.days, own.best, own.freezes, server.days)


async def server_days(tx: Tx) -> int:
    (server,) = await _as_of_today(tx, await stored.of_server(tx))
    return server.days


async def add_freeze(tx: Tx, player: int) -> None:
    """Add a freeze after settling missed days, so that an ended streak cannot be bought back."""
    (streak,) = await _as_of_today(tx, await _own(tx, player))
    await stored.save(tx, player, streak._replace(freezes=streak.freezes + 1))


async def _as_of_today(tx: Tx, *streaks: Streak) -> list[Streak]:
    """Return each streak as of today. Each missed day uses a freeze, or else ends the streak."""
    today, found = await calendar.today(tx), []
    for streak in streaks:
        if streak.days and not await is_unbroken(tx, streak.day, streak.at, today, tx.now):
            yesterday = await calendar.day_before(tx, today)
            found.append(_after(streak, await _latest_open_days(tx, yesterday), yesterday))
        else:
            found.append(streak)
    return found


async def _latest_open_days(tx: Tx, day: date) -> list[date]:
    """List the days up to `day` on which the bot was up, one more than freezes could cover."""
    away = await calendar.days_away(tx)
    found: list[date] = []
    while len(found) <= MAX_FREEZES:
        if not any(first <= day <= last for first, last in away):
            found.append(day)
        day = await calendar.day_before(tx, day)
    return found


def _after(streak: Streak, open_days: list[date], yesterday: date) -> Streak:
    missed = sum(not _holds(streak, day) for day in open_days)
    # The streak ends, but freezes that were too few to save it are not used up.
    if missed > streak.freezes:
        return streak._replace(days=0, late=False)
    return streak._replace(day=yesterday.isoformat(), freezes=streak.freezes - missed)


def _longer(streak: Streak, today: date) -> Streak:
    days = streak.days + 1
    return streak._replace(day=today.isoformat(), days=days, best=max(streak.best, days))


def _holds(streak: Streak, day: date) -> bool:
    return (streak.day or "") >= day.isoformat()


async def _own(tx: Tx, player: int) -> Streak:
    return await stored.of_member(tx, player) or _NEVER_PLAYED
