"""The panel's pages for the difficulty, twists and lock of each channel."""

from hunch.services.core.backend import Location
from hunch.services.servers import channel_rules
from hunch.services.servers import settings as server_settings
from hunch.services.servers.presets import PRESETS
from hunch.services.servers.settings import Changes
from hunch.services.setup import channel_rules as panel_rules
from hunch.services.setup.refusals import ChannelGone
from hunch.services.upkeep import server_events
from hunch_cogs.core.cog import Cog, handles
from hunch_cogs.core.request import Request
from hunch_cogs.servers.channel_rules import chance_to_win
from hunch_cogs.setup import actions, channels, language_menus, rules_cards
from hunch_cogs.ui.card import Card


class RulesPanel(Cog):
    @handles(actions.ShowRules)
    async def show_rules(self, request: Request, pressed: actions.ShowRules) -> Card:
        location = await _location(request, actions.filled(pressed, request.chosen).channel)
        shown = await request.read(panel_rules.show, location)
        return request.if_private(rules_cards.rules_card(shown))

    @handles(actions.ChangeRules)
    async def change_rules(self, request: Request, pressed: actions.ChangeRules) -> Card:
        location = await _location(request, pressed.channel)
        match pressed.what:
            case "difficulty":
                preset = PRESETS[request.chosen[0]]
                await request.write(channel_rules.set_difficulty, location, preset, None)
            case "lock" | "unlock":
                locked = pressed.what == "lock"
                await request.write(channel_rules.set_difficulty, location, None, locked)
            case "parties" | "no-parties":
                allowed = pressed.what == "parties"
                await request.write(channel_rules.set_difficulty, location, None, None, allowed)
            case "twists":
                await request.write(panel_rules.set_twists, location, set(request.chosen))
            case "reset":
                await request.write(panel_rules.reset, location)
        shown = await request.read(panel_rules.show, location)
        chance = await chance_to_win(request, shown.rules)
        return request.if_private(rules_cards.saved_card(shown, chance))

    @handles(actions.SetChannelLanguage)
    async def set_language(self, request: Request, pressed: actions.SetChannelLanguage) -> Card:
        location, code = await _location(request, pressed.channel), request.chosen[0]
        changes = (
            Changes(language_reset=pressed.channel)
            if code == language_menus.SERVERS
            else Changes(language=code, language_channel=pressed.channel)
        )
        await request.write(server_settings.change, changes)
        shown = await request.read(panel_rules.show, location)
        spoken = await channels.language_in(request, pressed.channel)
        return request.if_private(rules_cards.language_saved_card(shown, spoken.code))

    @handles(actions.OwnRulesPage)
    async def list_own(self, request: Request, pressed: actions.OwnRulesPage) -> Card:
        listed, has_next = await request.read(panel_rules.channels_with_rules, pressed.page)
        locations = []
        for channel in listed:
            if location := await channels.location_of(request, channel):
                locations.append(location)
            else:  # It was deleted while the bot was down.
                await self.backend.write(
                    request.caller.guild, server_events.channel_deleted, channel
                )
        if len(locations) < len(listed):
            return await self.list_own(request, pressed)
        rules = await request.read(panel_rules.of_each, locations)
        return request.if_private(rules_cards.own_card(rules, pressed.page, has_next=has_next))


async def _location(request: Request, channel: int | None) -> Location | None:
    """Return the channel's location, or None for the server's default rules."""
    if channel is None:
        return None
    if (location := await channels.location_of(request, channel)) is None:
        raise ChannelGone
    return location
