"""The ladder: after each rung that is won, bank the prize or climb for a larger one."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core.backend import Caller
from hunch.services.economy import limits, wallet
from hunch.services.games import dealing, moves, views
from hunch.services.games.modes.ladder import LadderMode, LadderTerms, bank, prize
from hunch.services.games.views import GameView
from hunch.services.servers import play_channels
from hunch.services.servers.presets import RUNGS, Rung
from hunch.services.solo.refusals import CapReached, LadderMovedOn, OnlyPartFits
from hunch.store import ladder as stored
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.settings import Currency
from hunch.store.games.games import Reward
from hunch.store.ladder import Climb


@dataclass(frozen=True, slots=True)
class Landing:
    """A climb that waits between two rungs, for the player to bank or go on."""

    climb: Climb
    prize: int
    next_rung: Rung | None
    """The rung above, or None at the top."""
    next_prize: int
    room_today: int
    currency: Currency


async def enter(tx: Tx, caller: Caller) -> GameView | Landing:
    """Resume the caller's climb, or start one."""
    if open_rung := await moves.resume_open(tx, caller, (LadderMode.name,)):
        return await views.view(tx, open_rung, caller.location)
    await limits.require_ranked(tx, caller.player)
    if (climb := await stored.get(tx, caller.player)) is None:
        return await _deal(tx, caller, 1)
    at_the_top = climb.rungs_won >= len(RUNGS)
    return Landing(
        climb,
        await prize(tx, climb.rungs_won),
        None if at_the_top else RUNGS[climb.rungs_won],
        await prize(tx, climb.rungs_won + (not at_the_top)),
        await wallet.prize_room(tx, caller.player),
        (await economy_settings.get(tx)).currency,
    )


async def climb_on(tx: Tx, caller: Caller, last_game: int) -> GameView:
    if (rungs_won := (await _waiting(tx, caller, last_game)).rungs_won) >= len(RUNGS):
        raise LadderMovedOn
    return await _deal(tx, caller, rungs_won + 1)


async def cash_in(
    tx: Tx, caller: Caller, last_game: int, least: int | None = None
) -> tuple[Reward, Currency]:
    """Bank the whole prize, or as much as fits if that is at least the `least` that was agreed."""
    limits.require_coins(tx)
    climb = await _waiting(tx, caller, last_game)
    due, room = await prize(tx, climb.rungs_won), await wallet.prize_room(tx, caller.player)
    if due and not room:
        await wallet.require_room(tx, caller.player, 1)
        raise CapReached
    if room < (least or due):
        raise OnlyPartFits(due, room)
    return await bank(tx, caller.player, climb), (await economy_settings.get(tx)).currency


async def _waiting(tx: Tx, caller: Caller, last_game: int) -> Climb:
    """Return the caller's climb, or refuse if it has moved on since the button was drawn."""
    await limits.require_unbarred(tx, caller.player)
    await limits.require_ranked(tx, caller.player)
    climb = await stored.get(tx, caller.player)
    playing = any(game.mode == LadderMode.name for game in await moves.open_games(tx, caller))
    if climb is None or climb.last_game != last_game or playing:
        raise LadderMovedOn
    return climb


async def _deal(tx: Tx, caller: Caller, number: int) -> GameView:
    await play_channels.require_allowed(tx, caller.location)
    terms = LadderTerms(rung=number, rungs=len(RUNGS))
    saved = await dealing.deal(tx, caller, RUNGS[number - 1].rules, terms)
    return await views.view(tx, saved, caller.location)
