"""Delivers the outbox to Discord.

Notes are grouped in lanes, one for each channel or member. A lane is delivered in order, by a task
of its own, so a failure holds up only that lane. Servers take turns to have a lane under way.

A card takes one of two routes: `Poster` in a server, and `ChatPoster` in a chat.
"""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

import discord
from aiohttp import ClientError

from hunch.services.core import languages, outbox
from hunch.services.core.backend import Backend, Busy, StorageUnavailable
from hunch.services.core.outbox import Delivery, Note
from hunch.services.core.posts import DeleteMessage, Redraw
from hunch.services.core.queues.fair_semaphore import FairSemaphore
from hunch.services.core.queues.waits import Queue
from hunch.services.core.refusals import Refusal
from hunch.services.core.types import ServerSettings
from hunch_cogs.core.delivery.blocked import BlockedReports, blocked_by, for_the_host
from hunch_cogs.core.delivery.chat_poster import ChatPoster
from hunch_cogs.core.delivery.post_updater import PostUpdater
from hunch_cogs.core.delivery.poster import Poster, Undeliverable
from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.translation import channel_speaks, write_for

log = logging.getLogger(__name__)

MAX_LANES = 100
LANES_ALONE = 10
LANES_SHARED = 3
"""A server's lanes while others need some: few, so that those Discord is slow for leave room."""


class OutboxSender(Poster):
    def __init__(self, client: discord.Client, backend: Backend) -> None:
        super().__init__(client)
        self._backend = backend
        self.chats = ChatPoster(backend.clock)
        self.posts = PostUpdater(backend, self, self.chats, self._use_language_of)
        self._running: dict[tuple[int, int], asyncio.Task[None]] = {}
        self._turns = FairSemaphore(MAX_LANES, alone=LANES_ALONE, shared=LANES_SHARED)
        self._stopping = False
        self._reports = BlockedReports(backend)
        self.handlers: dict[type[Note], Callable[[Delivery, Any], Awaitable[None]]] = {
            Redraw: self.posts.redraw,
            DeleteMessage: self.posts.delete,
        }

    def deliver_fresh(self) -> None:
        """Start delivering the notes that have just been committed."""
        if fresh := self._backend.fresh_lanes:
            self._offer(fresh)
            fresh.clear()

    async def deliver_now(self, guild: int, lane: int, wait_seconds: float) -> None:
        """Deliver a lane, and wait a while for it, so that the caller can say how it went."""
        self.deliver_fresh()
        if task := self._running.get((guild, lane)):
            await asyncio.wait([task], timeout=wait_seconds)

    async def sweep(self) -> None:
        """Start delivering every note that is due, such as retries and other processes' notes."""
        self._backend.fresh_lanes.clear()
        self._offer(await self._backend.survey(outbox.waiting_lanes))

    async def stop(self, grace_seconds: float) -> None:
        """Finish the lanes that are under way. The rest stays in the outbox for the next start."""
        self._stopping = True
        if running := list(self._running.values()):
            await asyncio.wait(running, timeout=grace_seconds)
            for task in running:
                task.cancel()
            await asyncio.wait(running)

    def _offer(self, lanes: Iterable[tuple[int, int]]) -> None:
        if self._stopping or not self._client.is_ready():
            return
        for key in lanes:
            if key not in self._running:
                self._running[key] = asyncio.create_task(self._empty(*key))

    async def _empty(self, guild: int, lane: int) -> None:
        try:
            while await self._take_turn(guild, lane):
                pass
        except (Busy, StorageUnavailable) as error:
            log.warning("The outbox must wait for the database: %r", error)
        except Exception:
            log.exception("The outbox of server %d failed", guild)
        finally:
            del self._running[guild, lane]
        self.deliver_fresh()

    async def _take_turn(self, guild: int, lane: int) -> bool:
        """Deliver until the lane is empty or another is waiting. Return whether it has more."""
        asked = time.perf_counter()
        try:
            await self._turns.acquire(guild)
        except Busy:  # The server has too many lanes waiting. A later sweep finds this one again.
            return False
        try:
            if self._stopping:
                return False
            self._backend.waits.observe(Queue.OUTBOX, time.perf_counter() - asked)
            delivery = await self._backend.read(guild, outbox.next_delivery, lane)
            while delivery is not None:
                delivery = await self._deliver(delivery)
                if self._turns.is_waited_for(guild):
                    break
            return delivery is not None
        finally:
            self._turns.release(guild)

    async def _deliver(self, delivery: Delivery) -> Delivery | None:
        """Deliver one note, and return the next in its lane."""
        await self.chats.wait_for_answers(delivery.guild)
        try:
            self._use_language_of(delivery.guild, delivery.lane, delivery.settings)
            await self.handlers[type(delivery.note)](delivery, delivery.note)
        except discord.RateLimited as limit:
            wait = math.ceil(limit.retry_after) + 1  # The clock counts whole seconds.
            return await self._backend.write(delivery.guild, outbox.postponed, delivery, wait)
        except Exception as error:
            return await self._failed(delivery, error)
        return await self._backend.write(delivery.guild, outbox.delivered, delivery)

    def _use_language_of(self, guild_id: int, channel: int, settings: ServerSettings) -> None:
        guild = self._client.get_guild(guild_id)
        parent = getattr(guild and guild.get_channel_or_thread(channel), "parent_id", None)
        write_for(public := language_of(languages.of_channel(settings, channel, parent)))
        channel_speaks(public)

    async def _failed(self, delivery: Delivery, error: Exception) -> Delivery | None:
        refused = isinstance(error, discord.HTTPException) and error.status in (400, 403, 404)
        hopeless = isinstance(error, Undeliverable | Refusal)
        temporary = discord.HTTPException | OSError | ClientError | Busy | StorageUnavailable
        expected = hopeless or isinstance(error, temporary)
        blocked = blocked_by(error, delivery)
        log.log(
            logging.WARNING if expected else logging.ERROR,
            "Could not deliver %s on server %d: %s",
            *(
                delivery.note.kind,
                delivery.guild,
                for_the_host(blocked) if blocked else repr(error),
            ),
            exc_info=not expected,
        )
        if blocked:
            await self._reports.tell_admins(delivery.guild, blocked)
        for_good = refused or hopeless
        return await self._backend.write(delivery.guild, outbox.failed, delivery, for_good=for_good)
