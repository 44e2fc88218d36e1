"""Exporting and deleting a player's data."""

import gzip
import json
from typing import Any

from hunch.services.core.calendar import DAY
from hunch.services.core.types import Currency, Place
from hunch.services.moderation.ranking import ERASED_DUEL_DAYS
from hunch.services.races.racing import HOLD_SECONDS
from hunch.services.upkeep.expiry import CHAT_KEPT_DAYS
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


def menu_card(place: Place, currency: Currency, policy: str | None, typing: TypedGuesses) -> Card:
    if place.is_chat:
        stored = _(
            "In this chat Hunch stores your Discord id and display name, and your games and scores."
        )
        erased = _(
            "A chat's data is erased after {time} in which nobody plays there.",
            time=words.seconds(CHAT_KEPT_DAYS * DAY),
        )
    else:
        # Translators: {currency} is the name of the server's money, such as "coins".
        stored = _(
            "On this server Hunch stores your Discord id and display name, and your games,"
            " scores, {currency}, purchases and limits.",
            currency=words.currency_name(currency),
        )
        erased = ngettext(
            "A server's data is erased {n} day after Hunch is removed.",
            "A server's data is erased {n} days after Hunch is removed.",
            SERVER_GRACE_DAYS,
        )
    return card(
        words.lines(f"## {_('Your data')}", stored),
        _READS[typing if place.lets_the_bot_post else TypedGuesses.OFF](),
        f"[{_('Read the privacy policy')}](<{policy}>)" if policy else None,
        [
            Button(_("Export"), actions.Export(), primary=True),
            Button(_("Delete…"), actions.AskToErase()),
            home_button(),
        ],
        words.small(erased),
    )


def export_card(exports: list[dict[str, Any]], size_limit: int) -> Card:
    """Attach a file for each place. The first is the place where it was asked for."""
    names = ("hunch-data.json", "hunch-earlier-data.json")
    files = [_file(*named, size_limit) for named in zip(names, exports, strict=False)]
    if any(len(file.data) > size_limit for file in files):
        return card(
            "⚠️ " + _("Your data is too large for Discord. Ask the bot's host."), tone=Tone.WARNING
        )
    return card(
        "### " + _("Your data"),
        *files,
        words.small(_("The seed of a game that is still open is left out.")),
    )


def _file(name: str, data: dict[str, Any], size_limit: int) -> Attachment:
    content = json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(content) > size_limit:
        name, content = f"{name}.gz", gzip.compress(content)
    return Attachment(name, content, _("Everything that Hunch stores about you here"))


def confirm_card(place: Place, currency: Currency, other: Place | None) -> Card:
    """Ask before deleting. `other` is a second place whose data goes too."""
    if place.is_chat:
        question = _("Delete your data in this chat?")
        goes = _("This cannot be undone. You lose any open game, and your games and scores go.")
    else:
        question = _("Delete your data on this server?")
        # Translators: {currency} is the name of the server's money, such as "coins".
        goes = _(
            "This cannot be undone. Open games and their stakes are forfeited; your"
            " {currency}, games and scores go; roles bought for a time end now.",
            currency=words.currency_name(currency),
        )
    return card(
        words.lines(f"### {question}", goes, _also_erased(other) if other else None),
        _kept(other if other and place.is_chat else place),
        _in_backups(),
        [
            Button(_("Keep my data"), actions.PrivacyMenu(), primary=True),
            Button(_("Delete everything"), actions.Erase()),
        ],
        tone=Tone.BAD,
    )


def erased_card(place: Place) -> Card:
    return card("### " + _("Your data is deleted"), _kept(place), _in_backups(), tone=Tone.GOOD)


def _also_erased(other: Place) -> str:
    if other.is_chat:
        return _("Your games in this channel from before I joined the server go too.")
    return _("All your data from when I was a member of this server goes too, with your balance.")


def _in_backups() -> str:
    return words.small(
        _(
            "Backups still hold deleted data for up to {time}, unless the bot's host keeps them"
            " longer.",
            time=words.seconds(COPY_DAYS * DAY),
        )
    )


def _kept(place: Place) -> str:
    heading = _("So that deleting resets no limit, these are kept:")
    kept = _kept_in_chats() if place.is_chat else _kept_on_servers()
    return words.lines(f"**{heading}**", *(f"- {each}" for each in kept))


def _kept_in_chats() -> tuple[str, ...]:
    return (
        _("how many games you played today, for {time}", time=words.seconds(TALLY_DAYS * DAY)),
        _rated_duels(),
        _tries(),
        _("that you were the first to play in this chat, for {time}", time=words.seconds(DAY)),
    )


def _kept_on_servers() -> tuple[str, ...]:
    return (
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
        _rated_duels(),
        _(
            "a race's cooldown, and that you played in or are kept out of a tournament, until it"
            " ends"
        ),
        _(
            "your place in a tournament that has just ended, for {time}",
            time=words.seconds(TALLY_DAYS * DAY),
        ),
        _tries(),
        _(
            "that you guessed in a race that limits guesses, until {time} after its end",
            time=words.seconds(HOLD_SECONDS),
        ),
        _("the ledger's amounts, with no link to you"),
    )


def _rated_duels() -> str:
    return _(
        "which rated duels were yours, for up to {time}",
        time=words.seconds(ERASED_DUEL_DAYS * DAY),
    )


def _tries() -> str:
    return _(
        "that you have tried a daily or a trap that is open, for {time}",
        time=words.seconds(2 * DAY),
    )
