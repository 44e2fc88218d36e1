"""Delivers the outbox to Discord. A failure holds up its own lane and nothing else."""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any

import discord
from aiohttp import ClientError

from hunch.services.core import outbox, posts
from hunch.services.core.backend import Backend, Busy, StorageUnavailable
from hunch.services.core.outbox import Delivery, Note
from hunch.services.core.refusals import Refusal
from hunch_cogs.ui.card import Card

log = logging.getLogger(__name__)

MAX_LANES = 50
EDITABLE_FOR = timedelta(minutes=55)
"""Discord caps the edits to messages that are over an hour old."""
_NO_PINGS = discord.AllowedMentions.none()
"""discord.py leaves the client's default off an edit that has no content."""


class Undeliverable(Exception):
    """Trying again would not help."""


class OutboxSender:
    def __init__(self, client: discord.Client, backend: Backend) -> None:
        self._client = client
        self._backend = backend
        self._running: dict[tuple[int, int], asyncio.Task[None]] = {}
        self.handlers: dict[type[Note], Callable[[Delivery, Any], Awaitable[None]]] = {}

    def deliver_fresh(self) -> None:
        """Set out with what has just been committed. The next sweep finds any that must wait."""
        while self._backend.fresh_lanes:
            self._start(*self._backend.fresh_lanes.pop())

    async def deliver_now(self, guild: int, lane: int, wait_seconds: float) -> None:
        """Deliver a lane, and wait a while for that, to be able to say how it went."""
        self.deliver_fresh()
        if task := self._running.get((guild, lane)):
            await asyncio.wait([task], timeout=wait_seconds)

    async def sweep(self) -> None:
        self._backend.fresh_lanes.clear()
        for guild, lane in await self._backend.survey(outbox.waiting_lanes):
            self._start(guild, lane)

    async def stop(self, grace_seconds: float) -> None:
        """Whatever is not delivered in time stays in the outbox for the next start."""
        if running := list(self._running.values()):
            await asyncio.wait(running, timeout=grace_seconds)
            for task in running:
                task.cancel()
            await asyncio.wait(running)

    async def post(
        self, delivery: Delivery, card: Card, calling: Sequence[int] = (), role: int | None = None
    ) -> int:
        """Post a card in the delivery's lane, pinging only `calling` and `role`. Gives its id."""
        guild = self._client.get_guild(delivery.guild)
        # Discord bans a bot that is refused too often, so do not ask where the answer is known.
        if guild is None or not can_post(guild, delivery.lane):
            raise Undeliverable(f"no permission to post in channel {delivery.lane}")
        # With the same nonce, Discord drops the repeat that follows a crash just after sending.
        nonce = hashlib.sha256(f"{delivery.guild}:{delivery.id}".encode()).hexdigest()[:25]
        pings = discord.AllowedMentions.none()
        pings.users = [discord.Object(player) for player in calling] or False
        pings.roles = [discord.Object(role)] if role else False
        posted = await self._channel(delivery).send(
            view=card.view(), files=card.files(), nonce=nonce, allowed_mentions=pings
        )
        return posted.id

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

        An old message is replaced by a new one, unless it `stays_put`.
        """
        if known := await self._backend.read(delivery.guild, posts.message, topic):
            message = self._channel(delivery).get_partial_message(known)
            with suppress(discord.NotFound):
                if stays_put or discord.utils.utcnow() - message.created_at < EDITABLE_FOR:
                    await message.edit(view=card.view(), allowed_mentions=_NO_PINGS)
                    return
                await message.delete()
        posted = await self.post(delivery, card, calling)
        await self._backend.write(delivery.guild, posts.save, topic, posted)

    async def retire(self, delivery: Delivery, topic: str, last_words: Card) -> None:
        """Edit the topic's message one last time, and forget it."""
        if known := await self._backend.read(delivery.guild, posts.message, topic):
            with suppress(discord.NotFound, discord.Forbidden):
                message = self._channel(delivery).get_partial_message(known)
                await message.edit(view=last_words.view(), allowed_mentions=_NO_PINGS)
            await self._backend.write(delivery.guild, posts.save, topic, None)

    async def repost(
        self, delivery: Delivery, topic: str, last_words: Card, card: Card, calling: Sequence[int]
    ) -> None:
        """Retire the topic's message, and post a new one."""
        before = await self._backend.read(delivery.guild, posts.message, topic)
        await self.retire(delivery, topic, last_words)
        await self.keep_posted(delivery, topic, card, calling)
        # On a second delivery the nonce makes the "new" message the one that was just retired.
        if before and before == await self._backend.read(delivery.guild, posts.message, topic):
            await self.keep_posted(delivery, topic, card)

    def _channel(self, delivery: Delivery) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(delivery.lane, guild_id=delivery.guild)

    def _start(self, guild: int, lane: int) -> None:
        free = (guild, lane) not in self._running and len(self._running) < MAX_LANES
        if free and self._client.is_ready():
            self._running[guild, lane] = asyncio.create_task(self._empty(guild, lane))

    async def _empty(self, guild: int, lane: int) -> None:
        try:
            delivery = await self._backend.read(guild, outbox.next_delivery, lane)
            while delivery is not None:
                delivery = await self._deliver(delivery)
        except (Busy, StorageUnavailable) as error:
            log.warning("The outbox must wait for the database: %r", error)
        except Exception:
            log.exception("The outbox of server %d failed", guild)
        finally:
            del self._running[guild, lane]
        self.deliver_fresh()

    async def _deliver(self, delivery: Delivery) -> Delivery | None:
        """Returns the next in its lane."""
        try:
            await self.handlers[type(delivery.note)](delivery, delivery.note)
        except Exception as error:
            refused = isinstance(error, discord.HTTPException) and error.status in (400, 403, 404)
            hopeless = isinstance(error, Undeliverable | Refusal)
            passing = discord.HTTPException | OSError | ClientError | Busy | StorageUnavailable
            expected = hopeless or isinstance(error, passing)
            log.log(
                logging.WARNING if expected else logging.ERROR,
                "Could not deliver %s on server %d: %r",
                *(delivery.note.kind, delivery.guild, error),
                exc_info=not expected,
            )
            for_good = refused or hopeless
            return await self._backend.write(
                delivery.guild, outbox.failed, delivery, for_good=for_good
            )
        return await self._backend.write(delivery.guild, outbox.delivered, delivery)


def can_post(guild: discord.Guild, channel_id: int) -> bool:
    """False only where it is known that a post would fail: archived threads are not cached."""
    channel = guild.get_channel_or_thread(channel_id)
    if channel is None or guild.unavailable or guild.me is None:
        return True
    thread = isinstance(channel, discord.Thread)
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return True
    allowed = channel.permissions_for(guild.me)
    sends = allowed.send_messages_in_threads if thread else allowed.send_messages
    return allowed.view_channel and sends
