"""The admins' view of the economy."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from hunch.services.core.types import Economy, Reason
from hunch.services.economy.admin import FLOW_DAYS, Adjusted, Bar, Overview
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Attachment, Card, Tone, card

_SETTINGS = {
    "name": "**Currency:** {}",
    "emoji": "**Emoji:** {}",
    "prize_percent": "**Prizes:** {:,}% of the usual",
    "daily_cap": "**Daily cap:** {:,}",
    "bonus": "**Daily bonus:** {:,}",
    "stakes": "**Stakes:** {}",
    "edge_percent": "**Edge:** {:g}%",
    "min_stake": "**Smallest stake:** {:,}",
    "max_stake": "**Largest stake:** {:,}",
    "pay_limit": "**Payments:** {:,} a day",
    "account_days": "**Account age to pay:** {} days",
    "member_days": "**Membership to pay:** {} days",
}
_FLOWS = {
    Reason.PRIZE: "Prizes",
    Reason.BONUS: "Bonuses",
    Reason.LADDER: "Ladder",
    Reason.RACE: "Races",
    Reason.POOL: "Tournaments",
    Reason.PAYOUT: "Payouts",
    Reason.GRANT: "Granted",
    Reason.STAKE: "Stakes",
    Reason.SHOP: "Shop",
    Reason.TAKE: "Taken",
    Reason.CLOSED: "Deleted",
    Reason.REFUND: "Over the limit",
}
_NO_CASH = (
    "The currency must never be sold, or exchanged for anything of value. Whether stakes are"
    " allowed where you are, by law and by Discord's policy, is for you and the bot's host to"
    " check."
)


def settings_lines(settings: Mapping[str, Any]) -> str:
    shown = dict(settings)
    if "name" in shown:
        shown["name"] = words.plain(shown["name"])
    if "stakes" in shown:
        shown["stakes"] = "on" if shown["stakes"] else "off"
    return words.lines(*(_SETTINGS[name].format(value) for name, value in shown.items()))


def labelled_flows(overview: Overview) -> tuple[dict[str, int], dict[str, int]]:
    sides = (overview.sources, overview.sinks)
    ins, outs = ({_FLOWS[reason]: total for reason, total in side.items()} for side in sides)
    return ins, outs


def overview_card(overview: Overview, chart: bytes) -> Card:
    settings = overview.settings
    return card(
        f"## Economy\nPlayers hold {words.money(overview.in_circulation, settings.currency)}."
        f" In the last {FLOW_DAYS} days:",
        Attachment("flows.png", chart, "What came in and what went out, by kind"),
        settings_lines(asdict(settings)),
        words.small("Change these with `/economy set`."),
    )


def saved_card(settings: Economy) -> Card:
    notice = words.small(_NO_CASH if settings.stakes else None)
    return card("### Economy saved", settings_lines(asdict(settings)), notice, tone=Tone.GOOD)


def adjusted_card(adjusted: Adjusted) -> Card:
    amount, player = words.money(abs(adjusted.by), adjusted.currency), f"<@{adjusted.player}>"
    done = f"Granted {amount} to {player}" if adjusted.by > 0 else f"Took {amount} from {player}"
    return card(f"{done}, who now has {adjusted.balance:,}.", tone=Tone.GOOD)


def barred_card(bar: Bar) -> Card:
    money = words.currency_name(bar.currency)
    if not bar.barred:
        return card(f"<@{bar.player}> may play and use {money} again.", tone=Tone.GOOD)
    return card(
        words.lines(
            f"<@{bar.player}> can no longer start games or use {money}.",
            "They can still finish the games that they have open." if bar.open_games else None,
            f"They have a stake of {words.money(bar.at_stake, bar.currency)} open, which can still"
            " pay out. `/economy stop` ends it, and gives it back."
            if bar.at_stake
            else None,
        ),
        tone=Tone.GOOD,
    )


def stopped_card(player: int, games: list[int]) -> Card:
    stopped = words.count(len(games), "game")
    return card(f"Stopped {stopped} for <@{player}>. Any stake is refunded.", tone=Tone.GOOD)
