"""The day's puzzle."""

from dataclasses import replace
from datetime import date, timedelta

from hunch.engine.game import Ending
from hunch.services import achievements, calendar, leaderboards, rewards
from hunch.services.achievements import Achievement
from hunch.services.modes.base import Mode
from hunch.services.rewards import Reward
from hunch.store import members, tallies
from hunch.store.database import Tx
from hunch.store.games import SavedGame
from hunch.store.tallies import Tally

REGULAR_DAYS = 7


class Daily(Mode):
    name = "daily"

    async def settle(self, tx: Tx, saved: SavedGame) -> Reward:
        player, board, day = saved.player, saved.game.board, date.fromisoformat(saved.terms["day"])
        if saved.game.ending is Ending.STOPPED:
            if day == await calendar.today(tx):  # Without the try back, a stop would end a streak.
                await tallies.add(tx, player, Tally.DAILY, day, -1)
            return Reward()
        streak = await _streak_on(tx, player, day) + 1 if board.won else 0
        await members.set_daily(tx, player, day.isoformat(), streak)
        reward = await rewards.award(tx, saved, won=board.won)
        if board.won:
            await leaderboards.record_daily(tx, player, day, len(board.rows))
        regular = [Achievement.REGULAR] if streak >= REGULAR_DAYS else []
        earned = [*reward.achievements, *await achievements.earn(tx, player, *regular)]
        return replace(reward, streak=streak, achievements=earned)


async def current_streak(tx: Tx, player: int) -> int:
    return await _streak_on(tx, player, await calendar.today(tx))


async def _streak_on(tx: Tx, player: int, day: date) -> int:
    """Days won in a row, if the latest of them is no older than the day before."""
    member = await members.get(tx, player)
    alive = (member.daily_day or "") >= (day - timedelta(days=1)).isoformat()
    return member.daily_streak if alive else 0
