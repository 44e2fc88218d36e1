"""The daily game keeps a streak and has its own leaderboard."""

from dataclasses import dataclass, replace
from datetime import date

from hunch.database.base import Tx
from hunch.engine.game import Ending
from hunch.services.core import calendar
from hunch.services.games import rewards
from hunch.services.games.modes.base import Mode
from hunch.services.scores import achievements, daily_streak, leaderboards
from hunch.services.scores.achievements import Achievement
from hunch.store.core import allowances, members
from hunch.store.core.allowances import Allowance
from hunch.store.games import games as stored
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import Terms

REGULAR_DAYS = 7


@dataclass(frozen=True, kw_only=True)
class DailyTerms(Terms, mode="daily"):
    day: date


class DailyMode(Mode[DailyTerms]):
    name = DailyTerms.mode

    async def settle(self, tx: Tx, saved: SavedGame[DailyTerms]) -> Reward:
        player, board, day = saved.player, saved.game.board, saved.terms.day
        if saved.game.ending is Ending.STOPPED:
            if day == await calendar.today(tx):
                # Give the day's try back, or an admin's stop would end the player's streak.
                await allowances.add(tx, player, Allowance.DAILY, day, -1)
            return Reward()
        began = await stored.started_at(tx, saved.id)
        streak = await daily_streak.on(tx, player, day, began) + 1 if board.won else 0
        await members.set_daily(tx, player, day.isoformat(), streak)
        reward = await rewards.award(tx, saved, won=board.won)
        if board.won:
            await leaderboards.record_daily(tx, player, day, len(board.rows))
        regular = [Achievement.REGULAR] if streak >= REGULAR_DAYS else []
        earned = [*reward.achievements, *await achievements.earn(tx, player, *regular)]
        return replace(reward, streak=streak, achievements=earned)
