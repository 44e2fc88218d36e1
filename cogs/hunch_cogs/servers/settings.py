"""/settings, and the log channel."""

from contextlib import suppress
from typing import Literal

import discord
from discord import app_commands

from hunch.services.core.outbox import Delivery, Logged
from hunch.services.core.parsing.times import time_zones
from hunch.services.core.types import Results
from hunch.services.servers import settings as server_settings
from hunch.services.tournaments import standings
from hunch_cogs.core.cog import ADMINS, Cog, answered, delivers
from hunch_cogs.core.inputs import options
from hunch_cogs.core.request import Request
from hunch_cogs.servers.log_cards import log_card, mentioned
from hunch_cogs.servers.settings_cards import settings_card, time_zone_news
from hunch_cogs.servers.zone_option import meant_zone, zone_label
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.languages import LANGUAGES, language_of


class SettingsCog(Cog):
    @app_commands.command(
        description="See or change the language, time zone, channels, boards and log"
    )
    @app_commands.default_permissions(ADMINS)
    @app_commands.describe(
        time_zone="Where days, weeks and months begin; type a city",
        allow_channel="Add a channel to those where games may start",
        disallow_channel="Take a channel off that list",
        allow_everywhere="Empty that list, so that games may start anywhere",
        boards="Whether others see a board while it is played",
        log_channel="Where to record who changed what",
        log_off="Stop keeping that record",
        recap_channel="Where to post the daily game's recap each morning at 08:00",
        results="What the channel sees: every game as a card or a line, notable ones, or none",
        recap_off="Stop posting the recap",
        weekly_post="Whether to post last week's winners each Tuesday, where the recap goes",
        lobby_channel="Where to keep one card with the ways to play and the channel's race",
        lobby_off="Take that card away",
        language="The language of cards that everyone sees; private ones follow each member's own",
        language_channel="Give that language to this channel only, and not to the server",
        language_reset="Make this channel follow the server's language again",
    )
    @app_commands.choices(
        language=[
            app_commands.Choice(name=each.own_name, value=each.code) for each in LANGUAGES.values()
        ]
    )
    @answered
    async def settings(
        self,
        request: Request,
        time_zone: str | None = None,
        allow_channel: options.TopChannel | None = None,
        disallow_channel: options.TopChannel | None = None,
        allow_everywhere: bool = False,
        boards: Literal["private", "public"] | None = None,
        log_channel: options.TextChannel | None = None,
        log_off: bool = False,
        recap_channel: options.TextChannel | None = None,
        recap_off: bool = False,
        results: Literal["full", "brief", "notable", "off"] | None = None,
        lobby_channel: options.TextChannel | None = None,
        lobby_off: bool = False,
        language: str | None = None,
        language_channel: options.TopChannel | None = None,
        language_reset: options.TopChannel | None = None,
        weekly_post: bool | None = None,
    ) -> Card:
        for channel in filter(None, (log_channel, recap_channel, lobby_channel)):
            request.require_can_post(channel.channel)
        changes = server_settings.Changes(
            time_zone and meant_zone(request, time_zone, self.backend.clock()),
            allow_channel.channel if allow_channel else None,
            disallow_channel.channel if disallow_channel else None,
            allow_everywhere,
            boards == "public" if boards else None,
            log_channel.channel if log_channel else None,
            log_off,
            recap_channel.channel if recap_channel else None,
            recap_off,
            Results(results) if results else None,
            lobby_channel.channel if lobby_channel else None,
            lobby_off,
            language,
            language_channel.channel if language_channel else None,
            language_reset.channel if language_reset else None,
            weekly_post,
        )
        if changes == server_settings.Changes():
            return settings_card(await request.read(server_settings.show), saved=False)
        before = await request.read(server_settings.show)
        saved = await request.write(server_settings.change, changes)
        if saved.time_zone == before.time_zone:
            return settings_card(saved, saved=True)
        held, events = (
            await request.read(server_settings.held_days),
            await request.read(standings.listing),
        )
        return settings_card(saved, saved=True, news=time_zone_news(saved.time_zone, held, events))

    @settings.autocomplete("time_zone")
    async def zones(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        now = self.backend.clock()
        found = time_zones.zones_like(typed, language_of(interaction.locale).locale.language)[
            : options.MAX_CHOICES
        ]
        return [app_commands.Choice(name=zone_label(zone, now), value=zone) for zone in found]

    @delivers(Logged)
    async def post_log(self, delivery: Delivery, entry: Logged) -> None:
        players = mentioned(entry)
        names = await self.backend.read(delivery.guild, server_settings.names_of, players)
        for stranger in players - names.keys():
            with suppress(discord.HTTPException):
                names[stranger] = (await self.app.client.fetch_user(stranger)).display_name
        await self.app.sender.post(delivery, log_card(entry, names))
