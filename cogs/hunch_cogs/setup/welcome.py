"""The one post that a server gets when it adds the bot."""

from functools import partial

import discord

from hunch.services.core.backend import NO_GUILD
from hunch.services.core.outbox import Delivery
from hunch.services.setup import welcome
from hunch_cogs.core import posting
from hunch_cogs.core.cog import Cog, delivers
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Button, card

WELCOME_CARD = card(
    "## Hi, I am Hunch\nI think of a number, and you find it. But watch out: some of my games have"
    " hints that lie. Press **Play** to try one.",
    [play_button(), Button("Set up", actions.SetUp()), home_button()],
    words.small("Admins: **Set up** gives a channel a race, a morning recap and a weekly cup."),
    public=True,
)


class Welcome(Cog):
    async def cog_load(self) -> None:
        self._since = await self.backend.write(NO_GUILD, welcome.since)

    @Cog.listener()
    async def on_ready(self) -> None:
        for guild in self.app.client.guilds:
            await self.on_guild_present(guild)

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_join")
    async def on_guild_present(self, guild: discord.Guild) -> None:
        """Which event it was says little: the time at which the bot joined decides."""
        if self.app.client.is_ready():
            await self.app.backlog.record(partial(self._greet, guild.id))

    @delivers(welcome.Welcomed)
    async def post_welcome(self, delivery: Delivery, _: welcome.Welcomed) -> None:
        await self.app.sender.post(delivery, WELCOME_CARD)

    async def _greet(self, guild_id: int) -> None:
        guild = self.app.client.get_guild(guild_id)
        if guild is None or guild.unavailable or guild.me is None or guild.me.joined_at is None:
            return
        joined = int(guild.me.joined_at.timestamp())
        if welcome.is_due(joined, self._since, self.backend.clock()):
            await self.backend.write(guild_id, welcome.greet, joined, _where(guild))
            self.app.sender.deliver_fresh()


def _where(guild: discord.Guild) -> int | None:
    """In the order of the channel list. An announcement channel is not the bot's to write in."""
    listed = (channel for _, channels in guild.by_category() for channel in channels)
    text = (channel for channel in listed if channel.type is discord.ChannelType.text)
    ordered = (channel.id for channel in (guild.system_channel, *text) if channel)
    return next((channel for channel in ordered if not posting.obstacle(guild, channel)), None)
