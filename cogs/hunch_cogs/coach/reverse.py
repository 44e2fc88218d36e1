"""/reverse."""

from discord import app_commands
from discord.app_commands import Range

from hunch.engine.span import Span
from hunch.services.coach import reverse
from hunch.services.coach.reverse import MAX_LIES
from hunch_cogs.coach.actions import AnswerReverse
from hunch_cogs.coach.reverse_cards import reverse_card
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.inputs import options
from hunch_cogs.core.request import Request
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card


class Reverse(Cog):
    works_in_chats = True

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
        request: Request,
        lies: Range[int, 0, MAX_LIES] = 1,
        low: options.Bound = 1,
        high: options.Bound = 100,
    ) -> Card:
        return await self.again(request, actions.StartReverse(lies, low, high))

    @handles(actions.StartReverse)
    async def again(self, request: Request, pressed: actions.StartReverse) -> Card:
        game = await request.write(reverse.start, Span(pressed.low, pressed.high), pressed.lies)
        return request.if_private(reverse_card(game))

    @handles(AnswerReverse)
    async def answer(self, request: Request, pressed: AnswerReverse) -> Card:
        return reverse_card(
            await request.write(reverse.answer, pressed.game, pressed.turn, pressed.hint)
        ).in_place()
