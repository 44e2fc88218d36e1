"""The shop, and what came of a purchase."""

from hunch.services.core.calendar import DAY
from hunch.services.core.types import Listing, Purchase
from hunch.services.economy.refusals import ListingChanged
from hunch.services.economy.shop import Receipt, Window
from hunch_cogs.economy import actions
from hunch_cogs.economy.extras_cards import purse, shelf_buttons, way_back
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Tone, card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _, ngettext


def shop_card(window: Window, news: str | None = None) -> Card:
    return card(
        words.lines(
            news,
            f"## {_('Shop')}",
            purse(window.balance),
            _("Get a title, a new look for your board, or a freeze for your streak."),
        ),
        shelf_buttons(),
        *(_row(listing, window) for listing in window.listings),
        None if window.listings else words.small(_("Admins can add roles with `/economy sell`.")),
        [home_button()],
    )


def on_sale_card(window: Window, role: int) -> Card:
    return shop_card(window, _("{role} is on sale.", role=f"<@&{role}>"))


def withdrawn_card(window: Window, role: int) -> Card:
    return shop_card(
        window, _("{role} is off sale. Those who bought it keep it.", role=f"<@&{role}>")
    )


def receipt_card(role: int, receipt: Receipt) -> Card:
    """Draw the receipt that replaces the shop. It has no Buy button, so a double tap buys once."""
    news, tone = _outcome(f"<@&{role}>", receipt.purchase)
    return card(words.lines(news, purse(receipt.balance)), way_back(), tone=tone)


def listing_changed_card(refusal: ListingChanged) -> Card:
    listing = refusal.listing
    said = _(
        "The offer has changed since you saw it, so nothing was paid. It is now {offer}, at"
        " {price}.",
        offer=_offer(listing.role, listing.days),
        price=words.money(listing.price, refusal.currency),
    )
    return warning(said, _buy_button(listing), *way_back())


def _outcome(role: str, bought: Purchase | None) -> tuple[str, Tone]:
    if bought is None:
        refunded = _("I could not give you {role}, so you were refunded.", role=role)
        return f"⚠️ {refunded}", Tone.WARNING
    if bought.granted_at is None:
        waiting = _(
            "You have paid for {role}, but Discord has not granted it yet. I will keep"
            " trying, and refund you if it fails; your history will show that.",
            role=role,
        )
        return waiting, Tone.PLAIN
    if bought.days:
        until = f"<t:{bought.granted_at + bought.days * DAY}:f>"
        return "🎉 " + _("{role} is yours until {time}.", role=role, time=until), Tone.GOOD
    return "🎉 " + _("{role} is yours.", role=role), Tone.GOOD


def _row(listing: Listing, window: Window) -> Beside | str:
    offer = words.lines(
        _offer(listing.role, listing.days), words.money(listing.price, window.balance.currency)
    )
    if listing.role in window.owned:
        return words.lines(offer, _("You own this."))
    return Beside(offer, _buy_button(listing))


def _buy_button(listing: Listing) -> Button:
    return Button(_("Buy"), actions.Buy(listing.role, listing.price, listing.days))


def _offer(role: int, days: int | None) -> str:
    if days is None:
        # Translators: a role in the shop that its buyer keeps for ever.
        return _("{role} for good", role=f"<@&{role}>")
    return ngettext("{role} for {n} day", "{role} for {n} days", days, role=f"<@&{role}>")
