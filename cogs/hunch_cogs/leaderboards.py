"""/leaderboard."""

from discord import app_commands

from hunch.services import leaderboards
from hunch.services.calendar import Period
from hunch.services.leaderboards import Measure
from hunch_cogs import options
from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog, answered, handles
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.leaderboard import PERIODS, leaderboard_card


class Leaderboards(Cog):
    @app_commands.command(description="Who leads this server, and where you stand")
    @app_commands.describe(
        board="What to rank by (default: points)", period="Over what time (default: all time)"
    )
    @app_commands.choices(
        board=options.choices(Measure),
        period=[app_commands.Choice(name=name, value=p.value) for p, name in PERIODS.items()],
    )
    @answered
    async def leaderboard(self, ask: Ask, board: str = "points", period: str = "all") -> Card:
        return await self.turn_page(ask, Measure(board), Period(period), 1)

    @handles(actions.LEADERBOARD)
    async def turn_page(self, ask: Ask, measure: Measure, period: Period, number: int) -> Card:
        page = await ask.look(leaderboards.page, measure, period, number)
        return leaderboard_card(page).in_place()
