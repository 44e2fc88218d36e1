"""Decides which job a solver worker takes next.

Each server, and each member of it, has an account of the worker time that it has used lately. The
next job comes from the server that has used least, and within it from the member who has.
"""

import asyncio
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import Enum, auto

from cachetools import LRUCache

from hunch.database.base import Busy

MAX_WAIT_SECONDS = 30
"""A request is refused if its server already has this much work of the same length waiting."""
MAX_WAITING = 2_000
HALF_LIFE_SECONDS = 30
MAX_ACCOUNTS = 10_000

Asker = tuple[int, Hashable]
"""A server's id, and who is asking there: a member's id, or a name for the bot's own work."""


class Kind(Enum):
    JUDGING = auto()
    """Scores that a duel or a tournament may be waiting for."""
    SHORT = auto()
    LONG = auto()
    BACKGROUND = auto()


_USUAL_SECONDS = {Kind.JUDGING: 0.05, Kind.SHORT: 0.1, Kind.LONG: 1.5, Kind.BACKGROUND: 0.05}


@dataclass(eq=False, slots=True)
class SolverJob:
    asker: Asker
    kind: Kind
    worker: asyncio.Future[int] = field(default_factory=asyncio.Future)

    @property
    def line(self) -> tuple[int, bool]:
        """The job's queue. Long jobs have their own, so that they do not delay hints."""
        return self.asker[0], self.kind is Kind.LONG

    @property
    def accounts(self) -> tuple[Hashable, Hashable]:
        """The keys of the server's account and of the asker's."""
        return self.line, (*self.line, self.asker[1])


class SolverQueue:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._lines: dict[tuple[int, bool], list[SolverJob]] = {}
        self._used: LRUCache[Hashable, tuple[float, float]] = LRUCache(MAX_ACCOUNTS)
        self._just_judged: set[int] = set()

    def __len__(self) -> int:
        return sum(map(len, self._lines.values()))

    def add(self, job: SolverJob) -> None:
        ahead = sum(_USUAL_SECONDS[each.kind] for each in self._lines.get(job.line, ()))
        is_asked_for = job.kind in (Kind.SHORT, Kind.LONG)
        if is_asked_for and (ahead > MAX_WAIT_SECONDS or len(self) >= MAX_WAITING):
            raise Busy
        self._lines.setdefault(job.line, []).append(job)

    def remove(self, job: SolverJob) -> None:
        self._lines[job.line].remove(job)
        if not self._lines[job.line]:
            del self._lines[job.line]

    def take(self, fits: Callable[[SolverJob], bool]) -> SolverJob | None:
        """Remove the next job that fits. It is charged its usual cost, which `charge` corrects."""
        firsts = [
            min(fitting, key=self._rank_in_server)
            for line in self._lines.values()
            if (fitting := [job for job in line if fits(job) and not job.worker.cancelled()])
        ]
        if (job := min(firsts, key=self._rank_of_server, default=None)) is None:
            return None
        self.remove(job)
        self._add_use(job, _USUAL_SECONDS[job.kind])
        if job.kind is Kind.JUDGING:
            self._just_judged.add(job.asker[0])
        elif job.kind is Kind.SHORT:
            self._just_judged.discard(job.asker[0])
        return job

    def charge(self, job: SolverJob, seconds: float) -> None:
        self._add_use(job, seconds - _USUAL_SECONDS[job.kind])

    def _rank_of_server(self, job: SolverJob) -> tuple[bool, float]:
        return job.kind is Kind.BACKGROUND, self._use(job.accounts[0]) + _USUAL_SECONDS[job.kind]

    def _rank_in_server(self, job: SolverJob) -> tuple[bool, float]:
        """Give judging every other turn, so a large round does not block its server's hints."""
        gives_way = (job.kind is Kind.JUDGING) == (job.asker[0] in self._just_judged)
        return gives_way, self._use(job.accounts[1])

    def _use(self, account: Hashable) -> float:
        seconds, at = self._used.get(account, (0.0, 0.0))
        return seconds and seconds * float(0.5 ** ((self._clock() - at) / HALF_LIFE_SECONDS))

    def _add_use(self, job: SolverJob, seconds: float) -> None:
        for account in job.accounts:
            self._used[account] = max(0, self._use(account) + seconds), self._clock()
