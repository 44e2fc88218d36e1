"""A player's coins: prizes within the daily cap, the bonus, payments and history."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services import streaks
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.core.calendar import DAY
from hunch.services.core.parsing.numbers import Amount, Most, Share
from hunch.services.economy import limits
from hunch.services.economy.refusals import (
    BadRecipient,
    BalanceFull,
    BonusTaken,
    NoBonusHere,
    NoRoomForBonus,
    NotEnoughCoins,
    NothingToMove,
    PayLimitReached,
    TooNewToPay,
)
from hunch.services.scores import leaderboards
from hunch.store.core import allowances, members, unranked
from hunch.store.core.allowances import Allowance
from hunch.store.economy import ledger, statements
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.ledger import MAX_BALANCE, MINT, Reason, wallet_of
from hunch.store.economy.settings import Currency
from hunch.store.economy.statements import Entry

MAX_BONUS_STREAK = 6
"""Each day in a row adds a fifth, so from this day on the bonus is doubled."""
HISTORY_PAGE = 10
MAX_HISTORY_PAGES = 1_000


@dataclass(frozen=True, slots=True)
class Balance:
    currency: Currency
    coins: int
    won_today: int
    daily_cap: int
    resets_at: int
    bonus_waits: bool


@dataclass(frozen=True, slots=True)
class Bonus:
    paid: int
    capped: bool
    balance: Balance


@dataclass(frozen=True, slots=True)
class Payment:
    recipient: int
    can_receive: bool
    """This is false for a bot, and for somebody who is not on the server."""
    amount: Amount
    name: str | None = None


@dataclass(frozen=True, slots=True)
class History:
    number: int
    entries: list[Entry]
    has_next: bool
    balance: Balance
    names: dict[int, str]
    wins_pay: bool
    bonus_pays: bool


async def balance(tx: Tx, caller: Caller) -> Balance:
    settings, today = await economy_settings.get(tx), await calendar.today(tx)
    return Balance(
        settings.currency,
        await ledger.balance(tx, wallet_of(caller.player)),
        await allowances.get(tx, caller.player, Allowance.PRIZES, today),
        settings.daily_cap,
        await calendar.next_midnight(tx),
        settings.bonus > 0 and not await allowances.get(tx, caller.player, Allowance.BONUS, today),
    )


async def currency(tx: Tx, caller: Caller) -> Currency:
    return (await economy_settings.get(tx)).currency


async def history(tx: Tx, caller: Caller, number: int) -> History:
    skip = (number - 1) * HISTORY_PAGE
    entries = await statements.history(tx, caller.player, skip, HISTORY_PAGE + 1)
    has_next = len(entries) > HISTORY_PAGE and number < MAX_HISTORY_PAGES
    names = await members.names(tx, {entry.other_player or 0 for entry in entries})
    settings = await economy_settings.get(tx)
    return History(
        number,
        entries[:HISTORY_PAGE],
        has_next,
        await balance(tx, caller),
        names,
        await _wins_pay(tx, caller.player),
        bonus_pays=settings.bonus > 0 and settings.daily_cap > 0,
    )


async def _wins_pay(tx: Tx, player: int) -> bool:
    """Return whether winning games can earn this player coins, today or on another day."""
    settings = await economy_settings.get(tx)
    has_prizes = settings.prize_percent > 0 and settings.daily_cap > 0
    return has_prizes and not await unranked.has(tx, player)


async def room(tx: Tx, player: int) -> int:
    """Return how many more coins the player's balance can hold."""
    return MAX_BALANCE - await ledger.balance(tx, wallet_of(player))


async def require_room(tx: Tx, player: int, amount: int) -> None:
    if amount > await room(tx, player):
        raise BalanceFull(MAX_BALANCE)


async def prize_room(tx: Tx, player: int) -> int:
    """Return how many more coins the player can win in prizes today."""
    if await limits.is_barred(tx, player):
        return 0
    won = await allowances.get(tx, player, Allowance.PRIZES, await calendar.today(tx))
    return max(0, min((await economy_settings.get(tx)).daily_cap - won, await room(tx, player)))


async def pay_prize(
    tx: Tx, player: int, amount: int, reason: Reason, key: int | str, note: str | None = None
) -> int:
    """Mint as much of `amount` as there is room for. Every capped prize comes through here."""
    if reason is not Reason.BONUS and await unranked.has(tx, player):
        return 0
    paid = min(amount, await prize_room(tx, player))
    if paid:
        await ledger.transfer(tx, key, MINT, wallet_of(player), paid, reason, player, note)
        await allowances.add(tx, player, Allowance.PRIZES, await calendar.today(tx), paid)
        await leaderboards.record_coins(tx, player, paid)
    return paid


