"""The one post that a server gets when it adds the bot."""

from functools import partial

import discord

from hunch.services.core.calendar import YEAR
from hunch.services.setup import welcome
from hunch_cogs.core.cog import Cog, draws
from hunch_cogs.core.delivery import posting
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Button, Card, card
from hunch_cogs.ui.languages import first_language
from hunch_cogs.ui.translation import _


class Welcome(Cog):
    @Cog.listener()
    async def on_ready(self) -> None:
        for guild in self.app.client.guilds:
            await self.on_guild_present(guild)

    @Cog.listener("on_guild_available")
    @Cog.listener("on_guild_join")
    async def on_guild_present(self, guild: discord.Guild) -> None:
        """Greet the server if it added the bot recently, whichever event reported it."""
        if self.app.client.is_ready():
            await self.app.backlog.record(partial(self._greet, guild.id))

    @draws(welcome.WelcomePost, welcome.content)
    async def draw_welcome(self, _: PostLocation, __: None) -> Drawing:
        return Drawing(welcome_card(), kept_seconds=YEAR)

    async def _greet(self, guild_id: int) -> None:
        guild = self.app.client.get_guild(guild_id)
        if guild and (joined := self.app.joined_lately(guild)):
            code = first_language(guild.preferred_locale)
            await self.backend.write(guild_id, welcome.greet, joined, _where(guild), code)
            self.app.sender.deliver_fresh()


def _where(guild: discord.Guild) -> int | None:
    """Pick the system channel, or else the first text channel that the bot can post in.

    Announcement channels are skipped.
    """
    listed = (channel for _, channels in guild.by_category() for channel in channels)
    text = (channel for channel in listed if channel.type is discord.ChannelType.text)
    ordered = (channel.id for channel in (guild.system_channel, *text) if channel)
    return next((channel for channel in ordered if not posting.obstacle(guild, channel)), None)


def welcome_card() -> Card:
    return card(
        words.lines(
            f"## {_('Hi, I am Hunch')}",
            _(
                "I think of a number, and you find it. Press **Play** to start. When you want"
                " more, try a twist, such as hints that lie."
            ),
        ),
        [play_button(), Button(_("Set up"), actions.SetUp()), home_button()],
        words.small(
            _("Admins: **Set up** gives a channel a race, a morning recap and a weekly cup.")
        ),
        public=True,
    )
