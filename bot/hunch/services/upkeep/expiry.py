"""A daily sweep that deletes what nothing reads any more.

That is the leaderboards of past days, weeks and months, the old counts of insights, and the duels
and parties whose `expires_at` has passed. Each write is small, so players never wait long.

A chat is swept only when something in it may have expired, so that an idle one costs no time. Its
last sweep erases it, since Discord never says that an app has been removed from a chat.
"""

import asyncio
import logging
from collections.abc import Awaitable
from datetime import timedelta
from typing import ParamSpec

from hunch.database.base import Busy, StorageUnavailable, Tx
from hunch.services import insights
from hunch.services.core import calendar
from hunch.services.core.backend import Backend, Job
from hunch.services.core.calendar import DAY, Period
from hunch.services.upkeep import retention
from hunch.store.core import chats, erase_server
from hunch.store.core import expiry as stored
from hunch.store.core.expiry import Board

log = logging.getLogger(__name__)

P = ParamSpec("P")

OLD_BOARD_DAYS = 30
"""How long a board outlasts its period. A recap or a disqualification may need it for a while."""
ROWS_PER_STEP = 250
PAUSE_SECONDS = 0.02
CHATS_PER_TICK = 500
CHAT_KEPT_DAYS = 365
CHAT_SWEEP_DAYS = (40, 70)
"""The days after a chat's last use at which it is swept: for duels and parties, then for boards."""


class Sweeper:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._next_at = 0

    async def tick(self, retention_days: int | None = None) -> None:
        """Sweep the chats that are due, and every server unless that was done in the last day."""
        for chat in await self._backend.survey(chats.due_for_a_sweep, CHATS_PER_TICK):
            await self._try(chat, self._sweep_chat(chat, retention_days))
        if (now := self._backend.clock()) < self._next_at:
            return
        for guild in await self._backend.survey(stored.servers):
            await self._try(guild, self._sweep(guild))
        self._next_at = now + DAY

    async def _try(self, guild: int, sweep: Awaitable[None]) -> None:
        try:
            await sweep
        except (Busy, StorageUnavailable):
            raise
        except Exception:
            log.exception("Could not delete the expired rows of server %d", guild)

    async def _sweep_chat(self, chat: int, retention_days: int | None) -> None:
        await self._in_steps(chat, _erase_if_idle)
        await self._sweep(chat)
        if retention_days:
            await self._in_steps(chat, retention.step, self._backend.clock() - retention_days * DAY)
        await self._backend.write(chat, _plan_next_sweep, retention_days)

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
            await self._in_steps(guild, stored.delete_scores, board, ROWS_PER_STEP)

    async def _in_steps(
        self, guild: int, step: Job[P, bool], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Repeat a write, with pauses, until it says that there is no more to do."""
        more = True
        while more:
            more = await self._backend.write(guild, step, *args, **kwargs)
            await asyncio.sleep(PAUSE_SECONDS)


async def _erase_if_idle(tx: Tx) -> bool:
    """Erase part of a chat in which nobody has played for a year, and return whether it did."""
    chat = await chats.find(tx)
    if chat is None or tx.now < chat.used_at + CHAT_KEPT_DAYS * DAY:
        return False
    await erase_server.step(tx)
    return True


async def _plan_next_sweep(tx: Tx, retention_days: int | None) -> None:
    """Come back when what the chat's last use left behind may have expired."""
    if chat := await chats.find(tx):
        days = (*CHAT_SWEEP_DAYS, (retention_days or 0) + 1, CHAT_KEPT_DAYS)
        later = [at for n in days if (at := chat.used_at + n * DAY) > tx.now]
        await chats.save(tx, chat._replace(sweep_at=min(later, default=tx.now), opened_by=None))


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
