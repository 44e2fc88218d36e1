"""The shop, and what came of a purchase."""

from hunch.services.core.calendar import DAY
from hunch.services.core.types import Purchase
from hunch.services.economy.shop import Window
from hunch_cogs.economy import actions
from hunch_cogs.economy.extras_cards import shelf_buttons
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Tone, card
from hunch_cogs.ui.translation import _, ngettext


def shop_card(window: Window, news: str | None = None) -> Card:
    currency = window.balance.currency
    rows = (
        Beside(
            words.lines(_offer(item.role, item.days), words.money(item.price, currency)),
            Button(_("Buy"), actions.Buy(item.role, item.price, item.days)),
        )
        for item in window.listings
    )
    return card(
        words.lines(
            news,
            f"## {_('Shop')}",
            _("You have {money}.", money=words.money(window.balance.coins, currency)),
            _("Get a title, a new look for your board, or a freeze for your streak."),
        ),
        shelf_buttons(),
        *rows,
        None if window.listings else words.small(_("Admins can add roles with `/economy sell`.")),
        [home_button()],
    )


def on_sale_card(window: Window, role: int) -> Card:
    return shop_card(window, _("{role} is on sale.", role=f"<@&{role}>"))


def withdrawn_card(window: Window, role: int) -> Card:
    return shop_card(
        window, _("{role} is off sale. Those who bought it keep it.", role=f"<@&{role}>")
    )


def receipt_card(role_id: int, bought: Purchase | None) -> Card:
    role = f"<@&{role_id}>"
    if bought is None:
        refunded = _("I could not give you {role}, so you were refunded.", role=role)
        return card(f"⚠️ {refunded}", tone=Tone.WARNING)
    if bought.granted_at is None:
        return card(
            _(
                "You have paid for {role}, but Discord has not granted it yet. I will keep"
                " trying, and refund you if it fails; your history will show that.",
                role=role,
            )
        )
    if bought.days:
        until = f"<t:{bought.granted_at + bought.days * DAY}:f>"
        news = _("{role} is yours until {time}.", role=role, time=until)
    else:
        news = _("{role} is yours.", role=role)
    return card(f"🎉 {news}", tone=Tone.GOOD)


def _offer(role: int, days: int | None) -> str:
    if days is None:
        # Translators: a role in the shop that its buyer keeps for ever.
        return _("{role} for good", role=f"<@&{role}>")
    return ngettext("{role} for {n} day", "{role} for {n} days", days, role=f"<@&{role}>")
