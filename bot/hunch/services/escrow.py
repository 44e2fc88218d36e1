"""Coins that are held until something is decided. Each holding is settled once, in full."""

from hunch.services import coins
from hunch.store import ledger
from hunch.store.database import Tx
from hunch.store.ledger import MINT, Account, Reason, wallet


async def hold(tx: Tx, held: Account, player: int, amount: int, reason: Reason, note: str) -> None:
    await coins.affordable(tx, player, amount)
    await ledger.transfer(
        tx, _key(held, "hold"), wallet(player), held, amount, reason, player, note
    )


async def keep(tx: Tx, held: Account, reason: Reason) -> None:
    """What is held goes back to the mint."""
    if amount := await ledger.balance(tx, held):
        await ledger.transfer(tx, _key(held, "keep"), held, MINT, amount, reason, None)


async def release(
    tx: Tx, held: Account, player: int, reason: Reason, note: str, actor: int | None = None
) -> int:
    """What is held goes to a player, as far as their balance has room for it."""
    if amount := min(await ledger.balance(tx, held), await coins.room(tx, player)):
        key = _key(held, "release")
        await ledger.transfer(tx, key, held, wallet(player), amount, reason, actor, note)
    await keep(tx, held, Reason.REFUND)
    return amount


def _key(held: Account, step: str) -> str:
    return f"{held.kind}:{held.owner}:{step}"
