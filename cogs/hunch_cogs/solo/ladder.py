"""/ladder."""

from discord import app_commands

from hunch.services.solo import ladder
from hunch.services.solo.ladder import Landing
from hunch.services.solo.refusals import OnlyPartFits
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.request import Request
from hunch_cogs.solo.actions import Bank, ClimbOn
from hunch_cogs.solo.ladder_cards import banked_card, landing_card, next_rung_card, part_question
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card


class LadderCog(Cog):
    works_in_chats = True

    @app_commands.command(name="ladder", description="Win harder and harder games in a row")
    @answered
    async def command(self, request: Request) -> Card:
        return await self.enter(request, actions.Ladder())

    @handles(actions.Ladder)
    async def enter(self, request: Request, _: actions.Ladder) -> Card:
        found = await request.write(ladder.enter)
        if not isinstance(found, Landing):
            return request.if_private(self.show(request, found))
        draw = landing_card if request.caller.place.has_coins else next_rung_card
        return request.if_private(draw(found))

    @handles(ClimbOn)
    async def climb(self, request: Request, pressed: ClimbOn) -> Card:
        return self.show(
            request, await request.write(ladder.climb_on, pressed.last_game)
        ).in_place()

    @handles(Bank)
    async def bank(self, request: Request, pressed: Bank) -> Card:
        try:
            banked = await request.write(
                ladder.cash_in, pressed.last_game, request.answers.get("least")
            )
        except OnlyPartFits as cut:
            raise part_question(cut) from None
        return banked_card(*banked).in_place()
