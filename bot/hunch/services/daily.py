"""One puzzle a day: the same rules for everyone, and a seed of their own."""

from dataclasses import dataclass
from datetime import date, timedelta

from hunch.engine.rules import Rules
from hunch.services import calendar, games, moves, notes, server
from hunch.services.backend import Caller
from hunch.services.games import Finished, GameView
from hunch.services.leaderboards import Measure
from hunch.services.modes.daily import Daily, current_streak
from hunch.services.notes import Note
from hunch.services.presets import DAILIES
from hunch.store import games as stored
from hunch.store import guilds, scores, tallies
from hunch.store.database import Tx
from hunch.store.scores import Standing
from hunch.store.tallies import Tally

RECAP_ROWS = 5


@dataclass(frozen=True, slots=True)
class DoneToday:
    game: Finished | None
    """None once the player's data has been erased."""
    streak: int
    next_at: int


@dataclass(frozen=True)
class RecapDue(Note, kind="RecapDue"):
    day: str


@dataclass(frozen=True, slots=True)
class Recap:
    day: date
    best: list[Standing]
    solvers: int
    next_rules: Rules


def rules_for(day: date) -> Rules:
    return DAILIES[day.toordinal() % len(DAILIES)]


async def enter(tx: Tx, caller: Caller) -> GameView | DoneToday:
    if open_game := await moves.resume_open(tx, caller, (Daily.name,)):
        return await games.view(tx, open_game, caller.place)
    player, today = caller.player, await calendar.today(tx)
    if await tallies.get(tx, player, Tally.DAILY, today):
        latest = await stored.latest_finished(tx, player, Daily.name)
        view = await games.view_by_id(tx, latest) if latest else None
        played = view if isinstance(view, Finished) else None
        return DoneToday(played, await current_streak(tx, player), await calendar.next_midnight(tx))
    await server.require_allowed(tx, caller.place)
    await tallies.add(tx, player, Tally.DAILY, today, 1)
    saved = await games.deal(tx, caller, Daily.name, rules_for(today), {"day": today.isoformat()})
    return await games.view(tx, saved, caller.place)


async def morning(tx: Tx, _: int) -> None:
    """Send yesterday's recap. After an outage of many days that is still just the one."""
    settings = await guilds.settings(tx)
    await server.schedule_recap(tx, settings)
    # Back from an outage in the small hours, the same recap is about to fall due again.
    early = await calendar.next_hour(tx, server.RECAP_HOUR) < await calendar.next_midnight(tx)
    if settings.recap_channel is not None and not early and await guilds.left_at(tx) is None:
        yesterday = await calendar.today(tx) - timedelta(days=1)
        await notes.send(tx, settings.recap_channel, RecapDue(yesterday.isoformat()))


async def recap(tx: Tx, day: str) -> Recap:
    past = date.fromisoformat(day)
    best = await scores.top(tx, Measure.DAILY, day, 0, RECAP_ROWS)
    solvers = await scores.size(tx, Measure.DAILY, day)
    return Recap(past, best, solvers, rules_for(past + timedelta(days=1)))
