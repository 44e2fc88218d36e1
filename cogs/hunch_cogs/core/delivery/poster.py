"""Sends, edits and deletes the outbox's messages in servers, with the bot's own token."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto

import discord

from hunch.services.core.outbox import Delivery
from hunch_cogs.core.delivery.posting import CannotPost, obstacle
from hunch_cogs.core.delivery.scroll_tracker import ScrollTracker
from hunch_cogs.core.sent_message import pings
from hunch_cogs.ui.card import Card

_NO_PINGS = discord.AllowedMentions.none()
"""discord.py leaves the client's default off an edit that has no content."""
_THREAD_ARCHIVED = 50083


class Undeliverable(Exception):
    """A note cannot be delivered, and trying again would not help."""


class OutOfReach(Exception):
    """No interaction's token can post or change this message in a chat just now."""


class Edit(Enum):
    DONE = auto()
    GONE = auto()
    ARCHIVED = auto()
    """The message's thread takes no edits, but a post opens it again."""


class Poster:
    """Each method acts in the channel that is the delivery's lane."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.scrolling = ScrollTracker(client)

    async def post(
        self,
        delivery: Delivery,
        card: Card,
        calling: Sequence[int] = (),
        role: int | None = None,
        *,
        silent: bool = False,
    ) -> int:
        """Post a card and return its id. It pings only the members in `calling`, and `role`.

        A `silent` ping marks the channel for them, but sends no notification.
        """
        if (guild := self._client.get_guild(delivery.guild)) is None:
            raise Undeliverable("the bot is not in the server")
        # Discord bans a bot that is refused too often, so do not ask where the answer is known.
        if need := obstacle(guild, delivery.lane):
            raise CannotPost(delivery.lane, need)
        # With the same nonce, Discord drops the repeat that follows a crash just after sending.
        nonce = hashlib.sha256(f"{delivery.guild}:{delivery.id}".encode()).hexdigest()[:25]
        posted = await self._channel(delivery).send(
            view=card.view(),
            files=card.files(),
            nonce=nonce,
            allowed_mentions=pings(calling, role),
            silent=silent or not (calling or role),
        )
        self.scrolling.shown(delivery.lane, posted.id, card)
        return posted.id

    async def edit(self, delivery: Delivery, message: int, card: Card) -> Edit:
        """Edit a message. Raises `discord.RateLimited` at Discord's cap on editing old ones."""
        shown = self._channel(delivery).get_partial_message(message)
        try:
            await shown.edit(view=card.view(), attachments=card.files(), allowed_mentions=_NO_PINGS)
        except discord.NotFound:
            return Edit.GONE
        except discord.HTTPException as error:
            if error.code != _THREAD_ARCHIVED:
                raise
            return Edit.ARCHIVED
        self.scrolling.shown(delivery.lane, message, card)
        return Edit.DONE

    async def delete(self, delivery: Delivery, message: int) -> None:
        with suppress(discord.NotFound, discord.Forbidden):
            await self._channel(delivery).get_partial_message(message).delete()
        self.scrolling.shown(delivery.lane, message, None)

    def _channel(self, delivery: Delivery) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(delivery.lane, guild_id=delivery.guild)
