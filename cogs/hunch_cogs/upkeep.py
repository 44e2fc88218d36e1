"""What the bot does unasked: deadlines, the outbox, and keeping up with Discord's events."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord.ext import tasks

from hunch.services import lifecycle, scoring
from hunch.services.backend import Busy, StorageUnavailable
from hunch.services.timekeeper import Timekeeper
from hunch_cogs.base import Cog, Wiring

log = logging.getLogger(__name__)


class Upkeep(Cog):
    def __init__(self, wiring: Wiring) -> None:
        super().__init__(wiring)
        self._timekeeper = Timekeeper(self.backend)
        self._known_before: dict[int, list[discord.Guild]] = {}
        self._stale: set[int] = set()
        """Servers that removed the bot between two sessions. discord.py keeps them in its cache."""

    async def cog_load(self) -> None:
        self.tick.start()
        self.score.start()

    async def cog_unload(self) -> None:
        self.tick.cancel()
        self.score.cancel()

    @tasks.loop(seconds=1)
    async def tick(self) -> None:
        await self._round(self.tick, self._keep_up)

    @tasks.loop(seconds=1)
    async def score(self) -> None:
        await self._round(self.score, lambda: scoring.score_finished_games(self.backend))

    async def _keep_up(self) -> None:
        await self._timekeeper.tick()
        await self.wiring.courier.sweep()

    async def _round(self, loop: tasks.Loop[Any], work: Callable[[], Awaitable[None]]) -> None:
        try:
            if self.wiring.client.is_ready():
                await work()
        except (Busy, StorageUnavailable) as error:
            log.warning("Upkeep must wait: %r", error)
        except Exception:  # Any that got out would end the loop for good.
            log.exception("Upkeep failed")
        # After the machine has slept, the loop would otherwise run every round that it missed.
        due = loop.next_iteration
        if due is not None and (discord.utils.utcnow() - due).total_seconds() > 1:
            loop.restart()

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._known_before[shard] = [g for g in self.wiring.client.guilds if g.shard_id == shard]
        self.backend.uptime.disconnected(shard)

    @Cog.listener("on_shard_resumed")
    @Cog.listener("on_shard_connect")
    async def on_shard_back(self, shard: int) -> None:
        self.backend.uptime.connected(shard, self.wiring.client.shard_count or 1)

    @Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        """A new session renews every server in the cache but those that have removed the bot."""
        client = self.wiring.client
        before = self._known_before.pop(shard, [])
        for guild in [guild for guild in before if client.get_guild(guild.id) is guild]:
            if guild.id in self._stale:
                continue
            try:
                await client.fetch_guild(guild.id, with_counts=False)
            except (discord.NotFound, discord.Forbidden):
                # Or the stale entry would pass for the server's return.
                guild.unavailable = True
                await self.backend.write(guild.id, lifecycle.server_left)
                self._stale.add(guild.id)

    @Cog.listener()
    async def on_ready(self) -> None:
        """Catch up on what happened while the bot was down. A server in an outage is listed."""
        client = self.wiring.client
        for present in client.guilds:
            await self.on_guild_present(present)
        for guild in await self.backend.survey(lifecycle.joined_servers):
            if client.is_ready() and client.get_guild(guild) is None:
                await self.backend.write(guild, lifecycle.server_left)

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_join")
    async def on_guild_present(self, guild: discord.Guild) -> None:
        if guild.unavailable or not self.wiring.client.is_ready():
            return
        self._stale.discard(guild.id)
        channels = {channel.id for channel in guild.channels}
        roles = {role.id for role in guild.roles}
        if await self.backend.read(guild.id, lifecycle.is_out_of_date, channels, roles):
            await self.backend.write(guild.id, lifecycle.server_present, channels, roles)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.backend.write(guild.id, lifecycle.server_left)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.backend.write(channel.guild.id, lifecycle.channel_deleted, channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.backend.write(event.guild_id, lifecycle.channel_deleted, event.thread_id)
