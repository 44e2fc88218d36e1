"""The shop, and what came of a purchase."""

from hunch.services.core.calendar import DAY
from hunch.services.core.types import Purchase
from hunch.services.economy.shop import Window
from hunch_cogs.economy.extras_cards import SHELF_BUTTONS
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Tone, card


def shop_card(window: Window, news: str | None = None) -> Card:
    currency = window.balance.currency
    rows = (
        Beside(
            f"<@&{item.role}> {term(item.days)}\n{words.money(item.price, currency)}",
            Button("Buy", actions.Buy(item.role, item.price, item.days)),
        )
        for item in window.listings
    )
    return card(
        words.lines(
            news,
            f"## Shop\nYou have {words.money(window.balance.coins, currency)}.",
            "Get a title, a new look for your board, or a freeze for your streak.",
        ),
        SHELF_BUTTONS,
        *rows,
        None if window.listings else words.small("Admins can add roles with `/economy sell`."),
        [home_button()],
    )


def on_sale_card(window: Window, role: int) -> Card:
    return shop_card(window, f"<@&{role}> is on sale.")


def withdrawn_card(window: Window, role: int) -> Card:
    return shop_card(window, f"<@&{role}> is off sale. Those who bought it keep it.")


def receipt_card(role: int, bought: Purchase | None) -> Card:
    if bought is None:
        return card(f"⚠️ I could not give you <@&{role}>, so you were refunded.", tone=Tone.WARNING)
    if bought.granted_at is None:
        return card(
            f"You have paid for <@&{role}>, but Discord has not granted it yet. I will keep trying,"
            " and refund you if it fails; your history will show that."
        )
    until = f" until <t:{bought.granted_at + bought.days * DAY}:f>" if bought.days else ""
    return card(f"🎉 <@&{role}> is yours{until}.", tone=Tone.GOOD)


def term(days: int | None) -> str:
    return "for good" if days is None else f"for {words.count(days, 'day')}"
