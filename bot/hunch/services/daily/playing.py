"""Start or resume a daily. Each server has one seed for each day, drawn when it is first played."""

from datetime import date, timedelta

from hunch.database.base import Tx
from hunch.engine.clock import Clock
from hunch.engine.game import Ending, Pass
from hunch.engine.rules import Rules
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.daily.refusals import DailyClosed, TryUsed
from hunch.services.economy import limits
from hunch.services.games import dealing, moves, views
from hunch.services.games.modes.daily import DailyMode, DailyTerms, hold_key, is_done, open_days
from hunch.services.games.views import GameView
from hunch.services.servers import play_channels
from hunch.services.servers.presets import WEEK
from hunch.store import dailies
from hunch.store.core import holds
from hunch.store.core.holds import Hold
from hunch.store.dailies import Daily
from hunch.store.games import games as stored

FIRST_DAY = date(2026, 1, 1)
GRACE_SECONDS = 15 * 60
"""A game that is under way when its daily closes has this long to be finished."""
KEPT_DAYS = 30


def number_of(day: date) -> int:
    """Return the daily's number, which is the same on every server."""
    return (day - FIRST_DAY).days + 1


def rules_for(day: date) -> Rules:
    return WEEK[day.weekday()]


async def enter(tx: Tx, caller: Caller, day: date | None = None) -> GameView:
    """Show the caller's game of that day, starting it if they have none.

    With no day, show the daily that they have open, or else today's.
    """
    if day is None and (open_game := await moves.resume_open(tx, caller, (DailyMode.name,))):
        return await views.view(tx, open_game, caller.location)
    day = day or await calendar.today(tx)
    earlier = await dailies.try_of(tx, caller.player, day)
    if earlier and earlier.ending is None:
        return await moves.show(tx, caller, earlier.game)
    if earlier and earlier.ending is not Ending.STOPPED:
        return await views.view_by_id(tx, earlier.game)
    if day not in await open_days(tx):
        raise DailyClosed
    if await is_done(tx, caller.player, day):
        raise TryUsed(await calendar.next_midnight(tx))
    await play_channels.require_allowed(tx, caller.location)
    await limits.require_unbarred(tx, caller.player)
    daily = await dailies.load(tx, day) or await _draw(tx, day)
    terms = DailyTerms(day=day, sealed_until=daily.closes_at + GRACE_SECONDS)
    clock = Clock({Pass.EXPIRE: terms.sealed_until})
    (saved,) = await dealing.deal_to(
        tx, [caller.player], caller.location.channel, daily.rules, terms, clock, daily.seed
    )
    # A game that was stopped goes on from where it was, or its hints would have cost nothing.
    stopped = earlier and await stored.load(tx, earlier.game)
    if stopped and stopped.commitment == saved.commitment:
        for guess in stopped.game.moves[:-1]:
            await moves.impose(tx, saved.id, guess)
    return await moves.show(tx, caller, saved.id)


async def player_gone(tx: Tx, player: int) -> None:
    """Remember which open dailies the player has tried, so that a deletion gives no second try."""
    for day in await open_days(tx):
        if await dailies.try_of(tx, player, day):
            daily = await dailies.load(tx, day)
            until = daily.closes_at if daily else await _closing_time(tx, day)
            await holds.put(tx, player, Hold.DAILY, hold_key(day), until)


async def draw_again(tx: Tx) -> None:
    """Give each open daily a new seed, since players who have yet to try may know its answer."""
    for day in await dailies.still_open(tx):
        await dailies.set_seed(tx, day, dealing.new_seed())


async def _draw(tx: Tx, day: date) -> Daily:
    await dailies.remove_before(tx, day - timedelta(KEPT_DAYS))
    daily = Daily(day, rules_for(day), dealing.new_seed(), await _closing_time(tx, day))
    await dailies.add(tx, daily)
    return daily


async def _closing_time(tx: Tx, day: date) -> int:
    """Return when the day after `day` ends. `day` is today or yesterday."""
    is_today = day == await calendar.today(tx)
    return await (calendar.end_of_tomorrow(tx) if is_today else calendar.next_midnight(tx))
