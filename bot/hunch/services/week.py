"""The weekly post: last week's winners, its best-played game, and what comes next."""

from dataclasses import dataclass
from datetime import date, timedelta

from hunch.database.base import Tx
from hunch.services import insights
from hunch.services.core import calendar, outbox, posts
from hunch.services.core.outbox import Note
from hunch.services.core.posts import Post
from hunch.services.scores import best_games, daily_table, leaderboards
from hunch.services.scores.best_games import BestGame
from hunch.services.scores.leaderboards import Measure
from hunch.services.tournaments import entering, lookup, standings
from hunch.services.tournaments.standings import Standings
from hunch.store.core import posts as stored_posts
from hunch.store.core import servers
from hunch.store.scores.leaderboards import Standing
from hunch.store.tournaments import tournaments
from hunch.store.tournaments.tournaments import Tournament

MAX_FINISHED = 3
MAX_COMING = 2

_WEEK = timedelta(weeks=1)


@dataclass(frozen=True)
class WeekDue(Note, kind="WeekDue"):
    """The post is ready, once Discord has said whether the winners are still on the server."""

    monday: date


@dataclass(frozen=True)
class WeekPost(Post, kind="week"):
    monday: date


@dataclass(frozen=True, slots=True)
class Winners:
    daily: Standing | None
    points: Standing | None
    races: Standing | None
    best_game: BestGame | None

    @property
    def players(self) -> set[int]:
        return {row.player for row in (self.daily, self.points, self.races, self.best_game) if row}


@dataclass(frozen=True, slots=True)
class Week:
    first_day: date
    last_day: date
    winners: Winners
    finished: list[Standings]
    coming: list[Tournament]
    """These tournaments can still be joined. The soonest is first."""


async def send_if_due(tx: Tx, channel: int) -> None:
    """Send last week's post, unless it has been sent or nobody played.

    It waits for Tuesday, since Sunday's daily is open on Monday. If that morning is missed, any
    later one of the same week will do.
    """
    today = await calendar.today(tx)
    monday = today - timedelta(today.weekday()) - _WEEK
    is_due = today.weekday() > 0 and (await servers.settings(tx)).weekly_post
    if not is_due or await stored_posts.load(tx, WeekPost(monday).topic):
        return
    if (await winners(tx, monday)).players or await insights.had_play(tx, monday, _sunday(monday)):
        await outbox.send(tx, channel, WeekDue(monday))


async def post(tx: Tx, channel: int, monday: date) -> None:
    await posts.ensure_shown(tx, channel, WeekPost(monday))


async def winners(tx: Tx, monday: date) -> Winners:
    return Winners(
        await daily_table.champion(tx, monday),
        await leaderboards.winner_of_week(tx, Measure.POINTS, monday),
        await leaderboards.winner_of_week(tx, Measure.RACES, monday),
        await best_games.of_week(tx, monday),
    )


async def load(tx: Tx, monday: date) -> Week:
    coming = sorted(filter(entering.admits, await tournaments.live(tx)), key=lambda t: t.plan.start)
    return Week(
        monday,
        _sunday(monday),
        await winners(tx, monday),
        [await standings.table(tx, each.id) for each in await _finished(tx, monday)],
        coming[:MAX_COMING],
    )


async def _finished(tx: Tx, monday: date) -> list[Tournament]:
    """List the week's tournaments, with the weekly cup first.

    For tournaments the week runs from Tuesday to Monday, so that a weekend's event still counts if
    it ends after midnight on Sunday.
    """
    zone = (await servers.settings(tx)).time_zone
    found = [
        each
        for each in await tournaments.finished(tx, lookup.MAX_PAST_SEARCHED)
        if monday < calendar.local_time(each.finished_at or 0, zone).date() <= monday + _WEEK
    ]
    return sorted(found, key=lambda each: not each.plan.style)[:MAX_FINISHED]


def _sunday(monday: date) -> date:
    return monday + timedelta(days=6)
