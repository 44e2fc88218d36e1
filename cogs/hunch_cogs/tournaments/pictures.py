"""The picture of a bracket or a final table."""

from collections.abc import Awaitable, Callable

from hunch.services.core import charts
from hunch.services.core.backend import Busy
from hunch.services.core.refusals import StillThinking
from hunch.services.tournaments.standings import Standings
from hunch_cogs.tournaments import standings_cards
from hunch_cogs.ui.chart_labels import labels


async def picture_of(
    found: Standings, compute: Callable[..., Awaitable[bytes | None]]
) -> bytes | None:
    """None where the text must do: a name has no glyphs, or the worker is busy."""
    rows, title = standings_cards.pictured_rows(found), found.summary.tournament.plan.name
    if not (rows or found.bracket):
        return None
    try:
        return await compute(
            charts.tournament_picture,
            title,
            rows,
            standings_cards.pictured_bracket(found),
            labels(),
        )
    except (Busy, StillThinking):
        return None
