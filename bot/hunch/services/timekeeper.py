"""Acting on deadlines that have passed."""

import asyncio
import logging

from hunch.services import daily, moves, privacy, races, referee, shop
from hunch.services.backend import Backend, Chore
from hunch.services.tournaments import running
from hunch.store import deadlines
from hunch.store.database import Busy, StorageUnavailable, Tx
from hunch.store.deadlines import Overdue, Subject

log = logging.getLogger(__name__)

PER_TICK = 500
RETRY_SECONDS = 60

_EFFECTS: dict[Subject, Chore[[int], None]] = {
    Subject.GAME: moves.time_passed,
    Subject.RACE_BOARD: races.redraw,
    Subject.RACE_AGAIN: races.again,
    Subject.DUEL: referee.time_passed,
    Subject.TOURNAMENT: running.time_passed,
    Subject.RECAP: daily.morning,
    Subject.PURCHASE: shop.end,
    Subject.PLAYER: privacy.forget_what_has_lapsed,
    Subject.SERVER: privacy.erase_server,
}


async def tick(backend: Backend) -> None:
    await backend.uptime.beat()
    overdue = await backend.survey(deadlines.overdue, PER_TICK)
    await asyncio.gather(*(_complete(backend, deadline) for deadline in overdue))


async def _complete(backend: Backend, deadline: Overdue) -> None:
    try:
        await backend.write(deadline.guild, complete_if_due, deadline)
    except (Busy, StorageUnavailable):
        raise
    except Exception:
        # Left overdue, it would stay at the head of the queue and crowd out the others.
        log.exception("Could not complete %s; trying again later", deadline)
        later = backend.clock() + RETRY_SECONDS
        await backend.write(
            deadline.guild, deadlines.postpone, deadline.subject, deadline.id, later
        )


async def complete_if_due(tx: Tx, deadline: Overdue) -> None:
    """Since it was found, a player or another process may have dealt with it."""
    if any(
        due <= tx.now for due in (await deadlines.of(tx, deadline.subject, deadline.id)).values()
    ):
        await _EFFECTS[deadline.subject](tx, deadline.id)
