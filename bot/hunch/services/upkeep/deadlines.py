"""Act on deadlines that have passed.

A deadline is a row that names a subject, such as a game or a tournament. Each tick finds the
overdue rows and runs their subject's effect in a transaction, which also removes or moves the row.
So a restart loses no deadline, and none takes effect twice.
"""

import asyncio
import logging
from collections.abc import Callable

from hunch.database.base import Busy, StorageUnavailable, Tx
from hunch.services.core import posts
from hunch.services.core.backend import Backend, Job
from hunch.services.core.queues.waits import Queue
from hunch.services.duels import rounds
from hunch.services.economy import shop
from hunch.services.games import moves
from hunch.services.parties import playing
from hunch.services.races import racing
from hunch.services.servers import lobby
from hunch.services.tournaments import running
from hunch.services.traps import trying
from hunch.services.upkeep import morning, privacy
from hunch.store.core import deadlines, shards
from hunch.store.core.deadlines import Overdue, Subject

log = logging.getLogger(__name__)

PER_TICK = 500
MAX_UNDER_WAY = 5_000
PATIENCE_SECONDS = 0.5
RETRY_SECONDS = 60

_EFFECTS: dict[Subject, Job[[int], bool | None]] = {
    Subject.GAME: moves.time_passed,
    Subject.RACE_AGAIN: racing.again,
    Subject.RACE_CHECK: racing.check_board,
    Subject.RACE_START: racing.begin,
    Subject.POSTS: posts.check_all,
    Subject.LOBBY: lobby.look,
    Subject.DUEL: rounds.time_passed,
    Subject.PARTY: playing.time_passed,
    Subject.TRAP: trying.stop_tries,
    Subject.TOURNAMENT: running.time_passed,
    Subject.RECAP: morning.send_posts,
    Subject.PURCHASE: shop.end,
    Subject.PLAYER: privacy.forget_what_has_lapsed,
    Subject.SERVER: privacy.erase_if_left,
}
"""An effect that works in batches returns True to be run again at once, in a new transaction."""
_PLAYERS_CLOCKS = (Subject.GAME, Subject.PARTY, Subject.DUEL)


class DeadlineRunner:
    def __init__(self, backend: Backend, gateway_lag: Callable[[], int] = lambda: 0) -> None:
        """`gateway_lag` gives the seconds for which a move may be on its way to the bot."""
        self._backend, self._gateway_lag = backend, gateway_lag
        self._crediting: dict[int, asyncio.Task[None]] = {}
        self._under_way: dict[Overdue, asyncio.Task[Exception | None]] = {}

    async def tick(self) -> None:
        """Act on what is overdue. Slow work, as on a locked server, goes on in the background."""
        await self._backend.uptime.beat()
        for guild, seconds in self._backend.pending_moves.owed().items():
            if guild not in self._crediting:
                self._crediting[guild] = asyncio.create_task(self._credit(guild, seconds))
        overdue = await self._backend.survey(deadlines.overdue, PER_TICK + len(self._under_way))
        fresh = [deadline for deadline in overdue if deadline not in self._under_way]
        fresh = fresh[: MAX_UNDER_WAY - len(self._under_way)]
        begun = {deadline: asyncio.create_task(self._try(deadline)) for deadline in fresh}
        self._under_way |= begun
        if begun:
            await asyncio.wait(begun.values(), timeout=PATIENCE_SECONDS)
        ended = [deadline for deadline, task in self._under_way.items() if task.done()]
        if delays := [error for each in ended if (error := self._under_way.pop(each).result())]:
            log.warning("%d deadlines must wait for the database: %r", len(delays), delays[0])

    async def _credit(self, guild: int, seconds: int) -> None:
        """Give players back the time that their clocks were stopped for a dropped move."""
        try:
            await self._backend.write(guild, shards.credit_server, seconds)
            self._backend.pending_moves.credited(guild, seconds)
        except (Busy, StorageUnavailable) as error:
            log.warning("The clocks of server %d must wait for the database: %r", guild, error)
        finally:
            del self._crediting[guild]

    async def _try(self, deadline: Overdue) -> Exception | None:
        try:
            await self._complete(deadline)
        except (Busy, StorageUnavailable) as error:
            return error
        return None

    async def _take_step(self, deadline: Overdue) -> bool:
        """Act on the deadline, unless a move that was sent in time may still be on its way."""
        backend = self._backend
        arrived_until = backend.clock() - self._gateway_lag()

        async def step(tx: Tx) -> tuple[int | None, bool]:
            tx.moves_received_until = min(tx.moves_received_until, arrived_until)
            return await complete_if_due(tx, deadline)

        overdue_by, has_more = await backend.write(deadline.guild, step)
        if overdue_by is not None:
            backend.waits.observe(Queue.DEADLINES, overdue_by)
        return has_more

    async def _complete(self, deadline: Overdue) -> None:
        try:
            while await self._take_step(deadline):
                pass
        except (Busy, StorageUnavailable):
            raise
        except Exception:
            # Postpone it, or it would stay at the head of the queue and crowd out the others.
            log.exception("Could not complete %s; trying again later", deadline)
            later = self._backend.clock() + RETRY_SECONDS
            await self._backend.write(
                deadline.guild, deadlines.postpone, deadline.subject, deadline.id, later
            )


async def complete_if_due(tx: Tx, deadline: Overdue) -> tuple[int | None, bool]:
    """Run a deadline's effect, unless a player or another process has dealt with it meanwhile.

    Return the seconds by which it was overdue, or None if it was not, and whether the effect has
    more to do now.
    """
    subject = deadline.subject
    now = tx.moves_received_until if subject in _PLAYERS_CLOCKS else tx.now
    due = min((await deadlines.of(tx, subject, deadline.id)).values(), default=now + 1)
    if due > now:
        return None, False
    has_more = await _EFFECTS[subject](tx, deadline.id)
    return tx.now - due, bool(has_more)
