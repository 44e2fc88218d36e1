"""/rules and /help."""

from discord import app_commands

from hunch.services import solo
from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog, answered
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.help import help_card
from hunch_cogs.ui.rules import rules_card


class Guide(Cog):
    @app_commands.command(description="This channel's range, attempts and twists")
    @answered
    async def rules(self, ask: Ask) -> Card:
        return rules_card(await ask.look(solo.setup, solo.Choice()))

    @app_commands.command(description="How to play, and every command")
    @answered
    async def help(self, ask: Ask) -> Card:
        return help_card(admin=ask.interaction.permissions.manage_guild)
