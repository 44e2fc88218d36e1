"""How many members play, what they play, and when.

The figures are counted as play happens, so reading them never looks at games or members. Most
guesses write nothing here. A member's first guess of a day counts them as a player, and their
first guess in a game counts that game.

The counts name nobody. A member's own row holds the days on which they were counted, so that
deleting their data can take them out again. If they then come back, they are still one player.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from hunch.database.base import Tx
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.store import insights as stored
from hunch.store.core import members, servers
from hunch.store.core.members import Member
from hunch.store.insights import Figure, Key

DAYS = 30
PUZZLE, REVERSE = "puzzle", "reverse"
"""These are counted beside the modes, though they deal no game."""

_NEW, _RETURNING = "new", "returning"
_QUARTER_HOUR = 900
"""Every zone's offset is a multiple of this, so the hours are right after a change of zone."""


class Day(NamedTuple):
    day: date
    new: int
    returning: int


@dataclass(frozen=True, slots=True)
class Insights:
    days: list[Day]
    """The players of each day, oldest first."""
    active: int
    returning: int
    """These players played on a day after their first. A new player can be one of them."""
    games: dict[str, int]
    """The games of each mode. A game counts once for each member who guessed in it."""
    hours: list[int]
    """The games begun in each hour of the day, on the server's clocks."""
    time_zone: str

    @property
    def new(self) -> int:
        return sum(day.new for day in self.days)

    @property
    def new_who_returned(self) -> int:
        """Every active player is new or returning, so this is how far the two overlap."""
        return self.new + self.returning - self.active


async def count(tx: Tx, player: int, mode: str, *, begins_game: bool) -> None:
    """Count a member's move. A computer player has no row, and is not counted."""
    if (member := await members.find(tx, player)) is None:
        return
    today, amounts = await calendar.today(tx), dict[Key, int]()
    if (member.last_day or "") < today.isoformat():
        after = _having_played(member, today)
        await members.set_active_days(tx, player, after)
        change = _share(after, today)
        change.subtract(_share(member, today))
        amounts = {key: amount for key, amount in change.items() if amount}
    if begins_game:
        amounts[Key(today, Figure.GAMES, mode)] = 1
        amounts[Key(today, Figure.TIMES, str(tx.now - tx.now % _QUARTER_HOUR))] = 1
    await stored.add(tx, amounts)


async def player_gone(tx: Tx, player: int) -> None:
    """Take the member out of the counts of players. Their games were played, so those stay."""
    share = _share(await members.get(tx, player), await calendar.today(tx))
    await stored.add(tx, {key: -amount for key, amount in share.items()})


async def show(tx: Tx, admin: Caller) -> Insights:
    today, zone = await calendar.today(tx), (await servers.settings(tx)).time_zone
    first = _first_shown(today)
    counts = await stored.between(tx, first, today)
    totals = {figure: Counter[str]() for figure in Figure}
    for key, amount in counts.items():
        totals[key.figure][key.subject] += amount
    hours = [0] * 24
    for moment, games in totals[Figure.TIMES].items():
        hours[calendar.local_time(int(moment), zone).hour] += games
    days = [
        Day(day, *(counts.get(Key(day, Figure.PLAYERS, kind), 0) for kind in (_NEW, _RETURNING)))
        for day in (first + timedelta(later) for later in range(DAYS))
    ]
    seen = totals[Figure.LAST_SEEN]
    return Insights(days, seen.total(), seen[_RETURNING], dict(totals[Figure.GAMES]), hours, zone)


async def had_play(tx: Tx, first: date, last: date) -> bool:
    return any((await stored.between(tx, first, last)).values())


async def remove_old(tx: Tx) -> None:
    await stored.remove_before(tx, _first_shown(await calendar.today(tx)))


def _first_shown(today: date) -> date:
    return today - timedelta(DAYS - 1)


def _having_played(member: Member, today: date) -> Member:
    gap = (today - date.fromisoformat(member.last_day)).days if member.last_day else 0
    return member._replace(
        first_day=min(member.first_day or today.isoformat(), today.isoformat()),
        last_day=today.isoformat(),
        active_days=(member.active_days << gap | 1) % 2**DAYS,
    )


def _share(member: Member, today: date) -> Counter[Key]:
    """Return what this member adds to the counts of players, on the days that are still shown."""
    share = Counter[Key]()
    if member.last_day is None:
        return share
    last = date.fromisoformat(member.last_day)
    for earlier in range((last - _first_shown(today)).days + 1):
        if member.active_days >> earlier & 1:
            day = last - timedelta(earlier)
            kind = _NEW if day.isoformat() == member.first_day else _RETURNING
            share[Key(day, Figure.PLAYERS, kind)] = 1
            if day == last:
                share[Key(day, Figure.LAST_SEEN, kind)] = 1
    return share
