"""Holding and paying out the coins wagered on a duel."""

from dataclasses import replace

from hunch.database.base import Tx
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.core.parsing.numbers import Amount
from hunch.services.economy import contests, escrow, limits, wallet
from hunch.services.economy.refusals import OverThePayLimit
from hunch.store.core import allowances
from hunch.store.core.allowances import Allowance
from hunch.store.duels import Duel
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.ledger import Reason, wager_account
from hunch.store.economy.limits import Restrictions


async def size(tx: Tx, player: int, amount: Amount) -> int:
    most = min(await limits.most_to_risk(tx, player), await wallet.pay_room(tx, player, player))
    return await wallet.affordable(tx, player, amount, most)


async def put_up(tx: Tx, caller: Caller, duel: Duel) -> Duel:
    player = caller.player
    await contests.require_allowed(tx, duel.wager)
    await contests.put_up(tx, caller, duel.wager)
    await wallet.require_room(tx, player, duel.wager)
    # Reserve room for the winnings under the daily limit now, so that they are never cut later.
    if (room := await contests.receive(tx, player, duel.wager)) < duel.wager:
        raise OverThePayLimit((await economy_settings.get(tx)).pay_limit, room)
    held = wager_account(duel.id, len(duel.wagered_on))
    await escrow.hold(tx, held, player, duel.wager, Reason.WAGER, str(duel.id))
    return replace(duel, wagered_on=(*duel.wagered_on, await calendar.today(tx)))


async def is_ruled_out(tx: Tx, duel: Duel, own: Restrictions) -> bool:
    """Return whether the challenger's limits now forbid the wager, which already counts as lost."""
    lost = await limits.lost_today(tx, duel.players[0])
    over = own.loss_limit is not None and max(lost, duel.wager) > own.loss_limit
    return over or own.shut_out_until is not None


async def settle(tx: Tx, duel: Duel) -> None:
    """Pay both wagers to the winner, or refund them if there is no winner."""
    today = await calendar.today(tx)
    for side, day in enumerate(duel.wagered_on):
        player = duel.players[side]
        gets_it = player if duel.winner is None else duel.players[duel.winner]
        held = wager_account(duel.id, side)
        await escrow.release(tx, held, gets_it, Reason.WAGER, str(duel.id))
        if duel.winner != 1 - side:
            await contests.came_back(tx, player, duel.wager, day)
        if day == today and duel.winner == side:
            await limits.count_loss(tx, player, -duel.wager)
        elif day == today:
            await allowances.add(tx, player, Allowance.RECEIVED, today, -duel.wager)
