"""Wagers and entry fees. Each is both a stake and a payment, and obeys the limits of both."""

from datetime import date

from hunch.database.base import Tx
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.economy import limits, wallet
from hunch.services.economy.refusals import FeesOff, OverThePayLimit
from hunch.store.core import allowances
from hunch.store.core.allowances import Allowance
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.settings import Economy


async def require_allowed(tx: Tx, amount: int) -> None:
    """Refuse an amount that the server's settings allow nobody to wager or pay as a fee."""
    settings = await _require_on(tx)
    limits.require_within_stake_limits(settings, amount)
    if amount > settings.pay_limit:
        raise OverThePayLimit(settings.pay_limit, settings.pay_limit)


async def put_up(tx: Tx, caller: Caller, amount: int) -> None:
    """Count the amount as sent and as lost, until it comes back. This does not move the coins."""
    settings = await _require_on(tx)
    await limits.require_may_risk(tx, caller.player, amount)
    await wallet.require_old_enough(tx, caller)
    left = await wallet.count_payment(tx, caller.player, Allowance.SENT, amount)
    if amount > left:
        raise OverThePayLimit(settings.pay_limit, left)
    await limits.count_loss(tx, caller.player, amount)


async def came_back(tx: Tx, player: int, amount: int, put_up_on: date) -> None:
    """Undo `put_up` for coins that came back. Counts from an earlier day have already expired."""
    if put_up_on == await calendar.today(tx):
        await allowances.add(tx, player, Allowance.SENT, put_up_on, -amount)
        await limits.count_loss(tx, player, -amount)


async def receive(tx: Tx, player: int, amount: int) -> int:
    """Count as much of other members' coins as the day's limit has room for, and return that."""
    today = await calendar.today(tx)
    used = await allowances.get(tx, player, Allowance.RECEIVED, today)
    taken = max(0, min(amount, (await economy_settings.get(tx)).pay_limit - used))
    await allowances.add(tx, player, Allowance.RECEIVED, today, taken)
    return taken


async def _require_on(tx: Tx) -> Economy:
    if not (settings := await economy_settings.get(tx)).stakes:
        raise FeesOff
    return settings
