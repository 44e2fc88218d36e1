import asyncio
import gc
import sys
import weakref

import pytest

from hunch.cli.serve import runtime
from tests.support.process.host import eventually


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(runtime, "COLLECT_EVERY_SECONDS", 0.001)
    yield runtime.run
    gc.unfreeze()


def test_young_garbage_is_collected_by_the_clock_and_python_takes_over_afterwards(run):
    async def serve():
        assert not gc.isenabled()
        garbage = weakref.ref(Cycle())
        await eventually(lambda: garbage() is None, every=0.001)

    run(serve())
    assert gc.isenabled()


def test_old_garbage_is_collected_once_memory_has_grown(run, monkeypatch):
    async def serve():
        cycle = Cycle()
        garbage = weakref.ref(cycle)
        gc.collect(1)
        del cycle
        await asyncio.sleep(0.02)
        assert garbage() is not None
        grown = 2 * sys.getallocatedblocks()
        monkeypatch.setattr(sys, "getallocatedblocks", lambda: grown)
        await eventually(lambda: garbage() is None, every=0.001)

    run(serve())
