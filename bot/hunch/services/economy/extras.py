"""What every shop sells: titles, board styles and streak freezes. None changes a game's odds."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.services import streaks
from hunch.services.core.backend import Caller
from hunch.services.economy import limits, wallet
from hunch.services.economy.refusals import (
    FreezesChanged,
    FreezesFull,
    LookNotOwned,
    LookOwned,
    PriceChanged,
)
from hunch.services.economy.wallet import Balance
from hunch.services.streaks import MAX_FREEZES, DaysPlayed
from hunch.store.core import looks
from hunch.store.core.looks import Look, Style, Title, Worn
from hunch.store.economy import ledger
from hunch.store.economy.ledger import MINT, Reason, wallet_of

FREEZE = "freeze"
"""The ledger's note for a freeze. The note for a title or style is its own value."""
FREEZE_PRICE = 100
PRICES: dict[Look, int] = {
    Title.NUMBER_FAN: 100,
    Title.NIGHT_OWL: 300,
    Title.MIND_READER: 800,
    Title.GRAND_GUESSER: 2_000,
    Style.GARDEN: 200,
    Style.OCEAN: 400,
    Style.SPACE: 600,
}


@dataclass(frozen=True, slots=True)
class Extras:
    owned: tuple[Look, ...]
    worn: Worn
    played: DaysPlayed
    balance: Balance


async def browse(tx: Tx, caller: Caller) -> Extras:
    return Extras(
        await looks.owned(tx, caller.player),
        await looks.worn(tx, caller.player),
        await streaks.days_played(tx, caller.player),
        await wallet.balance(tx, caller),
    )


async def buy_look(tx: Tx, caller: Caller, look: Look, shown_price: int) -> Extras:
    """Buy a title or style, which is kept for good and worn at once."""
    if look in await looks.owned(tx, caller.player):
        raise LookOwned
    await _pay(tx, caller, look, shown_price)
    await looks.add(tx, caller.player, look)
    return await wear(tx, caller, look)


async def wear(tx: Tx, caller: Caller, look: Look) -> Extras:
    if look not in await looks.owned(tx, caller.player):
        raise LookNotOwned
    worn = await looks.worn(tx, caller.player)
    worn = replace(worn, title=look) if isinstance(look, Title) else replace(worn, style=look)
    await looks.wear(tx, caller.player, worn)
    return await browse(tx, caller)


async def take_off(tx: Tx, caller: Caller, look: Look) -> Extras:
    worn = await looks.worn(tx, caller.player)
    rest = Worn(
        None if worn.title is look else worn.title, None if worn.style is look else worn.style
    )
    await looks.wear(tx, caller.player, rest)
    return await browse(tx, caller)


async def buy_freeze(tx: Tx, caller: Caller, shown_held: int, shown_price: int) -> Extras:
    """Buy a freeze. The button carries how many were held, so that a double press buys only one."""
    held = (await streaks.days_played(tx, caller.player)).freezes
    if held >= MAX_FREEZES:
        raise FreezesFull(MAX_FREEZES)
    if held != shown_held:
        raise FreezesChanged(held)
    await _pay(tx, caller, None, shown_price)
    await streaks.add_freeze(tx, caller.player)
    return await browse(tx, caller)


async def _pay(tx: Tx, caller: Caller, look: Look | None, shown_price: int) -> None:
    """Pay for a title or style or, with no `look`, for a freeze."""
    player = caller.player
    price, note = (PRICES[look], look.value) if look else (FREEZE_PRICE, FREEZE)
    await limits.require_unbarred(tx, player)
    if price != shown_price:
        raise PriceChanged(look, price, await wallet.currency(tx, caller))
    await wallet.affordable(tx, player, price)
    key = f"extra:{caller.interaction}"
    await ledger.transfer(tx, key, wallet_of(player), MINT, price, Reason.SHOP, player, note)
