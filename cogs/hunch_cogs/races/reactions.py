"""Add reactions no faster than Discord allows. One that would come late is left out."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache

from hunch.services.core import outbox
from hunch.services.core.backend import Backend, Busy, StorageUnavailable
from hunch.services.core.calendar import DAY
from hunch.services.core.outbox import Blocked
from hunch_cogs.core.delivery import posting
from hunch_cogs.core.delivery.posting import Need
from hunch_cogs.core.install import REACTION_PERMISSIONS
from hunch_cogs.core.reply import NETWORK_ERRORS

log = logging.getLogger(__name__)

MAX_WAITING = 8
"""This many reactions may wait in one channel, counting the one that is being sent."""
MAX_WAIT_SECONDS = 5
MAX_PER_SECOND = 20
"""This limit over all channels leaves most of Discord's 50 requests a second for cards."""
BACKOFF_SECONDS = 600
MAX_REMEMBERED = 5_000


class Reactions:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._clock = clock = backend.clock
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[int] = Counter()
        self._second = self._sent = 0
        self._logged: TTLCache[int, bool, int] = TTLCache(MAX_REMEMBERED, DAY, clock)
        self._refused: TTLCache[tuple[int, int], bool, int] = TTLCache(
            MAX_REMEMBERED, BACKOFF_SECONDS, clock
        )
        """Members who block the bot are skipped, since Discord bans for many refused requests."""

    async def add(
        self, message: discord.Message, guild: discord.Guild, sign: str, *, always: bool = False
    ) -> None:
        """React to a message. With `always`, do so however long the queue is."""
        channel, asked = message.channel.id, self._clock()
        if lacking := posting.lacking_to_react(guild, channel, guild.get_thread(channel)):
            await self._report(guild.id, channel, lacking)
            return
        if (channel, message.author.id) in self._refused:
            return
        if self._waiting[channel] >= MAX_WAITING and not always:
            return
        self._waiting[channel] += 1
        try:
            async with self._turns.setdefault(channel, asyncio.Lock()):
                if always or (self._clock() - asked <= MAX_WAIT_SECONDS and self._spend()):
                    await self._send(message, sign)
        finally:
            self._waiting -= Counter([channel])

    async def _report(self, guild: int, channel: int, lacking: list[Need]) -> None:
        """Tell the host and the server's log channel of a missing permission, once a day."""
        if channel in self._logged:
            return
        self._logged[channel] = True
        log.warning(
            "Typed guesses in channel %d of server %d get no reaction: the bot lacks %s",
            *(channel, guild, " and ".join(REACTION_PERMISSIONS[need] for need in lacking)),
        )
        with suppress(Busy, StorageUnavailable):
            for need in lacking:
                await self._backend.write(guild, outbox.log_blocked, Blocked(need.value, channel))

    def _spend(self) -> bool:
        now = self._clock()
        self._second, self._sent = now, self._sent + 1 if now == self._second else 1
        return self._sent <= MAX_PER_SECOND

    async def _send(self, message: discord.Message, sign: str) -> None:
        try:
            await message.add_reaction(sign)
        except discord.NotFound:
            pass  # The message has been deleted.
        except (discord.HTTPException, *NETWORK_ERRORS) as error:
            if isinstance(error, discord.Forbidden):
                self._refused[message.channel.id, message.author.id] = True
            log.warning("Discord did not take a reaction: %s", str(error) or type(error).__name__)
