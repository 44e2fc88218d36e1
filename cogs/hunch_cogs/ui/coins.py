"""Cards about coins."""

from hunch.services.coins import Balance
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, card


def balance_card(balance: Balance) -> Card:
    return card(
        f"## 🪙 {words.count(balance.coins, 'coin')}",
        f"Prizes today: {balance.won_today:,} of {balance.daily_cap:,}."
        f" The cap resets {words.relative(balance.resets_at)}.",
        words.small("Coins are for play and have no cash value."),
    )
