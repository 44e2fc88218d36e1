"""/balance."""

from discord import app_commands

from hunch.services import coins
from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog, answered
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.coins import balance_card


class Coins(Cog):
    @app_commands.command(description="Your coins")
    @answered
    async def balance(self, ask: Ask) -> Card:
        return balance_card(await ask.look(coins.balance))
