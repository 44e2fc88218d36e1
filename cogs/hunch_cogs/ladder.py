"""/ladder."""

from discord import app_commands

from hunch.services import ladder
from hunch.services.ladder import Landing
from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog, answered, handles
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.ladder import banked_card, landing_card


class Ladder(Cog):
    @app_commands.command(name="ladder", description="Win harder rungs in a row; bank or climb on")
    @answered
    async def command(self, ask: Ask) -> Card:
        return await self.enter(ask)

    @handles(actions.LADDER)
    async def enter(self, ask: Ask) -> Card:
        found = await ask.act(ladder.enter)
        return landing_card(found) if isinstance(found, Landing) else self.show(ask, found)

    @handles(actions.CLIMB)
    async def climb(self, ask: Ask, last_game: int) -> Card:
        return self.show(ask, await ask.act(ladder.climb_on, last_game)).in_place()

    @handles(actions.BANK)
    async def bank(self, ask: Ask, last_game: int) -> Card:
        return banked_card(*await ask.act(ladder.cash_in, last_game)).in_place()
