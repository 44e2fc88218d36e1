"""Letting a database thread have the interpreter to itself, briefly.

sqlite3 gives up the interpreter lock several times a statement. A busy event loop takes it each
time, and the handovers cost more than the statements. Only one of the two can run anyway, so the
loop stands aside, for a bounded time in case the thread is waiting for the disk or for a lock.
"""

import asyncio
from threading import Event

SECONDS_PER_JOB = 0.001
MAX_WAIT = 0.1


class GilHandover:
    """Made on the loop, and entered on the thread."""

    def __init__(self, jobs: int) -> None:
        self._given, self._used = Event(), Event()
        asyncio.get_running_loop().call_soon(self._give, min(jobs * SECONDS_PER_JOB, MAX_WAIT))

    def _give(self, seconds: float) -> None:
        self._given.set()
        self._used.wait(seconds)

    def __enter__(self) -> None:
        self._given.wait(MAX_WAIT)

    def __exit__(self, *_: object) -> None:
        self._used.set()
