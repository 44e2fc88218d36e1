"""Exporting and deleting a player's data."""

import gzip
import json
from typing import Any

from hunch.services.core.types import Currency
from hunch.services.upkeep.privacy import SERVER_GRACE_DAYS, TALLY_DAYS
from hunch.settings import TypedGuesses
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Attachment, Button, Card, Tone, card

_KEPT = (
    "**So that deleting resets no limit, these are kept:**\n"
    "- today's bonus and daily try, and totals of games, prizes, losses and payments,"
    f" for {TALLY_DAYS} days\n"
    "- a shut-out, until it ends\n"
    "- a loss limit or a bar, until it is lifted\n"
    "- a race's cooldown, and that you played in or are kept out of a tournament, until it ends\n"
    "- the ledger's amounts, with no link to you"
)
_READS = {
    TypedGuesses.OFF: "It reads no messages.",
    TypedGuesses.MENTIONS: (
        "Discord tells it who posts in the channels that it can see, but it reads only the"
        " messages that mention it. If one is a guess in a race, it keeps the number."
        " It never keeps the text of a message."
    ),
    TypedGuesses.ALL: (
        "It reads each message in the channels that it can see, only to check whether it is a"
        " number. If one is a guess in a race, it keeps the number."
        " It never keeps the text of a message."
    ),
}


def menu_card(currency: Currency, policy: str | None, typing: TypedGuesses) -> Card:
    return card(
        "## Your data\nOn this server Hunch stores your Discord id and display name, and your"
        f" games, scores, {words.currency_name(currency)}, purchases and limits.",
        _READS[typing],
        f"[Read the privacy policy](<{policy}>)" if policy else None,
        [
            Button("Export", actions.Export(), primary=True),
            Button("Delete…", actions.AskToErase()),
            home_button(),
        ],
        words.small(f"A server's data is erased {SERVER_GRACE_DAYS} days after Hunch is removed."),
    )


def export_card(data: dict[str, Any], size_limit: int) -> Card:
    filename, content = "hunch-data.json", json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(content) > size_limit:
        filename, content = f"{filename}.gz", gzip.compress(content)
    if len(content) > size_limit:
        return card("⚠️ Your data is too large for Discord. Ask the bot's host.", tone=Tone.WARNING)
    return card(
        "### Your data on this server",
        Attachment(filename, content, "Everything that Hunch stores about you here"),
        words.small("The seed of a game that is still open is left out."),
    )


def confirm_card(currency: Currency) -> Card:
    return card(
        "### Delete your data on this server?\nThis cannot be undone. Open games and their stakes"
        f" are forfeited; your {words.currency_name(currency)}, games and scores go;"
        " roles bought for a time end now.",
        _KEPT,
        [
            Button("Keep my data", actions.PrivacyMenu(), primary=True),
            Button("Delete everything", actions.Erase()),
        ],
        tone=Tone.BAD,
    )


def erased_card() -> Card:
    return card("### Your data is deleted", _KEPT, tone=Tone.GOOD)
