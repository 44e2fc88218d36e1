"""A daily sweep that deletes what nothing reads any more.

That is the leaderboards of past days, weeks and months, the old counts of insights, and the duels
and parties whose `expires_at` has passed. Each write is small, so players never wait long.
"""

import asyncio
import logging
from datetime import timedelta

from hunch.database.base import Busy, StorageUnavailable, Tx
from hunch.services import insights
from hunch.services.core import calendar
from hunch.services.core.backend import Backend
from hunch.services.core.calendar import DAY, Period
from hunch.store.core import expiry as stored
from hunch.store.core.expiry import Board

log = logging.getLogger(__name__)

OLD_BOARD_DAYS = 30
"""How long a board outlasts its period. A recap or a disqualification may need it for a while."""
ROWS_PER_STEP = 250
PAUSE_SECONDS = 0.02


class Sweeper:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._next_at = 0

    async def tick(self) -> None:
        """Sweep every server, unless that was done in the last day."""
        if (now := self._backend.clock()) < self._next_at:
            return
        for guild in await self._backend.survey(stored.servers):
            try:
                await self._sweep(guild)
            except (Busy, StorageUnavailable):
                raise
            except Exception:
                log.exception("Could not delete the expired rows of server %d", guild)
        self._next_at = now + DAY

    async def _sweep(self, guild: int) -> None:
        backend = self._backend
        for table in stored.TABLES:
            keys = await backend.read(guild, stored.expired, table)
            for start in range(0, len(keys), ROWS_PER_STEP):
                await backend.write(
                    guild, stored.delete, table, keys[start : start + ROWS_PER_STEP]
                )
                await asyncio.sleep(PAUSE_SECONDS)
        await backend.write(guild, insights.remove_old)
        for board in await backend.read(guild, _old_boards):
            more = True
            while more:
                more = await backend.write(guild, stored.delete_scores, board, ROWS_PER_STEP)
                await asyncio.sleep(PAUSE_SECONDS)


async def _old_boards(tx: Tx) -> list[Board]:
    cutoff = await calendar.today(tx) - timedelta(OLD_BOARD_DAYS)
    week, month = Period.WEEK.key(cutoff, 0), Period.MONTH.key(cutoff, 0)
    # Keys of one kind sort by date, and have a length of their own: 2027-W01, 2027-01, 2027-01-06.
    oldest_kept = {len(key): key for key in (week, month, cutoff.isoformat())}
    return [
        board
        for board in await stored.boards(tx)
        if board.period[0].isdigit() and board.period < oldest_kept[len(board.period)]
    ]
