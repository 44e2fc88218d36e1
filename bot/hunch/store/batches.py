"""Group commit: writes that arrive during one commit share the next. No queue is unbounded."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar

from hunch.store.database import Busy, Job

T = TypeVar("T")

MAX_WAITING = 2_000


@dataclass(slots=True)
class Write:
    guild: int
    now: int
    job: Job[Any]
    done: asyncio.Future[Any]


class Batches:
    """`commit` returns each write's result or exception. Separate queues commit side by side."""

    def __init__(
        self,
        commit: Callable[[list[Write]], Awaitable[list[object]]],
        size: int,
        queue_of: Callable[[int], Hashable],
    ) -> None:
        self._commit, self._size, self._queue_of = commit, size, queue_of
        self._queues: dict[Hashable, list[Write]] = {}
        self._draining: set[asyncio.Task[None]] = set()
        self._closed = False
        self.waiting = 0

    def submit(self, guild: int, now: int, job: Job[T]) -> asyncio.Future[T]:
        if self._closed or self.waiting >= MAX_WAITING:
            raise Busy
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        if (key := self._queue_of(guild)) not in self._queues:
            self._queues[key] = []
            self._draining.add(task := asyncio.create_task(self._drain(key)))
            task.add_done_callback(self._draining.discard)
        self._queues[key].append(Write(guild, now, job, done))
        self.waiting += 1
        return done

    async def finish(self) -> None:
        """Take no more work, and finish the writes that were accepted."""
        self._closed = True
        if self._draining:
            await asyncio.wait(self._draining)

    async def _drain(self, key: Hashable) -> None:
        queue = self._queues[key]
        try:
            while batch := queue[: self._size]:
                del queue[: self._size]
                try:
                    outcomes = await self._commit(batch)
                except Exception as error:
                    outcomes = [error] * len(batch)
                self.waiting -= len(batch)
                for write, outcome in zip(batch, outcomes, strict=True):
                    _hand_back(write.done, outcome)
        finally:
            del self._queues[key]


class Places:
    """Counts the reads under way, and turns away one too many."""

    taken = 0

    def __enter__(self) -> None:
        if self.taken >= MAX_WAITING:
            raise Busy
        self.taken += 1

    def __exit__(self, *_: object) -> None:
        self.taken -= 1


def _hand_back(done: asyncio.Future[Any], outcome: object) -> None:
    if done.cancelled():
        return
    if isinstance(outcome, Exception):
        done.set_exception(outcome)
    else:
        done.set_result(outcome)
