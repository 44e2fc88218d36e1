"""The morning's recap: yesterday's strips, the week's table, and last week's champion."""

from dataclasses import dataclass
from datetime import date, timedelta

from hunch.database.base import Tx
from hunch.engine.rules import Rules
from hunch.services import streaks
from hunch.services.core import calendar, posts
from hunch.services.core.outbox import Note
from hunch.services.core.posts import Post
from hunch.services.daily import finishers
from hunch.services.daily.finishers import Strips
from hunch.services.daily.playing import rules_for
from hunch.services.scores import daily_table
from hunch.store import recap_pings
from hunch.store.core import servers
from hunch.store.scores.leaderboards import Standing

STRIP_ROWS = 3
TABLE_ROWS = 5


@dataclass(frozen=True)
class RecapDue(Note, kind="RecapDue"):
    """A recap is ready to post, once Discord has said which members to ping are still there."""

    day: date


@dataclass(frozen=True, slots=True)
class Recap:
    yesterday: Strips
    week: list[Standing]
    """This is the table of yesterday's week, so on Monday it is still last week's."""
    champion: Standing | None
    """This is the winner of the week before that. It is None where the weekly post names them."""
    server_days: int
    today: date
    todays_rules: Rules
    pinged: list[int]


@dataclass(frozen=True)
class RecapPost(Post, kind="recap"):
    """The morning's recap. It stores that morning's facts, which cannot be looked up later."""

    day: date
    server_days: int
    today: date


async def post(tx: Tx, channel: int, day: date) -> None:
    recap = RecapPost(day, await streaks.server_days(tx), await calendar.today(tx))
    await posts.ensure_shown(tx, channel, recap)


async def load(tx: Tx, day: date, server_days: int, today: date) -> Recap:
    has_own_post = (await servers.settings(tx)).weekly_post
    return Recap(
        await finishers.strips(tx, day, STRIP_ROWS),
        await daily_table.of_week(tx, day, TABLE_ROWS),
        None if has_own_post else await daily_table.champion(tx, day - timedelta(weeks=1)),
        server_days,
        today,
        rules_for(today),
        await recap_pings.players(tx),
    )
