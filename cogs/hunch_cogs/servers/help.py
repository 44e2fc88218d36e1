"""/rules and /help."""

from discord import app_commands

from hunch.services.economy import wallet
from hunch.services.games import moves
from hunch.services.games.modes.solo import Choice
from hunch.services.solo import free
from hunch_cogs.core.cog import Cog, answered
from hunch_cogs.core.request import Request
from hunch_cogs.servers.help_cards import help_card
from hunch_cogs.servers.rules_cards import rules_card
from hunch_cogs.ui.card import Card


class Help(Cog):
    @app_commands.command(
        description="The range, attempts and twists of your game and of this channel"
    )
    @answered
    async def rules(self, request: Request) -> Card:
        setup, currency = (
            await request.read(free.setup, Choice()),
            await request.read(wallet.currency),
        )
        own = await request.read(moves.last_shown)
        return rules_card(
            setup, currency, own, self.app.boards.of(own).label(own.heading) if own else ""
        )

    @app_commands.command(description="How to play, and every command")
    @answered
    async def help(self, request: Request) -> Card:
        return help_card(
            await request.read(wallet.currency), admin=request.interaction.permissions.manage_guild
        )
