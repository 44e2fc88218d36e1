"""Coins that are held until something is decided. Each holding is settled once, in full."""

from hunch.database.base import Tx
from hunch.services.economy import wallet
from hunch.store.economy import ledger
from hunch.store.economy.ledger import MINT, Account, Reason, wallet_of


async def hold(tx: Tx, held: Account, player: int, amount: int, reason: Reason, note: str) -> None:
    await wallet.affordable(tx, player, amount)
    await ledger.transfer(
        tx, _key(held, "hold"), wallet_of(player), held, amount, reason, player, note
    )


async def keep(tx: Tx, held: Account, reason: Reason) -> None:
    """Return the held coins to the mint."""
    if amount := await ledger.balance(tx, held):
        await ledger.transfer(tx, _key(held, "keep"), held, MINT, amount, reason, None)


async def release(
    tx: Tx, held: Account, player: int, reason: Reason, note: str, actor: int | None = None
) -> int:
    """Pay the held coins to a player, as far as their balance has room for them."""
    if amount := min(await ledger.balance(tx, held), await wallet.room(tx, player)):
        key = _key(held, "release")
        await ledger.transfer(tx, key, held, wallet_of(player), amount, reason, actor, note)
    await keep(tx, held, Reason.REFUND)
    return amount


def _key(held: Account, step: str) -> str:
    return f"{held.kind}:{held.owner}:{step}"
