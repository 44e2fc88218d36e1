"""Who gets the solver's time. Here a job ends, at a stated cost, when the test says so."""

import asyncio
import os
import signal
import sys
import threading
from concurrent.futures import Executor, Future

import pytest

from hunch.database.base import Busy
from hunch.services.core.queues import solver_queue
from hunch.services.core.queues.solver_queue import Kind, SolverJob
from hunch.services.core.queues.workers import IDLE_SECONDS, Workers, in_a_process, takes_long
from hunch.services.core.refusals import StillThinking

QUIET, NOISY = 1, 2


def hint(name):
    return name


@takes_long()
def odds(name):
    return name


class Bench(Executor):
    """Stands in for every worker."""

    def __init__(self, count):
        self.now, self.begun, self.running, self.tasks, self.alive = 0.0, [], {}, {}, 0
        self.workers = Workers(self._start, count, lambda: self.now)

    def _start(self):
        self.alive += 1
        return self

    def shutdown(self, **_):
        self.alive -= 1

    def submit(self, work):
        self.begun.append(name := work())
        self.running[name] = Future()
        return self.running[name]

    async def ask(self, guild, member, work, name=None):
        name = name or member
        self.tasks[name] = asyncio.create_task(self.workers.run((guild, member), work, name))
        await self.settle()

    async def score(self, guild, kind, name):
        job = SolverJob((guild, kind), kind)
        self.tasks[name] = asyncio.create_task(self.workers.do(job, lambda: name))
        await self.settle()

    async def finish(self, seconds=0.1):
        """The job that began first."""
        self.now += seconds
        self.running.pop(next(iter(self.running))).set_result(None)
        await self.settle()

    async def drain(self):
        while self.running:
            await self.finish()
        return self.begun

    async def settle(self):
        for _ in range(6):
            await asyncio.sleep(0)


async def test_a_dead_worker_is_replaced():
    workers = Workers(in_a_process)
    first = await workers.run((1, "me"), os.getpid)
    os.kill(first, signal.SIGKILL)
    assert await workers.run((1, "me"), os.getpid) not in (first, os.getpid())
    workers.close()


async def test_a_hint_never_waits_for_odds():
    bench = Bench(2)
    for member in range(1, 21):
        await bench.ask(NOISY, member, odds)
    await bench.ask(NOISY, "hint", hint)
    assert list(bench.running) == [1, "hint"]
    assert len(await bench.drain()) == 21


async def test_a_server_is_served_by_what_it_has_cost_and_not_by_how_often_it_asks():
    bench = Bench(1)
    for guild, member in [
        (NOISY, "n1"),
        (NOISY, "n2"),
        (QUIET, "q1"),
        (QUIET, "q2"),
        (QUIET, "q3"),
    ]:
        await bench.ask(guild, member, hint)
    await bench.finish(seconds=3)
    assert await bench.drain() == ["n1", "q1", "q2", "q3", "n2"]


async def test_so_is_a_member_and_an_old_cost_is_forgiven():
    async def order():
        await bench.ask(NOISY, "holder", hint)
        await bench.ask(NOISY, "greedy", hint)
        await bench.ask(NOISY, "modest", hint)
        return (await bench.drain())[-2:]

    bench = Bench(1)
    await bench.ask(NOISY, "greedy", hint)
    await bench.finish(seconds=3)
    assert await order() == ["modest", "greedy"]
    bench.now += 20 * solver_queue.HALF_LIFE_SECONDS
    await bench.ask(NOISY, "modest", hint)
    await bench.finish()
    assert await order() == ["greedy", "modest"]


async def test_judging_and_short_jobs_alternate_ahead_of_long_ones_and_other_scoring():
    bench = Bench(1)
    await bench.ask(QUIET, "holder", hint)
    await bench.score(0, Kind.BACKGROUND, "solo games")
    await bench.ask(NOISY, "odds", odds)
    for name in ("hint 1", "hint 2"):
        await bench.ask(NOISY, name, hint)
    for name in ("round 1", "round 2"):
        await bench.score(NOISY, Kind.JUDGING, name)
    expected = ["holder", "round 1", "hint 1", "round 2", "hint 2", "odds", "solo games"]
    assert await bench.drain() == expected


async def test_a_small_round_does_not_wait_for_another_servers_large_one():
    bench = Bench(1)
    for number in range(5):
        await bench.score(NOISY, Kind.JUDGING, number)
    await bench.score(QUIET, Kind.JUDGING, "final")
    assert (await bench.drain())[:2] == [0, "final"]


async def test_each_asker_has_one_place_and_only_the_server_with_a_long_wait_is_turned_away():
    bench = Bench(1)
    for member in range(1, 24):
        await bench.ask(NOISY, member, odds)
    await bench.ask(NOISY, 1, hint, "twice")
    await bench.ask(NOISY, "hint", hint)
    await bench.ask(QUIET, "elsewhere", odds)
    await bench.drain()
    errors = {name: type(t.exception()) for name, t in bench.tasks.items() if t.exception()}
    assert errors == {23: Busy, "twice": StillThinking}


async def test_more_workers_start_only_for_long_jobs_or_a_backlog_and_stop_when_idle():
    bench = Bench(4)
    await bench.ask(QUIET, "a", hint)
    await bench.ask(QUIET, "b", hint)
    await bench.drain()
    assert bench.alive == 1
    for number in range(6):
        await bench.score(NOISY, Kind.JUDGING, number)
    assert (bench.alive, len(bench.running)) == (4, 4)
    await bench.drain()
    bench.workers.stop_idle()
    assert bench.alive == 4
    bench.now += IDLE_SECONDS
    bench.workers.stop_idle()
    assert bench.alive == 1


@pytest.mark.parametrize("cancelled", ["a", "b"])
async def test_a_job_that_is_cancelled_gives_up_its_place(cancelled):
    bench = Bench(1)
    for name in "abc":
        await bench.ask(QUIET, name, hint)
    bench.tasks[cancelled].cancel()
    await bench.settle()
    if cancelled == "a":
        del bench.running["a"]
    assert await bench.drain() == (list("abc") if cancelled == "a" else list("ac"))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has scheduling policies.")
def test_a_worker_yields_to_the_bot_but_keeps_a_share_of_a_busy_core():
    """Five steps of niceness leave it a quarter of a core that another program wants."""
    with in_a_process() as worker:
        assert worker.submit(os.sched_getscheduler, 0).result() == os.sched_getscheduler(0)
        assert worker.submit(os.nice, 0).result() == min(os.nice(0) + 5, 19)


async def test_closing_leaves_no_pool_for_the_exit_to_trip_over():
    workers, before = Workers(in_a_process), set(threading.enumerate())
    await workers.run((QUIET, 1), os.getpid)
    assert set(threading.enumerate()) - before
    workers.close()
    assert not set(threading.enumerate()) - before
