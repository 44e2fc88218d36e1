"""/reverse."""

from discord import app_commands
from discord.app_commands import Range

from hunch.engine.board import Hint
from hunch.engine.span import Span
from hunch.services import reverse
from hunch.services.reverse import MAX_LIES
from hunch_cogs import options
from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog, answered, handles
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.reverse import reverse_card


class Reverse(Cog):
    @app_commands.command(
        name="reverse", description="Think of a number. I find it, though you lie"
    )
    @app_commands.describe(
        lies="How many times you may lie (default 1)",
        low="The lowest number (default 1)",
        high="The highest number (default 100)",
    )
    @answered
    async def start(
        self,
        ask: Ask,
        lies: Range[int, 0, MAX_LIES] = 1,
        low: options.Bound = 1,
        high: options.Bound = 100,
    ) -> Card:
        return await self.again(ask, lies, low, high)

    @handles(actions.REVERSE)
    async def again(self, ask: Ask, lies: int, low: int, high: int) -> Card:
        return reverse_card(await ask.act(reverse.start, Span(low, high), lies))

    @handles(actions.ANSWER)
    async def answer(self, ask: Ask, game: int, turn: int, hint: Hint) -> Card:
        return reverse_card(await ask.act(reverse.answer, game, turn, hint)).in_place()
