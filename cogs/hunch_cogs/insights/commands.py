"""/insights."""

from discord import app_commands

from hunch.services import insights
from hunch.services.core import charts
from hunch_cogs.core.cog import ADMINS, Cog, answered, handles
from hunch_cogs.core.request import Request
from hunch_cogs.insights import cards
from hunch_cogs.insights.actions import ShowInsights
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.chart_labels import labels, worded


class InsightsCog(Cog):
    @app_commands.command(
        name="insights", description="How many members play, what they play, and when"
    )
    @app_commands.default_permissions(ADMINS)
    @answered
    async def command(self, request: Request) -> Card:
        return await self.open(request, ShowInsights())

    @handles(ShowInsights)
    async def open(self, request: Request, pressed: ShowInsights) -> Card:
        found = await request.read(insights.show)
        if not (found.active or found.games):
            return request.if_private(cards.empty_card(pressed))
        if pressed.as_text:
            return request.if_private(cards.text_card(found, pressed))
        series = worded(lambda: cards.series(found))
        chart = await request.compute_paced(charts.activity_chart, series, worded(labels))
        return request.if_private(cards.picture_card(found, chart, pressed))
