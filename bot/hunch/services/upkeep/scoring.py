"""Work out the accuracy of games that have ended, in the solver's workers.

Games wait in lines. A duel or a tournament may need an accuracy to decide a result, so each server
has one line for its duels and one for its tournaments. All other games share one line, in the
background.
"""

import asyncio
import logging
from collections import Counter, defaultdict
from functools import partial

from hunch.database.base import NO_GUILD, Busy, StorageUnavailable, Tx
from hunch.services.core.backend import Backend
from hunch.services.core.queues.solver_queue import Asker, Kind, SolverJob
from hunch.services.core.queues.waits import Queue
from hunch.services.games.modes.duel import DuelTerms
from hunch.services.games.modes.tournament import TournamentTerms
from hunch.services.scores import accuracy
from hunch.services.scores.accuracy import Played
from hunch.services.tournaments import judging
from hunch.store.games import accuracies as stored_accuracies
from hunch.store.games.accuracies import Unscored

log = logging.getLogger(__name__)

PER_TICK = 3_000
PER_SERVER_AND_MODE = 1_000
BATCHES = {Kind.JUDGING: 10, Kind.BACKGROUND: 50}
BATCHES_PER_WORKER = 5
"""A line asks for one more worker for every so many batches that are waiting in it."""

_CONTESTS = (DuelTerms.mode, TournamentTerms.mode)
_THE_REST: Asker = (NO_GUILD, "scoring")


class Scorer:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._lines: dict[Asker, list[Unscored]] = {}
        self._runners: dict[asyncio.Task[None], Asker] = {}
        self._taken: set[Unscored] = set()
        self._stored: set[Unscored] = set()
        """Games that were scored after the latest survey began, which may still list them."""

    async def tick(self) -> None:
        """Find the games that have no accuracy yet, and start scoring them."""
        self._stored.clear()
        found = await self._backend.survey(
            stored_accuracies.unscored, PER_TICK, PER_SERVER_AND_MODE
        )
        self._lines = defaultdict(list)
        for game in found:
            if game not in self._taken and game not in self._stored:
                line = (game.guild, game.mode) if game.mode in _CONTESTS else _THE_REST
                self._lines[line].append(game)
        running = Counter(self._runners.values())
        for line, games in self._lines.items():
            wanted = 1 + len(games) // (BATCHES_PER_WORKER * BATCHES[_kind(line)])
            for _ in range(min(wanted, self._backend.workers.count) - running[line]):
                self._runners[task := asyncio.create_task(self._run(line))] = line
                task.add_done_callback(self._runners.pop)

    async def finish(self) -> None:
        """Wait until every game that has been found is scored."""
        await asyncio.gather(*self._runners)

    def cancel(self) -> None:
        for task in self._runners:
            task.cancel()

    async def _run(self, line: Asker) -> None:
        size = BATCHES[_kind(line)]
        try:
            while batch := self._lines.get(line, [])[:size]:
                del self._lines[line][:size]
                self._taken.update(batch)
                try:
                    await self._score(line, batch)
                finally:
                    self._taken.difference_update(batch)
                self._stored.update(batch)
        except (Busy, StorageUnavailable) as error:
            log.warning("Scoring must wait: %r", error)
        except Exception:
            log.exception("Scoring failed")

    async def _score(self, line: Asker, batch: list[Unscored]) -> None:
        backend, scores = self._backend, list[float | None]()
        played = await backend.read(line[0], _to_grade, batch)
        while left := played[len(scores) :]:
            scores += await self._some_scores(line, left)
        by_server = defaultdict(list)
        for game, score in zip(batch, scores, strict=True):
            by_server[game.guild].append((game, score))
        await asyncio.gather(
            *(backend.write(guild, _store, scored) for guild, scored in by_server.items())
        )
        for game in batch:
            backend.waits.observe(Queue.SCORING, max(0, backend.clock() - game.ended_at))

    async def _some_scores(self, line: Asker, games: list[Played | None]) -> list[float | None]:
        try:
            work = partial(accuracy.accuracies, games)
            return await self._backend.workers.do(SolverJob(line, _kind(line)), work)
        except Busy:
            raise
        except Exception:
            if len(games) > 1:
                return await self._some_scores(line, games[:1])
            log.exception("A game is left without an accuracy")
            return [None]


def _kind(line: Asker) -> Kind:
    return Kind.BACKGROUND if line == _THE_REST else Kind.JUDGING


async def _to_grade(tx: Tx, games: list[Unscored]) -> list[Played | None]:
    return [await accuracy.to_grade(tx, game) for game in games]


async def _store(tx: Tx, scored: list[tuple[Unscored, float | None]]) -> None:
    for game, score in scored:
        if await accuracy.store(tx, game.id, score) and game.mode == TournamentTerms.mode:
            await judging.scored(tx, game.id, score or 0)
