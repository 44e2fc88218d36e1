"""Recording what Discord reports: servers joined or left, and channels and roles deleted."""

from functools import partial
from typing import cast

import discord
from discord.ext import commands

from hunch.services.upkeep import server_events
from hunch_cogs.core.app import App
from hunch_cogs.core.cog import Cog
from hunch_cogs.core.reply import NETWORK_ERRORS


class ServerEvents(Cog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._client = app.client
        self._record = app.backlog.record
        self._known_before: dict[int, list[discord.Guild]] = {}
        self._stale = app.stale_guilds

    @Cog.listener()
    async def on_ready(self) -> None:
        await self._record(self._catch_up)

    @Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._known_before[shard] = [g for g in self._client.guilds if g.shard_id == shard]

    @Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        """Find the servers that removed the bot between sessions, whose cache entries are stale."""
        before = self._known_before.pop(shard, [])
        for guild in [guild for guild in before if self._client.get_guild(guild.id) is guild]:
            if guild.id not in self._stale and await self._has_removed_the_bot(guild):
                # Otherwise the stale entry would look like the server's return.
                guild.unavailable = True
                self._stale.add(guild.id)
                await self.on_guild_remove(guild)

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_join")
    async def on_guild_present(self, guild: discord.Guild) -> None:
        if not guild.unavailable and self._client.is_ready():
            self._stale.discard(guild.id)
            await self._record(lambda: self._reconcile(guild.id))

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._record(lambda: self._reconcile(guild.id))

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._record(
            lambda: self.backend.write(channel.guild.id, server_events.channel_deleted, channel.id)
        )

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._record(
            lambda: self.backend.write(
                event.guild_id, server_events.channel_deleted, event.thread_id
            )
        )

    @Cog.listener()
    async def on_thread_remove(self, thread: discord.Thread) -> None:
        """Drop a private thread from the cache, where it would mean that the bot is still in it."""
        if thread.is_private():
            thread.guild._remove_thread(thread)

    @Cog.listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._record(
            lambda: self.backend.write(role.guild.id, server_events.roles_deleted, {role.id})
        )

    async def _catch_up(self) -> None:
        """Find what happened while the bot was down. A server in an outage is still listed."""
        for present in self._client.guilds:
            await self._reconcile(present.id)
        for joined in await self.backend.survey(server_events.joined_servers):
            if self._client.is_ready() and self._client.get_guild(joined) is None:
                await self._record(partial(self._reconcile_unlisted, joined))

    async def _reconcile_unlisted(self, guild_id: int) -> None:
        """Record that an unlisted server has left, unless it still has the app's commands."""
        tree = cast(commands.Bot, self._client).tree
        try:
            await tree.fetch_commands(guild=discord.Object(guild_id))
        except (discord.NotFound, discord.Forbidden):
            await self._reconcile(guild_id)

    async def _reconcile(self, guild_id: int) -> None:
        """Update the stored server from the cache, which may be newer than the event."""
        if not self.app.is_member_of(guild_id):
            await self.backend.write(guild_id, server_events.server_left)
        guild = self._client.get_guild(guild_id)  # It may have come back during that write.
        if guild is None or guild.unavailable:
            return
        channels = {channel.id for channel in guild.channels}
        roles = {role.id for role in guild.roles}
        if await self.backend.read(guild_id, server_events.is_out_of_date, channels, roles):
            await self.backend.write(guild_id, server_events.server_present, channels, roles)
        for channel in await self.backend.read(guild_id, server_events.channels_in_play):
            if await self._was_deleted(guild, channel):
                await self.backend.write(guild_id, server_events.channel_deleted, channel)

    async def _was_deleted(self, guild: discord.Guild, channel: int) -> bool:
        """Ask Discord whether an uncached channel is deleted, or is only an archived thread."""
        if guild.get_channel_or_thread(channel) is None:
            try:
                await self._client.fetch_channel(channel)
            except (discord.HTTPException, *NETWORK_ERRORS) as error:
                return isinstance(error, discord.NotFound)
        return False

    async def _has_removed_the_bot(self, guild: discord.Guild) -> bool:
        try:
            await self._client.fetch_guild(guild.id, with_counts=False)
        except (discord.NotFound, discord.Forbidden):
            return True
        return False