async def affordable(tx: Tx, player: int, amount: Amount, most: int = MAX_BALANCE) -> int:
    """Turn the amount into a number, refusing more than the player has. `most` is their limit."""
    limits.require_coins(tx)
    have = await ledger.balance(tx, wallet_of(player))
    if isinstance(amount, Share):
        amount = amount.of(have)
    # If the limits allow nothing, ask for one coin, so that the refusal names the limit.
    need = min(have, max(1, most)) if isinstance(amount, Most) else amount
    if need > have:
        raise NotEnoughCoins(have, need, await _wins_pay(tx, player))
    if need == 0:
        raise NothingToMove(have)
    return need


async def pay_room(tx: Tx, sender: int, receiver: int) -> int:
    """Return how much more the sender may send today, and how much more the receiver may get."""
    today = await calendar.today(tx)
    sent = await allowances.get(tx, sender, Allowance.SENT, today)
    received = await allowances.get(tx, receiver, Allowance.RECEIVED, today)
    return (await economy_settings.get(tx)).pay_limit - max(sent, received)


async def claim_bonus(tx: Tx, caller: Caller) -> Bonus:
    player, today = caller.player, await calendar.today(tx)
    await limits.require_unbarred(tx, player)
    if await allowances.add(tx, player, Allowance.BONUS, today, 1) > 1:
        raise BonusTaken(await calendar.next_midnight(tx))
    member = await members.get(tx, player)
    unbroken = await streaks.is_unbroken(tx, member.bonus_day, member.bonus_at, today, tx.now)
    streak = member.bonus_streak + 1 if unbroken else 1
    await members.set_bonus(tx, player, today.isoformat(), streak)
    due = (await economy_settings.get(tx)).bonus * (4 + min(streak, MAX_BONUS_STREAK)) // 5
    if not due:
        raise NoBonusHere
    await require_room(tx, player, 1)
    paid = await pay_prize(tx, player, due, Reason.BONUS, caller.interaction)
    if not paid:
        raise NoRoomForBonus(await calendar.next_midnight(tx))
    return Bonus(paid, paid < due, await balance(tx, caller))


async def note_bonus_visit(tx: Tx, caller: Caller) -> None:
    """Record a second request on one date. It pays nothing, but keeps the streak for 30 hours."""
    await streaks.note_visit(tx, caller.player)


async def require_old_enough(tx: Tx, caller: Caller) -> None:
    settings = await economy_settings.get(tx)
    old_enough_at = max(
        caller.account_since + settings.account_days * DAY,
        caller.member_since + settings.member_days * DAY,
    )
    if tx.now < old_enough_at:
        raise TooNewToPay(settings.account_days, settings.member_days, old_enough_at)


async def count_payment(tx: Tx, player: int, allowance: Allowance, amount: int) -> int:
    """Count coins as sent or received today, and return the room that the limit had before."""
    used = await allowances.add(tx, player, allowance, await calendar.today(tx), amount) - amount
    return max(0, (await economy_settings.get(tx)).pay_limit - used)


async def pay(tx: Tx, caller: Caller, payment: Payment) -> tuple[int, Currency]:
    payer, recipient, settings = caller.player, payment.recipient, await economy_settings.get(tx)
    await limits.require_unbarred(tx, payer)
    barred = await limits.is_barred(tx, recipient)
    if recipient == payer or barred or not payment.can_receive:
        raise BadRecipient(yourself=recipient == payer)
    await require_old_enough(tx, caller)
    amount = await affordable(tx, payer, payment.amount, await pay_room(tx, payer, recipient))
    # Receiving is limited too, or a ring of second accounts could feed one player without end.
    for player, allowance in ((payer, Allowance.SENT), (recipient, Allowance.RECEIVED)):
        left = await count_payment(tx, player, allowance, amount)
        if amount > left:
            raise PayLimitReached(settings.pay_limit, left, receiving=player == recipient)
    await require_room(tx, recipient, amount)
    if payment.name:
        await members.remember(tx, recipient, payment.name)
    await ledger.transfer(
        tx,
        caller.interaction,
        wallet_of(payer),
        wallet_of(recipient),
        amount,
        Reason.PAYMENT,
        payer,
    )
    return amount, settings.currency
