"""Keeping large boards cut into bands, so that the last rank is as quick to find as the first."""

from hunch.database.base import Tx
from hunch.services.core import calendar
from hunch.services.scores.leaderboards import Measure, current_periods
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject
from hunch.store.scores import bands

CUTS_PER_STEP = 20


async def cut(tx: Tx, _: int) -> None:
    """Its deadline stays until there is nothing left to cut."""
    today, periods, room = await calendar.today(tx), await current_periods(tx), CUTS_PER_STEP
    for measure in Measure:
        for period in [today.isoformat()] if measure is Measure.DAILY else periods:
            if not (room := room - await bands.recut(tx, measure, period, room)):
                return
    await deadlines.clear(tx, Subject.BOARDS, 0)
