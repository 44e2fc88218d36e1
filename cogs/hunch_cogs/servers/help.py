"""/rules and /help."""

from discord import app_commands

from hunch.services.games.modes import solo
from hunch.services.solo import free
from hunch_cogs.core.cog import Cog, answered
from hunch_cogs.core.request import Request
from hunch_cogs.servers.help_cards import help_card
from hunch_cogs.servers.rules_cards import rules_card
from hunch_cogs.ui.card import Card


class Help(Cog):
    @app_commands.command(description="This channel's range, attempts and twists")
    @answered
    async def rules(self, request: Request) -> Card:
        return rules_card(await request.read(free.setup, solo.Choice()))

    @app_commands.command(description="How to play, and every command")
    @answered
    async def help(self, request: Request) -> Card:
        return help_card(admin=request.interaction.permissions.manage_guild)
