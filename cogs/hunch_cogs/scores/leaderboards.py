"""/leaderboard and /season."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from hunch.services.core.calendar import YEAR, Period
from hunch.services.scores import leaderboards, seasons, sharing
from hunch.services.scores.leaderboards import Measure, Page, Table
from hunch.services.scores.seasons import MAX_WINNERS, Closing, SeasonPost
from hunch_cogs.core.cog import Cog, admin_group, answered, draws, handles
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.core.delivery.roles import require_safe_to_offer
from hunch_cogs.core.inputs import options
from hunch_cogs.core.request import Request
from hunch_cogs.scores import presence
from hunch_cogs.scores.actions import ChooseMeasure, ChoosePeriod, EndSeason, ShareLeaderboard
from hunch_cogs.scores.leaderboard_cards import (
    closing_card,
    final_card,
    leaderboard_card,
    shared_leaderboard_card,
)
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card

_PERIODS = {
    Period.WEEK: "this week",
    Period.MONTH: "this month",
    Period.SEASON: "this season",
    Period.ALL: "all time",
}
"""The names of choices, which are translated with the command tree."""


class Leaderboards(Cog):
    works_in_chats = True

    season = admin_group("season", "End a season of the leaderboards")

    @app_commands.command(description="Who leads here, and where you stand")
    @app_commands.describe(
        board="What to rank by (default: points)",
        period="Over what time (default: all time)",
        season="The number of a season to look up",
    )
    @app_commands.choices(
        board=options.choices(Measure),
        period=[app_commands.Choice(name=name, value=p.value) for p, name in _PERIODS.items()],
    )
    @answered
    async def leaderboard(
        self,
        request: Request,
        board: str = "points",
        period: str = "all",
        season: options.GameNumber | None = None,
    ) -> Card:
        over = Period.SEASON if season else Period(period)
        return await self._page(request, Table(Measure(board), over, season), 1)

    @handles(actions.LeaderboardPage)
    async def turn_page(self, request: Request, pressed: actions.LeaderboardPage) -> Card:
        return request.if_private(
            await self._page(
                request, Table(pressed.measure, pressed.period, pressed.season), pressed.page
            )
        )

    @handles(ChooseMeasure)
    async def choose_measure(self, request: Request, pressed: ChooseMeasure) -> Card:
        table = Table(Measure(request.chosen[0]), pressed.period, pressed.season)
        return request.if_private(await self._page(request, table, 1))

    @handles(ChoosePeriod)
    async def choose_period(self, request: Request, pressed: ChoosePeriod) -> Card:
        table = Table(pressed.measure, Period(request.chosen[0]))
        return request.if_private(await self._page(request, table, 1))

    @handles(ShareLeaderboard)
    async def share(self, request: Request, pressed: ShareLeaderboard) -> Card:
        table = Table(pressed.measure, pressed.period, pressed.season)
        page = await request.read(leaderboards.page, table, 1)
        await request.write(sharing.count_share)
        return shared_leaderboard_card(page, request.caller.name, self.backend.clock())

    async def _page(self, request: Request, table: Table, number: int) -> Card:
        await presence.refresh(request, self.backend, table, number)
        return leaderboard_card(await request.read(leaderboards.page, table, number))

    @season.command(description="Keep this season's tables, crown its winners, and start the next")
    @app_commands.describe(
        board="What decides the winners (default: points)",
        winners="How many win (default 1)",
        role="A role for the winners, which the last season's winners give up",
    )
    @answered
    async def end(
        self,
        request: Request,
        board: Literal[
            "points", "wins", "coins", "streak", "rating", "accuracy", "races"
        ] = "points",
        winners: Range[int, 1, MAX_WINNERS] = 1,
        role: discord.Role | None = None,
    ) -> Card:
        if role is not None:
            require_safe_to_offer(request, role)
        table = Table(Measure(board), Period.SEASON)
        await presence.refresh_contenders(request, self.backend, table.measure)
        page = await request.read(leaderboards.page, table, 1)
        return closing_card(page, winners, role.id if role else None)

    @handles(EndSeason)
    async def confirm_end(self, request: Request, pressed: EndSeason) -> Card:
        await presence.refresh_contenders(request, self.backend, pressed.measure)
        closing = Closing(pressed.season, pressed.measure, pressed.winners, pressed.role)
        return request.if_private(final_card(await request.write(seasons.end, closing)))

    @draws(SeasonPost, seasons.final_table)
    async def draw_season(self, _: PostLocation, page: Page) -> Drawing:
        return Drawing(final_card(page), kept_seconds=YEAR)
