"""The picture of a bracket or a final table."""

from collections.abc import Awaitable, Callable

from hunch.charts.labels import Picture
from hunch.services.core import charts
from hunch.services.core.backend import Busy
from hunch.services.core.refusals import StillThinking
from hunch.services.tournaments.standings import Standings
from hunch_cogs.tournaments import standings_cards
from hunch_cogs.ui.chart_labels import labels, worded


async def picture_of(
    found: Standings, compute: Callable[..., Awaitable[Picture | None]]
) -> Picture | None:
    """None where the text must do: there is nothing to draw yet, or the worker is busy."""
    rows = worded(lambda: standings_cards.pictured_rows(found))
    if not (rows.own or found.bracket):
        return None
    try:
        return await compute(
            charts.tournament_picture,
            found.summary.tournament.plan.name,
            rows,
            standings_cards.pictured_bracket(found),
            worded(labels),
        )
    except (Busy, StillThinking):
        return None
