"""The ladder: after each rung that is won, bank the prize or climb for a larger one."""

from dataclasses import dataclass

from hunch.services import care, coins, games, moves, server
from hunch.services.backend import Caller
from hunch.services.games import GameView
from hunch.services.modes.rung import LadderRung, bank, prize
from hunch.services.presets import RUNGS, Rung
from hunch.services.refusals import CapReached, LadderMovedOn
from hunch.services.rewards import Reward
from hunch.store import economy, ladders
from hunch.store.database import Tx
from hunch.store.economy import Currency
from hunch.store.ladders import Climb


@dataclass(frozen=True, slots=True)
class Landing:
    """Between two rungs."""

    climb: Climb
    prize: int
    next_rung: Rung
    next_prize: int
    room_today: int
    currency: Currency


async def enter(tx: Tx, caller: Caller) -> GameView | Landing:
    """Pick up a climb wherever it stands, or start one."""
    if open_rung := await moves.resume_open(tx, caller, (LadderRung.name,)):
        return await games.view(tx, open_rung, caller.place)
    if (climb := await ladders.get(tx, caller.player)) is None:
        return await _deal(tx, caller, 1)
    return Landing(
        climb,
        await prize(tx, climb.rungs_won),
        RUNGS[climb.rungs_won],
        await prize(tx, climb.rungs_won + 1),
        await coins.prize_room(tx, caller.player),
        (await economy.get(tx)).currency,
    )


async def climb_on(tx: Tx, caller: Caller, last_game: int) -> GameView:
    return await _deal(tx, caller, (await _waiting(tx, caller, last_game)).rungs_won + 1)


async def cash_in(tx: Tx, caller: Caller, last_game: int) -> tuple[Reward, Currency]:
    reward = await bank(tx, caller.player, await _waiting(tx, caller, last_game))
    if reward.capped and not reward.coins:
        raise CapReached
    return reward, (await economy.get(tx)).currency


async def _waiting(tx: Tx, caller: Caller, last_game: int) -> Climb:
    """The caller's climb, if it still waits where a button says that it does."""
    await care.require_unbarred(tx, caller.player)
    climb = await ladders.get(tx, caller.player)
    playing = any(game.mode == LadderRung.name for game in await moves.open_games(tx, caller))
    if climb is None or climb.last_game != last_game or playing:
        raise LadderMovedOn
    return climb


async def _deal(tx: Tx, caller: Caller, number: int) -> GameView:
    await server.require_allowed(tx, caller.place)
    terms = {"rung": number, "rungs": len(RUNGS), "prize": await prize(tx, number)}
    saved = await games.deal(tx, caller, LadderRung.name, RUNGS[number - 1].rules, terms)
    return await games.view(tx, saved, caller.place)
