"""Deliver and draw the weekly post."""

from hunch.services import week
from hunch.services.core.calendar import DAY
from hunch.services.core.outbox import Delivery
from hunch.services.scores import leaderboards
from hunch.services.week import Week, WeekDue, WeekPost
from hunch_cogs.core.cog import Cog, delivers, draws
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.scores import presence
from hunch_cogs.week.cards import week_card

REDRAW_SECONDS = 60
KEPT_SECONDS = 7 * DAY
"""The post must outlast the week in which it is due, or it would be sent again."""


class WeekPosts(Cog):
    @delivers(WeekDue)
    async def post_week(self, delivery: Delivery, note: WeekDue) -> None:
        guild, asked = self.app.client.get_guild(delivery.guild), set[int]()
        for _ in range(presence.ROUNDS):
            winners = await self.backend.read(delivery.guild, week.winners, note.monday)
            if guild is None or not (players := winners.players - asked):
                break
            names = await presence.ask(guild, list(players))
            await self.backend.write(guild.id, leaderboards.record_presence, names)
            asked |= players
        await self.backend.write(delivery.guild, week.post, delivery.lane, note.monday)

    @draws(WeekPost, week.load)
    async def draw_week(self, _: PostLocation, found: Week) -> Drawing:
        return Drawing(week_card(found), REDRAW_SECONDS, KEPT_SECONDS)
