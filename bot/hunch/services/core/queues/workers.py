"""Runs the solver and the charts in worker processes, away from the event loop."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from typing import Any, ParamSpec, TypeVar

from hunch.database.base import Busy
from hunch.services.core.queues.pace import Pace
from hunch.services.core.queues.solver_queue import Asker, Kind, SolverJob, SolverQueue
from hunch.services.core.queues.waits import Queue, Waits
from hunch.services.core.refusals import StillThinking

P = ParamSpec("P")
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

NICENESS = 5
"""Much more than this would let any busy program on the host starve a worker."""
MAX_WORKERS = 8
REQUESTS_PER_WINDOW = 8
WORTH_A_WORKER = 10
"""Starting a worker takes as long as about this many short jobs."""
IDLE_SECONDS = 600


def in_a_process() -> Executor:
    """Start a worker process. On a thread, the solver would compete with the loop for the GIL."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _become_worker)


def on_a_thread() -> Executor:
    return ThreadPoolExecutor(1)


def one_for_each_core() -> int:
    """How many workers to allow. One core gets two, so that a short job can pass a long one."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(2, min(cores or 1, MAX_WORKERS))


def takes_long(when: Callable[..., bool] = lambda *_: True) -> Callable[[F], F]:
    """Mark work that may take a second or more. `when` gets its positional arguments."""

    def mark(work: F) -> F:
        work.takes_long = when  # type: ignore[attr-defined]
        return work

    return mark


class Workers:
    """A pool whose workers start on demand. If there are several, the first takes no long job."""

    def __init__(
        self,
        start: Callable[[], Executor],
        count: int = 1,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.count = count
        self.pace = Pace(REQUESTS_PER_WINDOW)
        self.waits = Waits()
        self._start, self._clock = start, clock
        self._queue = SolverQueue(clock)
        self._executors: dict[int, Executor] = {}
        self._running: dict[int, SolverJob] = {}
        self._last_used: dict[int, float] = {}
        self._askers: set[Asker] = set()

    async def run(self, asker: Asker, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run work for an asker. Raises `StillThinking` if they have a job already."""
        if asker in self._askers:
            raise StillThinking
        is_long = hasattr(work, "takes_long") and work.takes_long(*args)
        self._askers.add(asker)
        try:
            job = SolverJob(asker, Kind.LONG if is_long else Kind.SHORT)
            return await self.do(job, partial(work, *args, **kwargs))
        finally:
            self._askers.discard(asker)

    async def do(self, job: SolverJob, work: Callable[[], T]) -> T:
        asked = self._clock()
        worker = await self._turn(job)
        began = self._clock()
        try:
            self.waits.observe(Queue.SOLVER, began - asked)
            try:
                return await self._submit(worker, work)
            except Busy:  # The worker had died, perhaps long ago. A new one gets one try.
                return await self._submit(worker, work)
        finally:
            self._queue.charge(job, self._clock() - began)
            self._release(worker)

    def stop_idle(self) -> None:
        """Stop the workers that have long been idle, except the first, to free their memory."""
        for worker in self._executors.keys() - self._running.keys() - {0}:
            if self._clock() - self._last_used[worker] >= IDLE_SECONDS:
                self._stop(worker)

    def close(self) -> None:
        """Stop every worker. Left to Python's exit, that can write to a pipe that is closing."""
        for worker in list(self._executors):
            self._stop(worker, wait=True)

    async def _turn(self, job: SolverJob) -> int:
        self._queue.add(job)
        self._hand_out()
        try:
            return await job.worker
        except asyncio.CancelledError:
            if job.worker.cancelled():
                self._queue.remove(job)
            else:
                self._release(job.worker.result())
            raise

    def _release(self, worker: int) -> None:
        del self._running[worker]
        self._last_used[worker] = self._clock()
        self._hand_out()

    def _hand_out(self) -> None:
        idle = (worker for worker in range(self.count) if worker not in self._running)
        for worker in sorted(idle, key=lambda each: each != 0 and each not in self._executors):
            crowded = len(self._queue) >= WORTH_A_WORKER
            if job := self._queue.take(partial(self._fits, worker, crowded)):
                self._running[worker] = job
                job.worker.set_result(worker)

    def _fits(self, worker: int, crowded: bool, job: SolverJob) -> bool:
        if worker == 0:
            return job.kind is not Kind.LONG or self.count == 1
        if worker in self._executors or job.kind is Kind.LONG or crowded:
            return True
        # Scoring asks for several turns at once only when it has fallen behind.
        return any(job.asker == other.asker for other in self._running.values())

    async def _submit(self, worker: int, work: Callable[[], T]) -> T:
        if worker not in self._executors:
            self._executors[worker] = self._start()
        try:
            return await asyncio.get_running_loop().run_in_executor(self._executors[worker], work)
        except BrokenExecutor as error:
            self._stop(worker)
            raise Busy from error

    def _stop(self, worker: int, *, wait: bool = False) -> None:
        if executor := self._executors.pop(worker, None):
            executor.shutdown(wait=wait, cancel_futures=True)


def _become_worker() -> None:
    """Leave Ctrl-C to the bot, let its answers go first, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)

    def follow_parent() -> None:
        if (parent := multiprocessing.parent_process()) is not None:
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()
