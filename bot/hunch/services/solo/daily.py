"""The daily game: everyone gets the same rules, and each player gets their own seed."""

from dataclasses import dataclass
from datetime import date
from typing import cast

from hunch.database.base import Tx
from hunch.engine.rules import Rules
from hunch.services import streaks
from hunch.services.core import calendar, outbox, posts
from hunch.services.core.backend import Caller
from hunch.services.core.outbox import Note
from hunch.services.core.posts import Post
from hunch.services.games import dealing, moves, views
from hunch.services.games.modes.daily import DailyMode, DailyTerms
from hunch.services.games.views import Finished, GameView
from hunch.services.scores import best_daily, daily_streak
from hunch.services.scores.leaderboards import Measure
from hunch.services.servers import play_channels
from hunch.services.servers import settings as server_settings
from hunch.services.servers.presets import DAILIES
from hunch.store import recap_pings
from hunch.store.core import allowances, servers
from hunch.store.core.allowances import Allowance
from hunch.store.games import games as stored
from hunch.store.scores import leaderboards as stored_scores
from hunch.store.scores.leaderboards import Standing

RECAP_ROWS = 5
BEST_PLAYED_ROWS = 3


@dataclass(frozen=True, slots=True)
class DoneToday:
    game: Finished[DailyTerms] | None
    """The player's game, or None if their data has been erased."""
    streak: int
    next_at: int


@dataclass(frozen=True)
class RecapDue(Note, kind="RecapDue"):
    """A recap is ready to post, once Discord has said which members to ping are still there."""

    day: date


@dataclass(frozen=True, slots=True)
class Recap:
    day: date
    luckiest: list[Standing]
    best_played: list[Standing]
    solvers: int
    was_played: bool
    """Whether anyone is known to have tried it. If not, the recap says nothing of that day."""
    server_days: int
    today: date
    next_rules: Rules
    pinged: list[int]


@dataclass(frozen=True)
class RecapPost(Post, kind="recap"):
    """The morning's recap. It stores that morning's facts, which cannot be looked up later."""

    day: date
    was_tried: bool
    server_days: int
    today: date


def rules_for(day: date) -> Rules:
    return DAILIES[day.toordinal() % len(DAILIES)]


async def enter(tx: Tx, caller: Caller) -> GameView | DoneToday:
    if open_game := await moves.resume_open(tx, caller, (DailyMode.name,)):
        return await views.view(tx, open_game, caller.place)
    player, today = caller.player, await calendar.today(tx)
    if await allowances.get(tx, player, Allowance.DAILY, today):
        await streaks.note_visit(tx, player)
        latest = await stored.latest_finished(tx, player, DailyMode.name)
        view = await views.view_by_id(tx, latest) if latest else None
        played = cast(Finished[DailyTerms], view) if isinstance(view, Finished) else None
        return DoneToday(
            played, await daily_streak.current(tx, player), await calendar.next_midnight(tx)
        )
    await play_channels.require_allowed(tx, caller.place)
    await allowances.add(tx, player, Allowance.DAILY, today, 1)
    saved = await dealing.deal(tx, caller, rules_for(today), DailyTerms(day=today))
    return await views.view(tx, saved, caller.place)


async def morning(tx: Tx, _: int) -> None:
    """Send yesterday's recap. After an outage of many days, only that one is sent."""
    settings = await servers.settings(tx)
    await server_settings.schedule_recap(tx, settings)
    # If an outage ended before this morning's recap time, that recap is still to come.
    early = await calendar.next_hour(tx, server_settings.RECAP_HOUR) < await calendar.next_hour(
        tx, 0
    )
    if settings.recap_channel is not None and not early and await servers.left_at(tx) is None:
        yesterday = await calendar.day_before(tx, await calendar.today(tx))
        await outbox.send(tx, settings.recap_channel, RecapDue(yesterday))


async def post_recap(tx: Tx, channel: int, day: date) -> None:
    was_tried = await allowances.last_used_on(tx, Allowance.DAILY, day)
    post = RecapPost(day, was_tried, await streaks.server_days(tx), await calendar.today(tx))
    await posts.ensure_shown(tx, channel, post)


async def recap(tx: Tx, day: date, was_tried: bool, server_days: int, today: date) -> Recap:
    period = day.isoformat()
    solvers = await stored_scores.size(tx, Measure.DAILY, period)
    return Recap(
        day,
        await stored_scores.top(tx, Measure.DAILY, period, 0, RECAP_ROWS),
        await best_daily.top(tx, period, BEST_PLAYED_ROWS),
        solvers,
        solvers > 0 or was_tried,
        server_days,
        today,
        rules_for(today),
        await recap_pings.players(tx),
    )
