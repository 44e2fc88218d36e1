"""Running the solver and the charts away from the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from cachetools import LRUCache

from hunch.database.base import Busy
from hunch.services.core.refusals import SolverResting, StillThinking

P = ParamSpec("P")
T = TypeVar("T")

MAX_WAITING = 20
REQUESTS_A_WINDOW = 8
WINDOW_SECONDS = 20
PACED_ASKERS = 10_000


def in_a_process() -> Executor:
    """The solver is mostly Python, so on a thread it would take turns with the event loop."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _become_worker)


def on_a_thread() -> Executor:
    return ThreadPoolExecutor(1)


class Workers:
    def __init__(self, start: Callable[[], Executor]) -> None:
        self._start = start
        self._executor: Executor | None = None
        self._askers: set[Hashable] = set()
        self._windows: LRUCache[Hashable, tuple[int, int]] = LRUCache(PACED_ASKERS)

    def pace(self, asker: Hashable, now: int) -> None:
        """Count a request against the asker's cooldown. Raises `SolverResting` if it is over."""
        ends, used = self._windows.get(asker, (now, 0))
        if ends <= now:
            ends, used = now + WINDOW_SECONDS, 0
        if used >= REQUESTS_A_WINDOW:
            raise SolverResting(ends)
        self._windows[asker] = ends, used + 1

    async def run(
        self, asker: Hashable, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Each asker gets one place in the queue, so that nobody can crowd the others out."""
        if asker in self._askers:
            raise StillThinking
        if len(self._askers) >= MAX_WAITING:
            raise Busy
        self._askers.add(asker)
        try:
            try:
                return await self._submit(partial(work, *args, **kwargs))
            except Busy:  # The worker had died, perhaps long ago. A new one gets one try.
                return await self._submit(partial(work, *args, **kwargs))
        finally:
            self._askers.discard(asker)

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None

    async def _submit(self, work: Callable[[], T]) -> T:
        executor = self._executor = self._executor or self._start()
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, work)
        except BrokenExecutor as error:
            if executor is self._executor:
                self.close()
            raise Busy from error


def _become_worker() -> None:
    """Leave Ctrl-C and the processor to the bot, and never outlive it."""
    if hasattr(os, "nice"):
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if (parent := multiprocessing.parent_process()) is not None:
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
