"""Cards about a player's coins."""

from hunch.services.core.types import Currency, Entry, Reason
from hunch.services.economy.wallet import Balance, Bonus, History
from hunch_cogs.economy import extras_cards
from hunch_cogs.economy.actions import ChoosePayment, ClaimBonus, HistoryPage, ShowShop
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Button, Card, Tone, card, page_buttons
from hunch_cogs.ui.translation import Message, _, for_everyone, pgettext

_REASONS = {
    Reason.PRIZE: Message("Prize, game {number}"),
    Reason.BONUS: Message("Daily bonus"),
    # Translators: the player stopped climbing the ladder, and took its prize.
    Reason.LADDER: Message("Ladder banked"),
    Reason.STAKE: Message("Stake, game {number}"),
    Reason.RACE: Message("Prize, race {number}"),
    Reason.WAGER: Message("Wager, duel {number}"),
    Reason.ENTRY_FEE: Message("Entry fee, tournament {number}"),
    Reason.FEE_REFUND: Message("Refund, tournament {number}"),
    Reason.TOURNAMENT: Message("Prize, tournament {number}"),
    Reason.DISQUALIFIED: Message("Prize taken back, tournament {number}"),
    Reason.PAYOUT: Message("Payout, game {number}"),
    Reason.REFUND: Message("Refund, game {number}"),
    Reason.CLOSED: Message("Account closed"),
}


def bonus_button() -> Button:
    return Button(_("Bonus"), ClaimBonus(), primary=True)


def balance_card(balance: Balance) -> Card:
    return card(
        f"## {words.money(balance.coins, balance.currency)}",
        _(
            "Prizes today: {won} of {cap}. The cap resets at {time}.",
            won=balance.won_today,
            cap=balance.daily_cap,
            time=words.at_time(balance.resets_at),
        ),
        [
            Button(pgettext("of coins", "History"), HistoryPage(1)),
            Button(_("Shop"), ShowShop()),
            Button(_("Pay"), ChoosePayment()),
        ],
        [bonus_button(), home_button()] if balance.bonus_waits else [home_button()],
        # Translators: "These" are the coins.
        words.small(_("These are for play, and have no cash value.")),
    )


def bonus_card(bonus: Bonus) -> Card:
    balance = bonus.balance
    return card(
        words.lines(
            "### " + _("Bonus: {money}", money=words.money(bonus.paid, balance.currency)),
            # Translators: the balance, and when the next bonus can be collected.
            _(
                "You have {amount}. The next bonus is ready from {time}.",
                amount=balance.coins,
                time=words.at_time(balance.resets_at),
            ),
            words.small(
                _("The bonus stops at the daily cap.")
                if bonus.capped
                else _("The bonus grows when you collect it day after day, up to double.")
            ),
        ),
        [play_button(), home_button()],
        tone=Tone.GOOD,
    )


@for_everyone()
def payment_card(payer: str, recipient: int, name: str, amount: int, currency: Currency) -> Card:
    paid = _(
        "{payer} paid {recipient} **{money}**.",
        payer=words.name(payer),
        recipient=words.member(recipient, name),
        money=words.money(amount, currency),
    )
    return card(paid, tone=Tone.GOOD, public=True)


def history_card(history: History) -> Card:
    balance = history.balance
    rows = (
        f"**{words.signed(entry.amount)}** {_why(entry, history.names)} · <t:{entry.at}:d>"
        for entry in history.entries
    )
    return card(
        words.lines(
            "## " + pgettext("of coins", "History"),
            _("You have {money}.", money=words.money(balance.coins, balance.currency)),
        ),
        words.lines(*rows) or _nothing_yet(history),
        page_buttons(HistoryPage, history.number, has_next=history.has_next),
        [Button(_("Wallet"), actions.ShowBalance()), home_button()],
    )


def _nothing_yet(history: History) -> str:
    if history.wins_pay and history.bonus_pays:
        return _("Nothing yet. Win a game or claim the daily bonus to add to your balance.")
    if history.wins_pay:
        return _("Nothing yet. Win a game to add to your balance.")
    if history.bonus_pays:
        return _("Nothing yet. Claim the daily bonus to add to your balance.")
    return _("Nothing yet.")


def _why(entry: Entry, names: dict[int, str]) -> str:
    note = entry.note or ""
    match entry.reason:
        case Reason.PAYMENT:
            return _payment(entry, names)
        case Reason.REFUND if not note.isdigit():
            return _("Refund, role not granted")
        case Reason.SHOP:
            return extras_cards.history_line(note) or _("Bought {role}", role=f"<@&{note}>")
        case Reason.GRANT:
            return _("Granted by an admin: {reason}", reason=words.plain(note, 100))
        case Reason.TAKE:
            return _("Taken by an admin: {reason}", reason=words.plain(note, 100))
    return _REASONS[entry.reason](number=note)


def _payment(entry: Entry, names: dict[int, str]) -> str:
    received = entry.amount > 0
    if not (who := entry.other_player):
        return _("Paid by a former player") if received else _("Paid to a former player")
    other = words.member(who, names.get(who))
    return _("Paid by {member}", member=other) if received else _("Paid to {member}", member=other)
