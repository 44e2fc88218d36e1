"""/daily, and the morning's recap."""

from discord import app_commands

from hunch.services import daily
from hunch.services.daily import DoneToday, RecapDue
from hunch.services.notes import Parcel
from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog, answered, delivers, handles
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.daily import done_card, recap_card


class Daily(Cog):
    @app_commands.command(
        name="daily", description="Today's puzzle: the same rules for all, one try"
    )
    @answered
    async def command(self, ask: Ask) -> Card:
        return await self.enter(ask)

    @handles(actions.DAILY)
    async def enter(self, ask: Ask) -> Card:
        found = await ask.act(daily.enter)
        return done_card(found) if isinstance(found, DoneToday) else self.show(ask, found)

    @delivers(RecapDue)
    async def post_recap(self, parcel: Parcel, note: RecapDue) -> None:
        recap = await self.backend.read(parcel.guild, daily.recap, note.day)
        await self.wiring.courier.post(parcel, recap_card(recap))
