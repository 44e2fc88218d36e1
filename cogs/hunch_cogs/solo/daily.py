"""/daily, and the morning's recap."""

from discord import app_commands

from hunch.services.core.outbox import Delivery
from hunch.services.solo import daily, recap_pings
from hunch.services.solo.daily import DoneToday, RecapDue
from hunch_cogs.core.cog import Cog, answered, delivers, handles
from hunch_cogs.core.request import Request
from hunch_cogs.scores import presence
from hunch_cogs.solo.actions import SetPing
from hunch_cogs.solo.daily_cards import done_card, recap_card
from hunch_cogs.solo.ping_cards import ping_card
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card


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
        pinged = await self._to_ping(delivery.guild)
        recap = await self.backend.read(delivery.guild, daily.recap, note.day)
        await self.app.sender.post(delivery, recap_card(recap, pinged), pinged)

    async def _to_ping(self, guild_id: int) -> list[int]:
        guild = self.app.client.get_guild(guild_id)
        if guild is None or not (listed := await self.backend.read(guild_id, recap_pings.listed)):
            return []
        names = await presence.ask(guild, listed)
        return await self.backend.write(guild_id, recap_pings.still_here, names)
