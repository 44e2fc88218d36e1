"""Award what a finished game earns: points, a prize, and its place on the leaderboards."""

from dataclasses import replace

from hunch.database.base import Tx
from hunch.engine.rules import Rules
from hunch.engine.twists import Trait
from hunch.services.core import calendar
from hunch.services.economy import wallet
from hunch.services.scores import achievements, leaderboards
from hunch.services.scores.achievements import Achievement
from hunch.store.core import allowances, members, unranked
from hunch.store.core.allowances import Allowance
from hunch.store.economy import limits as stored_limits
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.ledger import Reason
from hunch.store.games.games import Reward, SavedGame
from hunch.store.scores import profiles as stored_profiles

SCORED_GAMES_PER_DAY = 10
STEP = 5
MAX_BONUS = 30
GENEROUS_TWIST_DEDUCTION = 4
"""These points are taken off for each twist that adds more to par than good play needs."""


def worth(rules: Rules, attempts_used: int) -> int:
    """Return the points for a win: the kind's base, and a bonus for beating par.

    A twist only raises par, so one that adds no attempts adds no points.
    """
    base = rules.kind.base_points(rules.span)
    step = min(STEP, MAX_BONUS / max(1, rules.par - 1))
    unneeded = GENEROUS_TWIST_DEDUCTION * sum(
        Trait.GENEROUS in twist.traits for twist in rules.twists
    )
    return max(STEP, base - unneeded + round(step * (rules.par - attempts_used)))


async def award(tx: Tx, saved: SavedGame, *, won: bool, fixed_points: int | None = None) -> Reward:
    """Enter a ranked game on the boards, and pay its prize if it was won.

    Give `fixed_points` for a game whose secret may be known. It earns nothing for how it was won,
    and is not one of the day's scored games.
    """
    player, board = saved.player, saved.game.board
    today = await calendar.today(tx)
    late = fixed_points is None and (
        await allowances.add(tx, player, Allowance.GAMES, today, 1) > SCORED_GAMES_PER_DAY
    )
    streak = (await members.get(tx, player)).streak + 1 if won else 0
    await members.set_streak(tx, player, streak)
    wholly_assisted = saved.terms.assisted and not saved.terms.unassisted_rows
    won_in = None if wholly_assisted else len(board.rows) * won
    await stored_profiles.count_game(tx, saved.id, won_in)
    if not won:
        return Reward()
    earned = fixed_points or worth(board.rules, len(board.rows))
    prize = (await economy_settings.get(tx)).prize(earned)
    paid = await wallet.pay_prize(tx, player, prize, Reason.PRIZE, saved.id, str(saved.id))
    points = 0 if late else earned
    await leaderboards.record_win(tx, player, points, streak)
    deeds = [Achievement.FIRST_FIND] if fixed_points else achievements.for_a_win(saved.game, streak)
    earned_now = await achievements.earn(tx, player, *deeds)
    reward = await for_prize(tx, player, prize, paid)
    return replace(
        reward, points=points, streak=streak, past_scored_games=late, achievements=earned_now
    )


async def for_prize(tx: Tx, player: int, due: int, paid: int) -> Reward:
    """Build the reward for a prize, with the reason if less was paid than was due."""
    if await unranked.has(tx, player):
        return Reward(unranked=True)
    if paid == due or (await stored_limits.get(tx, player)).barred:
        return Reward(coins=paid)
    return Reward(coins=paid, capped=True, balance_full=not await wallet.room(tx, player))
