"""/daily, and the morning's recap."""

from discord import app_commands

from hunch.services.core.calendar import DAY
from hunch.services.core.outbox import Delivery
from hunch.services.solo import daily, recap_pings
from hunch.services.solo.daily import DoneToday, Recap, RecapDue, RecapPost
from hunch_cogs.core.cog import Cog, answered, delivers, draws, handles
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.core.request import Request
from hunch_cogs.scores import presence
from hunch_cogs.solo.actions import SetPing
from hunch_cogs.solo.daily_cards import done_card, ping_card, recap_card
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card

RECAP_REDRAW_SECONDS = 30


class DailyCog(Cog):
    @app_commands.command(
        name="daily", description="Today's daily game: the same rules for all, one try"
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

    @handles(SetPing)
    async def set_ping(self, request: Request, pressed: SetPing) -> Card:
        return request.if_private(ping_card(await request.write(recap_pings.choose, pressed.on)))

    @delivers(RecapDue)
    async def post_recap(self, delivery: Delivery, note: RecapDue) -> None:
        guild = self.app.client.get_guild(delivery.guild)
        if guild and (listed := await self.backend.read(guild.id, recap_pings.listed)):
            names = await presence.ask(guild, listed)
            await self.backend.write(guild.id, recap_pings.drop_those_who_left, names)
        await self.backend.write(delivery.guild, daily.post_recap, delivery.lane, note.day)

    @draws(RecapPost, daily.recap)
    async def draw_recap(self, _: PostLocation, recap: Recap) -> Drawing:
        return Drawing(recap_card(recap), RECAP_REDRAW_SECONDS, DAY, calling=recap.pinged)
