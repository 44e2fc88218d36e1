"""Minting prizes within the daily cap, and a player's balance."""

from dataclasses import dataclass

from hunch.services import calendar, leaderboards
from hunch.services.backend import Caller
from hunch.store import ledger, tallies
from hunch.store.database import Tx
from hunch.store.ledger import MAX_BALANCE, MINT, Reason, wallet
from hunch.store.tallies import Tally

DAILY_CAP = 500


@dataclass(frozen=True, slots=True)
class Balance:
    coins: int
    won_today: int
    daily_cap: int
    resets_at: int


async def balance(tx: Tx, caller: Caller) -> Balance:
    return Balance(
        await ledger.balance(tx, wallet(caller.player)),
        await tallies.get(tx, caller.player, Tally.PRIZES, await calendar.today(tx)),
        DAILY_CAP,
        await calendar.next_midnight(tx),
    )


async def pay_prize(tx: Tx, player: int, amount: int, key: str) -> int:
    """Mint as much of `amount` as the cap and the player's balance have room for."""
    today = await calendar.today(tx)
    paid = min(
        amount,
        DAILY_CAP - await tallies.get(tx, player, Tally.PRIZES, today),
        MAX_BALANCE - await ledger.balance(tx, wallet(player)),
    )
    if paid <= 0:
        return 0
    await ledger.transfer(tx, f"prize:{key}", MINT, wallet(player), paid, Reason.PRIZE, player)
    await tallies.add(tx, player, Tally.PRIZES, today, paid)
    await leaderboards.record_coins(tx, player, paid)
    return paid
