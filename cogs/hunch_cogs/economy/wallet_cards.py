"""Cards about a player's coins."""

from hunch.services.core.types import Currency, Entry, Reason
from hunch.services.economy.wallet import Balance, Bonus, History
from hunch_cogs.economy import extras_cards
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Button, Card, Tone, card, page_buttons

BONUS_BUTTON = Button("Bonus", actions.ClaimBonus(), primary=True)
WALLET_BUTTON = Button("Wallet", actions.ShowBalance())


def balance_card(balance: Balance) -> Card:
    return card(
        f"## {words.money(balance.coins, balance.currency)}",
        f"Prizes today: {balance.won_today:,} of {balance.daily_cap:,}."
        f" The cap resets {words.relative(balance.resets_at)}.",
        [
            Button("History", actions.HistoryPage(1)),
            Button("Shop", actions.ShowShop()),
            Button("Pay", actions.ChoosePayment()),
        ],
        [BONUS_BUTTON, home_button()] if balance.bonus_waits else [home_button()],
        words.small("These are for play, and have no cash value."),
    )


def bonus_card(bonus: Bonus) -> Card:
    balance = bonus.balance
    return card(
        words.lines(
            f"### Bonus: {words.money(bonus.paid, balance.currency)}",
            f"🔥 {bonus.streak:,} bonuses in a row" if bonus.streak > 1 else None,
            f"You have {balance.coins:,}. The next is {words.relative(balance.resets_at)}.",
            words.small("The bonus stops at the daily cap." if bonus.capped else None),
        ),
        [play_button(), home_button()],
        tone=Tone.GOOD,
    )


def payment_card(payer: str, recipient: str, amount: int, currency: Currency) -> Card:
    paid = f"{words.name(payer)} paid {recipient} **{words.money(amount, currency)}**."
    return card(paid, tone=Tone.GOOD, public=True)


def history_card(history: History) -> Card:
    balance = history.balance
    rows = (f"**{e.amount:+,}** {_why(e, history.names)} · <t:{e.at}:d>" for e in history.entries)
    return card(
        f"## History\nYou have {words.money(balance.coins, balance.currency)}.",
        words.lines(*rows) or "Nothing yet. Winning games and the daily bonus earn some.",
        page_buttons(actions.HistoryPage, history.number, has_next=history.has_next),
        [WALLET_BUTTON, home_button()],
    )


def _why(entry: Entry, names: dict[int, str]) -> str:
    note = entry.note or ""
    who = entry.other_player
    other = words.member(who, names.get(who)) if who else "a former player"
    return {
        Reason.PRIZE: f"Prize, game {note}",
        Reason.BONUS: "Daily bonus",
        Reason.LADDER: "Ladder banked",
        Reason.STAKE: f"Stake, game {note}",
        Reason.RACE: f"Race won, game {note}",
        Reason.WAGER: f"Wager, duel {note}",
        Reason.ENTRY_FEE: f"Entry fee, tournament {note}",
        Reason.FEE_REFUND: f"Refund, tournament {note}",
        Reason.TOURNAMENT: f"Prize, tournament {note}",
        Reason.DISQUALIFIED: f"Prize taken back, tournament {note}",
        Reason.PAYOUT: f"Payout, game {note}",
        Reason.REFUND: f"Refund, game {note}" if note.isdigit() else "Refund, role not granted",
        Reason.PAYMENT: f"Paid by {other}" if entry.amount > 0 else f"Paid to {other}",
        Reason.SHOP: extras_cards.history_line(note) or f"Bought <@&{note}>",
        Reason.GRANT: f"Granted by an admin: {words.plain(note, 100)}",
        Reason.TAKE: f"Taken by an admin: {words.plain(note, 100)}",
        Reason.CLOSED: "Account closed",
    }[entry.reason]
