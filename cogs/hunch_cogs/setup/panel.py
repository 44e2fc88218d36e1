"""/setup: the steps that set a server up, and the overview that they lead to."""

from dataclasses import replace

from discord import app_commands

from hunch.services.core import languages
from hunch.services.core.parsing.times.time_zones import UnknownTimeZone, WhichTimeZone
from hunch.services.core.types import Results
from hunch.services.economy import wallet
from hunch.services.servers import settings as server_settings
from hunch.services.setup import channel_setup
from hunch_cogs.core.cog import ADMINS, Cog, answered, handles
from hunch_cogs.core.delivery import posting
from hunch_cogs.core.delivery.posting import Need
from hunch_cogs.core.reply import Answer
from hunch_cogs.core.request import Request
from hunch_cogs.servers.zone_option import read_zone
from hunch_cogs.setup import actions, channels, language_menus, panel_cards, zone_cards
from hunch_cogs.setup.actions import Draft
from hunch_cogs.ui.actions import SetUp
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.languages import first_language, language_of
from hunch_cogs.ui.translation import speaking


class SetupPanel(Cog):
    @app_commands.command(description="Set this server up, with menus and buttons")
    @app_commands.default_permissions(ADMINS)
    @answered
    async def setup(self, request: Request) -> Card:
        return await self.open(request, SetUp())

    @handles(SetUp)
    async def open(self, request: Request, _: SetUp) -> Card:
        now = await request.read(channel_setup.overview)
        lobby = now.settings.lobby_channel
        lobby_is_gone = lobby and not channels.existing(request, lobby)
        if now.is_set_up and not lobby_is_gone:
            return _overview(request, now)
        return request.if_private(
            panel_cards.place_card(_draft(request, now), _language(request, now))
        )

    @handles(actions.ShowOverview)
    async def overview(self, request: Request, _: actions.ShowOverview) -> Card:
        return _overview(request, await request.read(channel_setup.overview))

    @handles(actions.SetResults)
    async def set_results(self, request: Request, _: actions.SetResults) -> Card:
        changes = server_settings.Changes(results=Results(request.chosen[0]))
        await request.write(server_settings.change, changes)
        return _overview(request, await request.read(channel_setup.overview), panel_cards.saved())

    @handles(actions.TurnOff)
    async def turn_off(self, request: Request, _: actions.TurnOff) -> Card:
        part = channel_setup.Part(request.chosen[0])
        now = await request.write(channel_setup.turn_off, part)
        return _overview(request, now, panel_cards.turned_off(part, now))

    @handles(actions.SetLanguage)
    async def set_language(self, request: Request, _: actions.SetLanguage) -> Card:
        news = language_menus.saved_line(await _save_language(request))
        return _overview(request, await request.read(channel_setup.overview), news)

    @handles(actions.SetFirstLanguage)
    async def set_first_language(self, request: Request, pressed: actions.SetFirstLanguage) -> Card:
        code = await _save_language(request)
        channel = channels.existing(request, pressed.channel)
        draft = Draft("place", channel, pressed.style, pressed.zone)
        return request.if_private(
            panel_cards.place_card(draft, code, language_menus.saved_line(code))
        )

    @handles(Draft)
    async def draft(self, request: Request, pressed: Draft) -> Card:
        draft = replace(actions.filled(pressed, request.chosen), menu=None)
        channel = channels.existing(request, draft.channel)
        now = await request.read(channel_setup.overview)
        code = _language(request, now)
        if draft.step == "place" or channel is None:
            shown = panel_cards.place_card(replace(draft, step="place", channel=channel), code)
        elif draft.step == "zone" or draft.zone is None:
            shown = zone_cards.zone_card(draft, self.backend.clock())
        else:
            shown = panel_cards.check_card(
                actions.Confirm(channel, draft.style, draft.zone),
                now,
                code,
                await request.read(wallet.currency),
                _lacking(request, channel),
                blocked=posting.obstacle(request.member.guild, channel) is not None,
            )
        return request.if_private(shown)

    @handles(actions.TypeZone)
    async def ask_for_zone(self, request: Request, pressed: actions.TypeZone) -> Answer:
        return zone_cards.zone_modal(actions.SubmitZone(pressed.channel, pressed.style))

    @handles(actions.SubmitZone)
    async def read_zone(self, request: Request, pressed: actions.SubmitZone) -> Card:
        draft, now = Draft("check", pressed.channel, pressed.style), self.backend.clock()
        try:
            zone = read_zone(request.typed(zone_cards.ZONE_FIELD))
        except WhichTimeZone as which:
            return request.if_private(zone_cards.which_card(draft, which, now))
        except UnknownTimeZone as unknown:
            return request.if_private(zone_cards.zone_card(draft, now, request.words_for(unknown)))
        return await self.draft(request, replace(draft, zone=zone))

    @handles(actions.Confirm)
    async def confirm(self, request: Request, pressed: actions.Confirm) -> Card:
        channels.require_usable(request, pressed.channel)
        now = await request.read(channel_setup.overview)
        code = _language(request, now)
        settings = replace(now.settings, language=code)
        with speaking(language_of(languages.of_channel(settings, pressed.channel, None))):
            chosen = (pressed.channel, pressed.style, pressed.zone, panel_cards.cup_name())
        done = await request.write(channel_setup.set_up_channel, *chosen, code)
        return _overview(request, done, panel_cards.done())


def _language(request: Request, now: channel_setup.Overview) -> str | None:
    """Return the language that set-up starts from. One that has been chosen always stands.

    Only a Community server can choose its language in Discord. Any other reports English, so the
    language of the admin is the better guess there.
    """
    if now.settings.language or now.is_set_up:
        return now.settings.language
    guild = request.member.guild
    is_community = "COMMUNITY" in guild.features
    return first_language(guild.preferred_locale if is_community else request.interaction.locale)


async def _save_language(request: Request) -> str | None:
    changes = server_settings.Changes(language=request.chosen[0])
    return (await request.write(server_settings.change, changes)).language


def _overview(request: Request, now: channel_setup.Overview, news: str | None = None) -> Card:
    lobby = channels.existing(request, now.settings.lobby_channel)
    lacking = _lacking(request, lobby) if lobby else []
    return request.if_private(panel_cards.overview_card(now, _draft(request, now), lacking, news))


def _draft(request: Request, now: channel_setup.Overview) -> Draft:
    """Start from what the server has. Before set-up UTC is only a default, so ask for the zone."""
    lobby, zone = now.settings.lobby_channel, now.settings.time_zone
    return Draft(
        channel=channels.existing(request, lobby or now.race_channel)
        or channels.text_channel_here(request),
        style=now.style or Draft.style,
        zone=zone if now.is_set_up or zone != "UTC" else None,
    )


def _lacking(request: Request, channel: int) -> list[Need]:
    guild, reacts = request.member.guild, request.interaction.client.intents.guild_messages
    to_react = posting.lacking_to_react(guild, channel, None) if reacts else []
    return posting.lacking(guild, channel, None) + to_react
