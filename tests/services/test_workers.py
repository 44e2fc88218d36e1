import asyncio
import os
import signal
import threading

from hunch.database.base import Busy
from hunch.services.core.refusals import StillThinking
from hunch.services.core.workers import MAX_WAITING, Workers, in_a_process, on_a_thread


async def test_a_dead_worker_is_replaced():
    workers = Workers(in_a_process)
    first = await workers.run("me", os.getpid)
    os.kill(first, signal.SIGKILL)
    assert await workers.run("me", os.getpid) not in (first, os.getpid())
    workers.close()


async def test_each_asker_gets_one_place_in_a_bounded_queue():
    workers, go = Workers(on_a_thread), threading.Event()
    askers = [0, *range(MAX_WAITING + 1)]
    running = asyncio.gather(*(workers.run(a, go.wait) for a in askers), return_exceptions=True)
    await asyncio.sleep(0)
    go.set()
    turned_away = [type(outcome) for outcome in await running if outcome is not True]
    assert turned_away == [StillThinking, Busy]
    workers.close()
