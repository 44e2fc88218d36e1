"""Roles for coins. The price waits in escrow until Discord has granted the role."""

from collections.abc import Set
from dataclasses import asdict, dataclass

from hunch.database.base import Tx
from hunch.services.core import outbox
from hunch.services.core.backend import Caller
from hunch.services.core.calendar import DAY
from hunch.services.core.outbox import Logged, Note
from hunch.services.core.refusals import NothingChanged, OutOfBounds
from hunch.services.economy import escrow, limits, wallet
from hunch.services.economy.refusals import AlreadyOwned, ListingChanged, NotForSale, ShopFull
from hunch.services.economy.wallet import Balance
from hunch.services.scores.roles import RevokeRole
from hunch.store.core import deadlines, servers, unranked
from hunch.store.core.deadlines import Subject
from hunch.store.economy import shop as stored
from hunch.store.economy.ledger import MAX_BALANCE, Account, AccountKind, Reason
from hunch.store.economy.shop import Listing, Purchase
from hunch.store.scores import profiles as stored_profiles

MAX_LISTINGS = 10
MAX_DAYS = 365
DOUBLE_PRESS_SECONDS = 60


@dataclass(frozen=True)
class GrantRole(Note, kind="GrantRole"):
    purchase: int
    player: int
    role: int

    async def done(self, tx: Tx) -> None:
        if (bought := await stored.purchase(tx, self.purchase)) is None:
            return
        await escrow.keep(tx, _held(bought), Reason.SHOP)
        await stored.mark_granted(tx, bought.id)
        if bought.days is not None:
            ends = tx.now + bought.days * DAY
            await deadlines.put(tx, Subject.PURCHASE, bought.id, "end", ends, pauses=False)

    async def abandoned(self, tx: Tx) -> None:
        if (bought := await stored.purchase(tx, self.purchase)) is None:
            return
        await escrow.release(tx, _held(bought), bought.player, Reason.REFUND, "role")
        await stored.remove_purchase(tx, bought.id)
        await outbox.log(tx, Logged(None, "grant_failed", [self.player, self.role]))


@dataclass(frozen=True, slots=True)
class Window:
    listings: list[Listing]
    owned: frozenset[int]
    """The roles that the member has, or has just paid for."""
    balance: Balance


@dataclass(frozen=True, slots=True)
class Receipt:
    purchase: Purchase | None
    """The purchase, or None if it has been refunded."""
    balance: Balance


async def browse(tx: Tx, caller: Caller) -> Window:
    just_bought = {p.role for p in await stored.purchases(tx, caller.player) if _is_new(p, tx.now)}
    owned = caller.roles | just_bought
    return Window(await stored.listings(tx), owned, await wallet.balance(tx, caller))


async def buy(tx: Tx, caller: Caller, shown: Listing, has_role: bool) -> int:
    """Pay for the listing as it was shown, and return the purchase's number."""
    player = caller.player
    await limits.require_unbarred(tx, player)
    listed = next((item for item in await stored.listings(tx) if item.role == shown.role), None)
    if listed is None:
        raise NotForSale(shown.role)
    if listed != shown:
        raise ListingChanged(listed, await wallet.currency(tx, caller))
    earlier = [p for p in await stored.purchases(tx, player) if p.role == shown.role]
    if has_role or any(_is_new(purchase, tx.now) for purchase in earlier):
        raise AlreadyOwned(shown.role)
    for since_taken_away in earlier:
        await _forget(tx, since_taken_away)
    number = await servers.next_number(tx, "purchase")
    bought = Purchase(number, player, listed.role, listed.price, listed.days)
    await escrow.hold(tx, _held(bought), player, listed.price, Reason.SHOP, str(listed.role))
    await stored.add_purchase(tx, bought)
    await outbox.send(tx, player, GrantRole(number, player, listed.role))
    return number


async def receipt(tx: Tx, caller: Caller, number: int) -> Receipt:
    return Receipt(await stored.purchase(tx, number), await wallet.balance(tx, caller))


async def is_pending(tx: Tx, number: int) -> bool:
    """Say whether the purchase is still open. A role granted after it closes would never end."""
    return await stored.purchase(tx, number) is not None


async def is_entitled(tx: Tx, player: int, role: int) -> bool:
    """Return whether a purchase or a title that has not expired gives the player this role."""
    if role in await stored_profiles.titles(tx, player) and not await unranked.has(tx, player):
        return True
    return any(p.role == role and p.granted_at for p in await stored.purchases(tx, player))


async def end(tx: Tx, number: int) -> None:
    """Close a purchase without a refund, and take its role back if that was only for a time."""
    if (bought := await stored.purchase(tx, number)) is not None:
        await escrow.keep(tx, _held(bought), Reason.SHOP)
        await _forget(tx, bought)
        if bought.days is not None:
            await outbox.send(tx, bought.player, RevokeRole(bought.player, bought.role))


async def put_on_sale(tx: Tx, admin: Caller, listing: Listing) -> Window:
    if not 1 <= listing.price <= MAX_BALANCE:
        raise OutOfBounds("price", 1, MAX_BALANCE)
    if listing in await stored.listings(tx):
        raise NothingChanged
    await stored.put_listing(tx, listing)
    if len(await stored.listings(tx)) > MAX_LISTINGS:
        raise ShopFull(MAX_LISTINGS)
    await outbox.log(tx, Logged(admin.player, "listed", asdict(listing)))
    return await browse(tx, admin)


async def withdraw(tx: Tx, admin: Caller, role: int) -> Window:
    if not await stored.remove_listing(tx, role):
        raise NotForSale(role)
    await outbox.log(tx, Logged(admin.player, "unlisted", role))
    return await browse(tx, admin)


async def listed_roles(tx: Tx) -> set[int]:
    return {listing.role for listing in await stored.listings(tx)}


async def roles_deleted(tx: Tx, roles: Set[int]) -> None:
    for role in roles:
        await stored.remove_listing(tx, role)


async def _forget(tx: Tx, bought: Purchase) -> None:
    await stored.remove_purchase(tx, bought.id)
    await deadlines.clear(tx, Subject.PURCHASE, bought.id)


def _is_new(bought: Purchase, now: int) -> bool:
    """Say whether the role may be missing from the list of roles that came with a press."""
    return now - (bought.granted_at or now) < DOUBLE_PRESS_SECONDS


def _held(bought: Purchase) -> Account:
    return Account(AccountKind.PURCHASE, bought.id)
