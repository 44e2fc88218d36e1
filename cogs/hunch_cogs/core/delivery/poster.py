"""Posting the outbox's cards, and keeping them up to date."""

import asyncio
import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from enum import Enum, auto
from weakref import WeakValueDictionary

import discord

from hunch.services.core import posts
from hunch.services.core.backend import Backend
from hunch.services.core.outbox import Delivery
from hunch.services.core.posts import EditOldCard
from hunch_cogs.core.delivery.burial import Burial
from hunch_cogs.core.delivery.posting import CannotPost, obstacle
from hunch_cogs.ui.card import Card, Component

EDITABLE_FOR = timedelta(minutes=55)
"""Discord caps the edits to messages that are over an hour old."""
_NO_PINGS = discord.AllowedMentions.none()
"""discord.py leaves the client's default off an edit that has no content."""
_THREAD_ARCHIVED = 50083


class Undeliverable(Exception):
    """Trying again would not help."""


class _Edit(Enum):
    DONE = auto()
    GONE = auto()
    ARCHIVED = auto()
    """Its thread takes no edits, but a post opens it again."""


@dataclass(frozen=True, slots=True)
class _StoredCard(Card):
    drawn: list[Component] = field(default_factory=list)

    def components(self) -> list[Component]:
        return self.drawn


