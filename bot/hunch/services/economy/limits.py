"""Limits that protect players. A stricter limit applies at once, and a looser one after a wait."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.core.calendar import DAY
from hunch.services.core.refusals import NothingChanged, OutOfBounds
from hunch.services.economy.refusals import (
    Barred,
    LossLimitReached,
    NoCoinsHere,
    ShutOut,
    StakeOutOfLimits,
    StakesOff,
    Unranked,
)
from hunch.store.core import allowances, unranked
from hunch.store.core.allowances import Allowance
from hunch.store.core.places import Place
from hunch.store.economy import limits as stored
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.ledger import MAX_BALANCE
from hunch.store.economy.limits import Restrictions
from hunch.store.economy.settings import Economy

LOOSENING_SECONDS = DAY
MAX_SHUT_OUT_DAYS = 365


@dataclass(frozen=True, slots=True)
class Limits:
    restrictions: Restrictions
    lost_today: int
    stakes_on: bool


@dataclass(frozen=True, slots=True)
class LossLimit:
    coins: int | None
    """The limit in coins, or None for no limit."""


async def limits(tx: Tx, caller: Caller) -> Limits:
    lost = await lost_today(tx, caller.player)
    stakes_on = (await economy_settings.get(tx)).stakes
    return Limits(await stored.get(tx, caller.player), lost, stakes_on)


async def set_limits(
    tx: Tx, caller: Caller, limit: LossLimit | None, shut_out_days: int | None
) -> Limits:
    new = before = await stored.get(tx, caller.player)
    if limit is not None:
        old, wanted = new.loss_limit, limit.coins
        if (wanted or 0) > MAX_BALANCE:
            raise OutOfBounds("daily_loss", 0, MAX_BALANCE)
        if old is None or (wanted is not None and wanted <= old):
            new = replace(new, loss_limit=wanted, next_limit=None, next_limit_at=None)
        elif new.next_limit_at is None or new.next_limit != wanted:
            new = replace(new, next_limit=wanted, next_limit_at=tx.now + LOOSENING_SECONDS)
    if shut_out_days is not None:
        until = max(tx.now + shut_out_days * DAY, new.shut_out_until or 0)
        new = replace(new, shut_out_until=until)
    if new == before:
        raise NothingChanged
    await stored.save(tx, caller.player, new)
    return await limits(tx, caller)


async def is_barred(tx: Tx, player: int) -> bool:
    return (await stored.get(tx, player)).barred


async def require_unbarred(tx: Tx, player: int) -> None:
    if await is_barred(tx, player):
        raise Barred((await economy_settings.get(tx)).name)


async def require_ranked(tx: Tx, player: int) -> None:
    if await unranked.has(tx, player):
        raise Unranked


def require_coins(tx: Tx) -> None:
    if not Place.of(tx).has_coins:
        raise NoCoinsHere


async def require_stakes_on(tx: Tx) -> Economy:
    require_coins(tx)
    settings = await economy_settings.get(tx)
    if not settings.stakes:
        raise StakesOff
    return settings


def require_within_stake_limits(settings: Economy, amount: int) -> None:
    if not settings.min_stake <= amount <= settings.max_stake:
        raise StakeOutOfLimits(amount, settings.min_stake, settings.max_stake)


async def require_may_risk(tx: Tx, player: int, amount: int) -> None:
    """Refuse a stake that, if it were lost, would break one of the player's own limits."""
    own = await stored.get(tx, player)
    if own.shut_out_until is not None:
        raise ShutOut(own.shut_out_until)
    lost = await lost_today(tx, player)
    if own.loss_limit is not None and lost + amount > own.loss_limit:
        raise LossLimitReached(own.loss_limit)


async def most_to_risk(tx: Tx, player: int) -> int:
    """Return the most that all the limits allow, but never less than the smallest stake."""
    settings, own = await economy_settings.get(tx), await stored.get(tx, player)
    left = MAX_BALANCE if own.loss_limit is None else own.loss_limit - await lost_today(tx, player)
    return max(settings.min_stake, min(settings.max_stake, left))


async def lost_today(tx: Tx, player: int) -> int:
    return max(0, await allowances.get(tx, player, Allowance.LOST, await calendar.today(tx)))


async def count_loss(tx: Tx, player: int, amount: int) -> None:
    """Add to the player's losses. A stake counts when placed, and a payout as a negative loss."""
    await allowances.add(tx, player, Allowance.LOST, await calendar.today(tx), amount)
