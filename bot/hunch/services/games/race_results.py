"""Settle a finished race: enter its points on the leaderboard, and pay its prize."""

from collections import Counter
from dataclasses import replace

from hunch.competition import standings
from hunch.competition.race import final_points
from hunch.database.base import Tx
from hunch.services.core import calendar
from hunch.services.economy import wallet
from hunch.services.games import rewards
from hunch.services.games.race_terms import RaceTerms
from hunch.services.scores import leaderboards
from hunch.services.scores import roles as won_roles
from hunch.store.core import allowances, unranked
from hunch.store.core.allowances import Allowance
from hunch.store.economy import ledger
from hunch.store.economy.ledger import MINT, Reason, wallet_of
from hunch.store.games import racers
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.racers import Racer

SCORED_RACES_PER_DAY = 20


async def settle(tx: Tx, saved: SavedGame[RaceTerms]) -> Reward:
    """Store what each player earned, and return the finder's reward."""
    terms, points = saved.terms, _points(saved)
    finder = saved.last_mover if saved.game.board.won else None
    due = _prizes(terms, points, finder) if finder else {}
    finders_reward = Reward()
    for number, (player, earned) in enumerate(points.most_common()):
        if player is None:
            continue
        racer = Racer(player, earned, found=player == finder)
        await _rank(tx, racer)
        reward = await _pay(tx, saved, player, due.get(player, 0), number)
        await racers.save(tx, saved.id, replace(racer, coins=reward.coins, capped=reward.capped))
        if racer.found:
            finders_reward = reward
    if finder and terms.winner_role and not finders_reward.unranked:
        await won_roles.award(tx, finder, terms.winner_role, saved.channel)
    return finders_reward


async def pay_whole(tx: Tx, game_id: int, player: int, due: int, number: int) -> int:
    """Pay a prize that an admin funds, outside the daily cap, and return what was paid.

    `number` tells one race's payments apart.
    """
    key, note = f"{game_id}:{number}", str(game_id)
    if paid := min(due, await wallet.room(tx, player)):
        await ledger.transfer(tx, key, MINT, wallet_of(player), paid, Reason.RACE, player, note)
    return paid


async def _pay(tx: Tx, saved: SavedGame[RaceTerms], player: int, due: int, number: int) -> Reward:
    if not due or await unranked.has(tx, player):
        paid = 0
    elif saved.terms.repeat:
        key, note = f"{saved.id}:{number}", str(saved.id)
        paid = await wallet.pay_prize(tx, player, due, Reason.RACE, key, note)
    elif paid := await pay_whole(tx, saved.id, player, due, number):
        await leaderboards.record_coins(tx, player, paid)
    return await rewards.for_prize(tx, player, due, paid)


def _points(saved: SavedGame) -> Counter[int | None]:
    """Add up the points of each player who has any. None stands for erased members."""
    totals: Counter[int | None] = Counter()
    for player, points in zip(saved.movers, final_points(saved.game), strict=False):
        if points:
            totals[player] += points
    return totals


def _prizes(terms: RaceTerms, points: Counter[int | None], finder: int) -> dict[int | None, int]:
    """Return each player's prize. An erased member's is not passed on, so deleting helps nobody."""
    if not terms.repeat:
        return {finder: terms.prize}
    players, weights = zip(*points.most_common(), strict=True)
    shares = standings.split(terms.prize, weights, {at: at for at in range(len(players))})
    return {players[at]: share for at, share in shares.items()}


async def _rank(tx: Tx, racer: Racer) -> None:
    today = await calendar.today(tx)
    if await allowances.add(tx, racer.player, Allowance.RACES, today, 1) <= SCORED_RACES_PER_DAY:
        await leaderboards.record_race(tx, racer.player, racer.points)
