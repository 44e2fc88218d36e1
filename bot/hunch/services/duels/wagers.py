"""The coins that ride on a duel. A wager is both a stake and a payment, and obeys both's limits."""

from dataclasses import replace

from hunch.database.base import Tx
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.duels.refusals import WagerOverLimit
from hunch.services.economy import escrow, limits, wallet
from hunch.store.core import allowances
from hunch.store.core.allowances import Allowance
from hunch.store.duels import Duel
from hunch.store.economy.ledger import Reason, wager_account
from hunch.store.economy.limits import Restrictions


async def put_up(tx: Tx, caller: Caller, duel: Duel) -> Duel:
    settings = await limits.require_stakes_on(tx)
    player, today = caller.player, await calendar.today(tx)
    limits.require_within_stake_limits(settings, duel.wager)
    await limits.require_may_risk(tx, player, duel.wager)
    await wallet.require_old_enough(tx, caller)
    await wallet.require_room(tx, player, duel.wager)
    # It may go either way, so room is reserved both to send it and to receive it.
    for allowance in (Allowance.SENT, Allowance.RECEIVED):
        left = await wallet.count_payment(tx, player, allowance, duel.wager)
        if duel.wager > left:
            raise WagerOverLimit(settings.pay_limit, left)
    held = wager_account(duel.id, len(duel.wagered_on))
    await escrow.hold(tx, held, player, duel.wager, Reason.WAGER, str(duel.id))
    await limits.count_loss(tx, player, duel.wager)
    return replace(duel, wagered_on=(*duel.wagered_on, today))


async def is_ruled_out(tx: Tx, duel: Duel, own: Restrictions) -> bool:
    """Whether the challenger's limits now forbid the wager, which already counts as lost."""
    lost = await limits.lost_today(tx, duel.players[0])
    over = own.loss_limit is not None and max(lost, duel.wager) > own.loss_limit
    return over or own.shut_out_until is not None


async def settle(tx: Tx, duel: Duel) -> None:
    """Both wagers go to the winner. With no winner, each goes back."""
    today = await calendar.today(tx)
    for side, day in enumerate(duel.wagered_on):
        player = duel.players[side]
        gets_it = player if duel.winner is None else duel.players[duel.winner]
        held = wager_account(duel.id, side)
        await escrow.release(tx, held, gets_it, Reason.WAGER, str(duel.id))
        if day == today:  # What was reserved on another day has lapsed.
            won, lost = duel.winner == side, duel.winner == 1 - side
            await allowances.add(tx, player, Allowance.SENT, today, 0 if lost else -duel.wager)
            await allowances.add(tx, player, Allowance.RECEIVED, today, 0 if won else -duel.wager)
            await limits.count_loss(tx, player, 0 if lost else -duel.wager * (1 + won))
