"""Group commit: the jobs that arrive while one batch runs share the next, and its commit."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from hunch.database.base import Busy, TxJob

T = TypeVar("T")

MAX_WAITING = 2_000


@dataclass(slots=True)
class Queued:
    guild: int
    now: int
    job: TxJob[Any]
    done: asyncio.Future[Any]
    since: float = field(default_factory=time.perf_counter)

    @property
    def seconds_waited(self) -> int:
        return int(time.perf_counter() - self.since)


class Batches:
    """Queues jobs, and hands them to `run` up to `size` at a time.

    `run` returns each job's result or exception. If it returns fewer, the rest go into the next
    batch. `queue_of` names a server's queue, and separate queues run side by side.
    """

    def __init__(
        self,
        run: Callable[[list[Queued]], Awaitable[list[object]]],
        size: int,
        queue_of: Callable[[int], Hashable] = lambda _: None,
    ) -> None:
        self._run, self._size, self._queue_of = run, size, queue_of
        self._queues: dict[Hashable, list[Queued]] = {}
        self._draining: set[asyncio.Task[None]] = set()
        self._closed = False
        self.waiting = 0

    def submit(self, guild: int, now: int, job: TxJob[T]) -> asyncio.Future[T]:
        if self._closed or self.waiting >= MAX_WAITING:
            raise Busy
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        if (key := self._queue_of(guild)) not in self._queues:
            self._queues[key] = []
            self._draining.add(task := asyncio.create_task(self._drain(key)))
            task.add_done_callback(self._draining.discard)
        self._queues[key].append(Queued(guild, now, job, done))
        self.waiting += 1
        return done

    async def finish(self) -> None:
        """Take no more work, and finish the jobs that were accepted."""
        self._closed = True
        if self._draining:
            await asyncio.wait(self._draining)

    async def _drain(self, key: Hashable) -> None:
        queue = self._queues[key]
        try:
            while batch := queue[: self._size]:
                del queue[: self._size]
                try:
                    outcomes = await self._run(batch)
                except Exception as error:
                    outcomes = [error] * len(batch)
                queue[:0] = batch[len(outcomes) :]
                self.waiting -= len(outcomes)
                for queued, outcome in zip(batch, outcomes, strict=False):
                    _hand_back(queued.done, outcome)
        finally:
            del self._queues[key]


def _hand_back(done: asyncio.Future[Any], outcome: object) -> None:
    if done.cancelled():
        return
    if isinstance(outcome, Exception):
        done.set_exception(outcome)
    else:
        done.set_result(outcome)
