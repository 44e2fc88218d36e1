"""/daily, the buttons of its cards, and its posts."""

from discord import app_commands

from hunch.services.core.calendar import DAY
from hunch.services.core.outbox import Delivery
from hunch.services.daily import finishers, playing, recap, recap_pings
from hunch.services.daily.finishers import Strips
from hunch.services.daily.recap import Recap, RecapDue, RecapPost
from hunch.services.games.modes.daily import StripsPost
from hunch_cogs.core.chat_replies import card_as_reply
from hunch_cogs.core.cog import Cog, answered, delivers, draws, handles
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.core.request import Request
from hunch_cogs.daily.actions import CompareGames, OpenDaily, SetPing, ShareStrip
from hunch_cogs.daily.comparison_cards import note, picture_card, solver_name, text_card
from hunch_cogs.daily.recap_cards import ping_card, recap_card
from hunch_cogs.daily.strip_cards import shared_card, strips_card
from hunch_cogs.scores import presence
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card

RECAP_REDRAW_SECONDS = 30
STRIPS_REDRAW_SECONDS = 10
STRIPS_KEPT_SECONDS = 3 * DAY
"""The card of strips is kept true until its daily has closed, in any time zone."""


class DailyCog(Cog):
    works_in_chats = True

    @app_commands.command(
        name="daily", description="Today's daily game: the same secret for everyone, one try"
    )
    @answered
    async def command(self, request: Request) -> Card:
        """Open the caller's board. In a chat with friends, put up the day's card instead."""
        if not (request.caller.place.lets_the_bot_post or request.is_alone):
            post = await request.write(finishers.put_up_card)
            if shared := await card_as_reply(self.app, request, post):
                return shared
        return await self.enter(request, actions.Daily())

    @handles(actions.Daily)
    async def enter(self, request: Request, _: actions.Daily) -> Card:
        return request.if_private(self.show(request, await request.write(playing.enter)))

    @handles(OpenDaily)
    async def enter_day(self, request: Request, pressed: OpenDaily) -> Card:
        view = await request.write(playing.enter, pressed.day)
        return request.if_private(self.show(request, view))

    @handles(CompareGames)
    async def compare(self, request: Request, pressed: CompareGames) -> Card:
        found = await request.read(finishers.compare, pressed.day)
        daily = found.daily
        if pressed.as_text:
            best = await request.compute_paced(finishers.solvers_game, daily.rules, daily.seed)
            return request.if_private(text_card(found, best))
        players = [(each.name, note(each), each.game) for each in found.shown]
        drawn = await request.compute_paced(finishers.with_picture, daily, solver_name(), players)
        return request.if_private(picture_card(found, *drawn))

    @handles(ShareStrip)
    async def share(self, request: Request, pressed: ShareStrip) -> Card:
        strip = await request.write(finishers.share, pressed.day)
        post = StripsPost(pressed.day, request.caller.location.channel)
        shared = await card_as_reply(self.app, request, post)
        return shared or shared_card(request.caller.name, pressed.day, strip)

    @draws(StripsPost, finishers.posted_strips)
    async def draw_strips(self, where: PostLocation, strips: Strips) -> Drawing:
        shown = strips_card(strips) if strips.best or not where.place.lets_the_bot_post else None
        return Drawing(shown, STRIPS_REDRAW_SECONDS, STRIPS_KEPT_SECONDS)

    @handles(SetPing)
    async def set_ping(self, request: Request, pressed: SetPing) -> Card:
        return request.if_private(ping_card(await request.write(recap_pings.choose, pressed.on)))

    @delivers(RecapDue)
    async def post_recap(self, delivery: Delivery, note: RecapDue) -> None:
        guild = self.app.client.get_guild(delivery.guild)
        if guild and (listed := await self.backend.read(guild.id, recap_pings.listed)):
            names = await presence.ask(guild, listed)
            await self.backend.write(guild.id, recap_pings.drop_those_who_left, names)
        await self.backend.write(delivery.guild, recap.post, delivery.lane, note.day)

    @draws(RecapPost, recap.load)
    async def draw_recap(self, _: PostLocation, found: Recap) -> Drawing:
        return Drawing(recap_card(found), RECAP_REDRAW_SECONDS, DAY, calling=found.pinged)
