"""Exporting and deleting a player's data."""

import gzip
import json
from typing import Any

from hunch.services.core.calendar import DAY
from hunch.services.core.types import Currency
from hunch.services.moderation.ranking import ERASED_DUEL_DAYS
from hunch.services.races.racing import HOLD_SECONDS
from hunch.services.upkeep.privacy import SERVER_GRACE_DAYS, TALLY_DAYS
from hunch.settings import COPY_DAYS, TypedGuesses
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Attachment, Button, Card, Tone, card
from hunch_cogs.ui.translation import Message, _, ngettext

_READS = {
    TypedGuesses.OFF: Message("It reads no messages."),
    TypedGuesses.MENTIONS: (
        Message(
            "Discord tells it who posts in the channels that it can see, but it reads only the"
            " messages that mention it. If one is a guess in a race, it keeps the number. It"
            " never keeps the text of a message."
        )
    ),
    TypedGuesses.ALL: (
        Message(
            "It reads each message in the channels that it can see, only to check whether it is"
            " a number. If one is a guess in a race, it keeps the number. It never keeps the"
            " text of a message."
        )
    ),
}


def menu_card(currency: Currency, policy: str | None, typing: TypedGuesses) -> Card:
    return card(
        words.lines(
            f"## {_('Your data')}",
            # Translators: {currency} is the name of the server's money, such as "coins".
            _(
                "On this server Hunch stores your Discord id and display name, and your games,"
                " scores, {currency}, purchases and limits.",
                currency=words.currency_name(currency),
            ),
        ),
        _READS[typing](),
        f"[{_('Read the privacy policy')}](<{policy}>)" if policy else None,
        [
            Button(_("Export"), actions.Export(), primary=True),
            Button(_("Delete…"), actions.AskToErase()),
            home_button(),
        ],
        words.small(
            ngettext(
                "A server's data is erased {n} day after Hunch is removed.",
                "A server's data is erased {n} days after Hunch is removed.",
                SERVER_GRACE_DAYS,
            )
        ),
    )


def export_card(data: dict[str, Any], size_limit: int) -> Card:
    filename, content = "hunch-data.json", json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(content) > size_limit:
        filename, content = f"{filename}.gz", gzip.compress(content)
    if len(content) > size_limit:
        return card(
            "⚠️ " + _("Your data is too large for Discord. Ask the bot's host."), tone=Tone.WARNING
        )
    return card(
        "### " + _("Your data on this server"),
        Attachment(filename, content, _("Everything that Hunch stores about you here")),
        words.small(_("The seed of a game that is still open is left out.")),
    )


def confirm_card(currency: Currency) -> Card:
    return card(
        words.lines(
            f"### {_('Delete your data on this server?')}",
            # Translators: {currency} is the name of the server's money, such as "coins".
            _(
                "This cannot be undone. Open games and their stakes are forfeited; your"
                " {currency}, games and scores go; roles bought for a time end now.",
                currency=words.currency_name(currency),
            ),
        ),
        _kept(),
        _in_backups(),
        [
            Button(_("Keep my data"), actions.PrivacyMenu(), primary=True),
            Button(_("Delete everything"), actions.Erase()),
        ],
        tone=Tone.BAD,
    )


def erased_card() -> Card:
    return card("### " + _("Your data is deleted"), _kept(), _in_backups(), tone=Tone.GOOD)


def _in_backups() -> str:
    return words.small(
        _(
            "Backups still hold deleted data for up to {time}, unless the bot's host keeps them"
            " longer.",
            time=words.seconds(COPY_DAYS * DAY),
        )
    )


def _kept() -> str:
    kept = (
        # Translators: This and the next few are a list of what is kept when data is deleted.
        ngettext(
            "today's bonus, and totals of games, prizes, losses and payments, for {n} day",
            "today's bonus, and totals of games, prizes, losses and payments, for {n} days",
            TALLY_DAYS,
        ),
        # Translators: A time for which a member has shut themselves out of stakes.
        _("a shut-out, until it ends"),
        # Translators: A bar is an admin's ban on playing.
        _("a loss limit or a bar, until it is lifted"),
        _("that an admin has unranked you, until they undo it"),
        _(
            "which rated duels were yours, for up to {time}",
            time=words.seconds(ERASED_DUEL_DAYS * DAY),
        ),
        _(
            "a race's cooldown, and that you played in or are kept out of a tournament, until it"
            " ends"
        ),
        _(
            "your place in a tournament that has just ended, for {time}",
            time=words.seconds(TALLY_DAYS * DAY),
        ),
        _(
            "that you have tried a daily or a trap that is open, for {time}",
            time=words.seconds(2 * DAY),
        ),
        _(
            "that you guessed in a race that limits guesses, until {time} after its end",
            time=words.seconds(HOLD_SECONDS),
        ),
        _("the ledger's amounts, with no link to you"),
    )
    heading = _("So that deleting resets no limit, these are kept:")
    return words.lines(f"**{heading}**", *(f"- {each}" for each in kept))
