"""What admins can do to the economy. Every act is logged."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from hunch.database.base import Tx
from hunch.services.core import outbox
from hunch.services.core.backend import Caller
from hunch.services.core.calendar import DAY
from hunch.services.core.outbox import Logged
from hunch.services.core.parsing.numbers import Amount
from hunch.services.core.refusals import NothingChanged, OutOfBounds
from hunch.services.core.text import is_blank
from hunch.services.economy import wallet
from hunch.services.economy.emojis import one_emoji
from hunch.services.economy.refusals import (
    BadCurrency,
    BarAlready,
    MoreThanTheyHave,
    NotEnoughCoins,
    NothingToMove,
    StakeLimitsCross,
)
from hunch.solver.pricing import MAX_EDGE, MIN_EDGE, MIN_STAKE
from hunch.store import duels
from hunch.store.duels import Stage
from hunch.store.economy import ledger, statements
from hunch.store.economy import limits as stored_limits
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.ledger import MINT, Account, AccountKind, Reason, wallet_of
from hunch.store.economy.settings import Currency, Economy
from hunch.store.games import games

FLOW_DAYS = 30
MAX_NAME = 20
MAX_AMOUNT = 1_000_000_000

BOUNDS: dict[str, tuple[float, float]] = {
    "prize_percent": (0, 1_000),
    "daily_cap": (0, MAX_AMOUNT),
    "bonus": (0, MAX_AMOUNT),
    "edge_percent": (round(MIN_EDGE * 100), round(MAX_EDGE * 100)),
    "min_stake": (MIN_STAKE, MAX_AMOUNT),
    "max_stake": (MIN_STAKE, MAX_AMOUNT),
    "pay_limit": (0, MAX_AMOUNT),
    "account_days": (0, 365),
    "member_days": (0, 365),
}


@dataclass(frozen=True, slots=True)
class EconomyOverview:
    settings: Economy
    in_circulation: int
    sources: dict[Reason, int]
    sinks: dict[Reason, int]


@dataclass(frozen=True, slots=True)
class Adjusted:
    player: int
    by: int
    balance: int
    currency: Currency


@dataclass(frozen=True, slots=True)
class Bar:
    player: int
    barred: bool
    open_games: int
    at_stake: int
    currency: Currency


async def overview(tx: Tx, admin: Caller) -> EconomyOverview:
    sources, sinks = await statements.flows(tx, tx.now - FLOW_DAYS * DAY)
    return EconomyOverview(
        await economy_settings.get(tx), -await ledger.balance(tx, MINT), sources, sinks
    )


async def configure(tx: Tx, admin: Caller, changes: dict[str, Any]) -> Economy:
    old = await economy_settings.get(tx)
    new = replace(old, **changes)
    new = replace(new, name=" ".join(new.name.split()))
    for setting, (least, most) in BOUNDS.items():
        if not least <= getattr(new, setting) <= most:
            raise OutOfBounds(setting, least, most)
    if new.max_stake < new.min_stake:
        raise StakeLimitsCross(new.min_stake, new.max_stake)
    if is_blank(new.name) or len(new.name) > MAX_NAME:
        raise BadCurrency("name", MAX_NAME)
    if "emoji" in changes:
        if (emoji := one_emoji(new.emoji)) is None:
            raise BadCurrency("emoji", 1)
        new = replace(new, emoji=emoji)
    if new == old:
        raise NothingChanged
    await economy_settings.save(tx, new)
    changed = {name: value for name, value in asdict(new).items() if value != getattr(old, name)}
    await outbox.log(tx, Logged(admin.player, "economy", changed))
    return new


async def grant(tx: Tx, admin: Caller, player: int, amount: int, why: str) -> Adjusted:
    if amount == 0:
        raise NothingToMove(None)
    await wallet.require_room(tx, player, amount)
    await ledger.transfer(
        tx, admin.interaction, MINT, wallet_of(player), amount, Reason.GRANT, admin.player, why
    )
    return await _adjusted(tx, admin, player, amount, why)


async def take(tx: Tx, admin: Caller, player: int, amount: Amount, why: str) -> Adjusted:
    try:
        taken = await wallet.affordable(tx, player, amount)
    except NotEnoughCoins as short:
        raise MoreThanTheyHave(short.have) from None
    await ledger.transfer(
        tx, admin.interaction, wallet_of(player), MINT, taken, Reason.TAKE, admin.player, why
    )
    return await _adjusted(tx, admin, player, -taken, why)


async def bar(tx: Tx, admin: Caller, player: int, barred: bool, why: str) -> Bar:
    if (old := await stored_limits.get(tx, player)).barred == barred:
        raise BarAlready(player, barred)
    await stored_limits.save(tx, player, replace(old, barred=barred))
    await outbox.log(tx, Logged(admin.player, "barred" if barred else "unbarred", [player, why]))
    open_games = await games.open_for(tx, player)
    stakes = [await ledger.balance(tx, Account(AccountKind.STAKE, game.id)) for game in open_games]
    wagers = [
        duel.wager for duel in await duels.unfinished(tx, player) if duel.stage is Stage.PLAYING
    ]
    currency = (await economy_settings.get(tx)).currency
    return Bar(player, barred, len(open_games), sum(stakes + wagers), currency)


async def _adjusted(tx: Tx, admin: Caller, player: int, by: int, why: str) -> Adjusted:
    await outbox.log(tx, Logged(admin.player, "adjusted", [player, why, by]))
    balance = await ledger.balance(tx, wallet_of(player))
    return Adjusted(player, by, balance, (await economy_settings.get(tx)).currency)
