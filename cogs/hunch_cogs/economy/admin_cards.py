"""The admins' view of the economy."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from hunch.services.core.calendar import DAY
from hunch.services.core.types import Currency, Economy, Reason
from hunch.services.economy.admin import FLOW_DAYS, Adjusted, Bar, EconomyOverview
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Attachment, Card, Tone, card
from hunch_cogs.ui.translation import Message, _, ngettext, pgettext

_SETTINGS = {
    "name": Message("**Currency:** {value}"),
    "emoji": Message("**Emoji:** {value}"),
    "prize_percent": Message("**Prizes:** {value}% of the usual"),
    "daily_cap": Message("**Daily cap:** {value}"),
    "bonus": Message("**Daily bonus:** {value}"),
    # Translators: the share of stakes that the bot keeps on average.
    "edge_percent": Message("**Edge:** {value}%"),
    "min_stake": Message("**Smallest stake:** {value}"),
    "max_stake": Message("**Largest stake:** {value}"),
    "pay_limit": Message("**Payments:** {value} a day"),
    # Translators: the value is a number of days, such as "30 days".
    "account_days": Message("**Account age to pay:** {value}"),
    # Translators: the value is a number of days, such as "7 days".
    "member_days": Message("**Membership to pay:** {value}"),
}


def settings_lines(settings: Mapping[str, Any]) -> str:
    return words.lines(*(_setting_line(name, value) for name, value in settings.items()))


def _setting_line(name: str, value: Any) -> str:
    match name:
        case "stakes":
            return _("**Stakes:** on") if value else _("**Stakes:** off")
        case "name":
            value = words.currency_name(Currency(value, ""))
        case "edge_percent":
            value = words.decimal(value, 5, fixed=False)
        case "account_days" | "member_days":
            value = words.seconds(value * DAY)
    return _SETTINGS[name](value=value)


def labelled_flows(overview: EconomyOverview) -> tuple[dict[str, int], dict[str, int]]:
    names = {
        Reason.PRIZE: pgettext("flow of coins", "Prizes"),
        Reason.BONUS: pgettext("flow of coins", "Bonuses"),
        Reason.LADDER: pgettext("flow of coins", "Ladder"),
        Reason.RACE: pgettext("flow of coins", "Races"),
        Reason.POOL: pgettext("flow of coins", "Tournaments"),
        Reason.PAYOUT: pgettext("flow of coins", "Payouts"),
        Reason.GRANT: pgettext("flow of coins", "Granted"),
        Reason.STAKE: pgettext("flow of coins", "Stakes"),
        Reason.SHOP: pgettext("flow of coins", "Shop"),
        Reason.TAKE: pgettext("flow of coins", "Taken"),
        Reason.CLOSED: pgettext("flow of coins", "Deleted"),
        Reason.REFUND: pgettext("flow of coins", "Over the limit"),
    }
    sides = (overview.sources, overview.sinks)
    ins, outs = ({names[reason]: total for reason, total in side.items()} for side in sides)
    return ins, outs


def overview_card(overview: EconomyOverview, chart: bytes) -> Card:
    settings = overview.settings
    held = _("Players hold {money}.", money=words.money(overview.in_circulation, settings.currency))
    lately = ngettext("In the last {n} day:", "In the last {n} days:", FLOW_DAYS)
    return card(
        words.lines(f"## {_('Economy')}", f"{held} {lately}"),
        Attachment("flows.png", chart, _("What came in and what went out, by kind")),
        settings_lines(asdict(settings)),
        words.small(_("Change these with `/economy set`.")),
    )


def saved_card(settings: Economy) -> Card:
    no_cash = _(
        "The currency must never be sold, or exchanged for anything of value. Whether stakes are"
        " allowed where you are, by law and by Discord's policy, is for you and the bot's host"
        " to check."
    )
    return card(
        f"### {_('Economy saved')}",
        settings_lines(asdict(settings)),
        words.small(no_cash if settings.stakes else None),
        tone=Tone.GOOD,
    )


def adjusted_card(adjusted: Adjusted) -> Card:
    done = (
        Message("Granted {money} to {member}, who now has {balance}.")
        if adjusted.by > 0
        else Message("Took {money} from {member}, who now has {balance}.")
    )
    money, member = words.money(abs(adjusted.by), adjusted.currency), f"<@{adjusted.player}>"
    return card(done(money=money, member=member, balance=adjusted.balance), tone=Tone.GOOD)


def barred_card(bar: Bar) -> Card:
    member, currency = f"<@{bar.player}>", words.currency_name(bar.currency)
    if not bar.barred:
        lifted = _("{member} may play and use {currency} again.", member=member, currency=currency)
        return card(lifted, tone=Tone.GOOD)
    at_stake = _(
        "They have a stake of {money} open, which can still pay out. `/economy stop` ends it,"
        " and gives it back.",
        money=words.money(bar.at_stake, bar.currency),
    )
    return card(
        words.lines(
            _(
                "{member} can no longer start games or use {currency}.",
                member=member,
                currency=currency,
            ),
            _("They can still finish the games that they have open.") if bar.open_games else None,
            at_stake if bar.at_stake else None,
        ),
        tone=Tone.GOOD,
    )


def stopped_card(player: int, games: list[int]) -> Card:
    stopped = ngettext(
        "Stopped {n} game for {member}. Any stake is refunded.",
        "Stopped {n} games for {member}. Any stake is refunded.",
        len(games),
        member=f"<@{player}>",
    )
    return card(stopped, tone=Tone.GOOD)
