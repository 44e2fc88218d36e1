"""/daily, and the morning's recap."""

from discord import app_commands

from hunch.services.core.outbox import Delivery
from hunch.services.solo import daily
from hunch.services.solo.daily import DoneToday, RecapDue
from hunch_cogs.core.cog import Cog, answered, delivers, handles
from hunch_cogs.core.request import Request
from hunch_cogs.solo.daily_cards import done_card, recap_card
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card


class DailyCog(Cog):
    @app_commands.command(
        name="daily", description="Today's puzzle: the same rules for all, one try"
    )
    @answered
    async def command(self, request: Request) -> Card:
        return await self.enter(request, actions.Daily())

    @handles(actions.Daily)
    async def enter(self, request: Request, _: actions.Daily) -> Card:
        found = await request.write(daily.enter)
        return request.if_private(
            done_card(found) if isinstance(found, DoneToday) else self.show(request, found)
        )

    @delivers(RecapDue)
    async def post_recap(self, delivery: Delivery, note: RecapDue) -> None:
        recap = await self.backend.read(delivery.guild, daily.recap, note.day)
        await self.app.sender.post(delivery, recap_card(recap))