class Poster:
    def __init__(self, client: discord.Client, backend: Backend) -> None:
        self._client = client
        self._backend = backend
        self.burial = Burial(client)
        self._locks: WeakValueDictionary[tuple[int, str], asyncio.Lock] = WeakValueDictionary()

    async def post(
        self, delivery: Delivery, card: Card, calling: Sequence[int] = (), role: int | None = None
    ) -> int:
        """Post a card in the delivery's lane, pinging only `calling` and `role`. Gives its id."""
        return await self._send(delivery, "", card, calling, role)

    async def keep_posted(
        self,
        delivery: Delivery,
        topic: str,
        card: Card,
        calling: Sequence[int] = (),
        *,
        stays_put: bool = False,
    ) -> None:
        """Edit the topic's message to show the card, or post one if there is none to edit.

        An old message is replaced by a new one, unless it `stays_put`. Then its edit waits apart.
        """
        async with self._lock(delivery, topic):
            known = await self._backend.read(delivery.guild, posts.message, topic)
            if known and not _is_old(known):
                if await self._edit(delivery, known, card) is _Edit.DONE:
                    return
            elif known and stays_put:
                edit = EditOldCard(delivery.lane, known, topic, card.components(), tuple(calling))
                await self._backend.write(delivery.guild, posts.edit_later, edit)
                return
            await self._post_afresh(delivery, topic, known, card, calling)

    async def retire(self, delivery: Delivery, topic: str, last_words: Card) -> None:
        """Edit the topic's message one last time, and forget it."""
        async with self._lock(delivery, topic):
            if not (known := await self._backend.read(delivery.guild, posts.message, topic)):
                return
            if _is_old(known):
                edit = EditOldCard(delivery.lane, known, topic, last_words.components(), last=True)
                await self._backend.write(delivery.guild, posts.edit_later, edit)
            else:
                await self._say_last(delivery, topic, known, last_words)
            await self._backend.write(delivery.guild, posts.save, topic, None)

    async def repost(
        self, delivery: Delivery, topic: str, last_words: Card, card: Card, calling: Sequence[int]
    ) -> None:
        """Post a new message for the topic, and leave the last words on the one before."""
        async with self._lock(delivery, topic):
            before = await self._backend.read(delivery.guild, posts.message, topic)
            # The post comes first, since it opens an archived thread for the edit.
            posted = await self._send(delivery, topic, card, calling)
            if before == posted:  # A second delivery, which the nonce has caught.
                await self._edit(delivery, posted, card)
            elif before and _is_old(before):
                edit = EditOldCard(delivery.lane, before, topic, last_words.components(), last=True)
                await self._backend.write(delivery.guild, posts.edit_later, edit)
            elif before:
                await self._say_last(delivery, topic, before, last_words)
            await self._backend.write(delivery.guild, posts.save, topic, posted)

    async def edit(self, delivery: Delivery, message: int, card: Card) -> bool:
        """False if it takes no edit. Raises `discord.RateLimited` at the cap for old messages."""
        return await self._edit(delivery, message, card) is _Edit.DONE

    async def move_down(self, delivery: Delivery, topic: str, card: Card) -> None:
        """Post a new message for the topic, and delete the one before."""
        async with self._lock(delivery, topic):
            before = await self._backend.read(delivery.guild, posts.message, topic)
            await self._post_afresh(delivery, topic, before, card, ())

    async def remove(self, delivery: Delivery, topic: str) -> None:
        """Delete the topic's message, if it has one."""
        async with self._lock(delivery, topic):
            if known := await self._backend.read(delivery.guild, posts.message, topic):
                await self._delete(delivery, known)
                await self._backend.write(delivery.guild, posts.save, topic, None)

    async def edit_old_card(self, delivery: Delivery, edit: EditOldCard) -> None:
        there, card = replace(delivery, lane=edit.channel), _StoredCard((), drawn=edit.components)
        if edit.last:
            await self._say_last(there, edit.topic, edit.message, card)
        elif await self._edit(there, edit.message, card) is not _Edit.DONE:
            async with self._lock(delivery, edit.topic):
                if await self._backend.read(delivery.guild, posts.is_latest, delivery, edit):
                    await self._post_afresh(there, edit.topic, edit.message, card, edit.calling)

    async def _say_last(self, delivery: Delivery, topic: str, message: int, card: Card) -> None:
        with suppress(discord.Forbidden, CannotPost):
            if await self._edit(delivery, message, card) is _Edit.ARCHIVED:
                await self._send(delivery, f"end of {topic}", card)
                await self._delete(delivery, message)

    async def _post_afresh(
        self, delivery: Delivery, topic: str, stale: int | None, card: Card, calling: Sequence[int]
    ) -> None:
        posted = await self._send(delivery, topic, card, calling)
        if stale and stale != posted:
            await self._delete(delivery, stale)
        await self._backend.write(delivery.guild, posts.save, topic, posted)

    async def _send(
        self,
        delivery: Delivery,
        topic: str,
        card: Card,
        calling: Sequence[int] = (),
        role: int | None = None,
    ) -> int:
        if (guild := self._client.get_guild(delivery.guild)) is None:
            raise Undeliverable("the bot is not in the server")
        # Discord bans a bot that is refused too often, so do not ask where the answer is known.
        if need := obstacle(guild, delivery.lane):
            raise CannotPost(delivery.lane, need)
        # With the same nonce, Discord drops the repeat that follows a crash just after sending.
        # The topic tells apart the posts of one delivery.
        nonce = hashlib.sha256(f"{delivery.guild}:{delivery.id}{topic}".encode()).hexdigest()[:25]
        pings = discord.AllowedMentions.none()
        pings.users = [discord.Object(player) for player in calling] or False
        pings.roles = [discord.Object(role)] if role else False
        posted = await self._channel(delivery).send(
            view=card.view(), files=card.files(), nonce=nonce, allowed_mentions=pings
        )
        self.burial.shown(delivery.lane, posted.id, card)
        return posted.id

    async def _edit(self, delivery: Delivery, message: int, card: Card) -> _Edit:
        shown = self._channel(delivery).get_partial_message(message)
        try:
            await shown.edit(view=card.view(), allowed_mentions=_NO_PINGS)
        except discord.NotFound:
            return _Edit.GONE
        except discord.HTTPException as error:
            if error.code != _THREAD_ARCHIVED:
                raise
            return _Edit.ARCHIVED
        self.burial.shown(delivery.lane, message, card)
        return _Edit.DONE

    async def _delete(self, delivery: Delivery, message: int) -> None:
        with suppress(discord.NotFound, discord.Forbidden):
            await self._channel(delivery).get_partial_message(message).delete()
        self.burial.shown(delivery.lane, message, None)

    def _channel(self, delivery: Delivery) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(delivery.lane, guild_id=delivery.guild)

    def _lock(self, delivery: Delivery, topic: str) -> asyncio.Lock:
        """The channel's lane and an old card's own may both want to replace the topic's message."""
        return self._locks.setdefault((delivery.guild, topic), asyncio.Lock())


def _is_old(message: int) -> bool:
    return discord.utils.utcnow() - discord.utils.snowflake_time(message) >= EDITABLE_FOR
