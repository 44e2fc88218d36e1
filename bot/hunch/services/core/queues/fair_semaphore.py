"""A semaphore at which servers take turns, so that a crowd mostly delays its own server."""

import asyncio
from collections import Counter, deque

from hunch.database.base import Busy

MAX_WAITING_PER_SERVER = 10_000


class FairSemaphore:
    """Has `places` in all. Waiting servers get them in rotation, and each in order of arrival.

    A server may hold `alone` places while no other holds or wants one, and `shared` otherwise.
    `alone` is less than `places`, so that a server whose work is stuck leaves room for the rest.
    """

    def __init__(self, places: int, *, alone: int, shared: int) -> None:
        self._free, self._alone, self._shared = places, alone, shared
        self._held: Counter[int] = Counter()
        self._queues: dict[int, deque[asyncio.Future[None]]] = {}
        """The servers that are waiting, in the order of their next turns."""

    @property
    def waiting(self) -> int:
        return sum(map(len, self._queues.values()))

    def is_waited_for(self, guild: int) -> bool:
        """Whether somebody is waiting who could use a place that this server gives up."""
        return guild in self._queues or (bool(self._queues) and not self._free)

    async def acquire(self, guild: int) -> None:
        """Wait for a place. Raises `Busy` if too many of the server's are waiting already."""
        if len(self._queues.get(guild, ())) >= MAX_WAITING_PER_SERVER:
            raise Busy
        # Even a free place is handed over by the event loop, so that nobody overtakes a waiter who
        # has been given a place and has not yet woken.
        loop = asyncio.get_running_loop()
        turn: asyncio.Future[None] = loop.create_future()
        self._queues.setdefault(guild, deque()).append(turn)
        self._hand_out()
        try:
            await (asyncio.sleep(0) if turn.done() else turn)
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release(guild)
            raise

    def release(self, guild: int) -> None:
        self._free += 1
        if held := self._held.pop(guild) - 1:
            self._held[guild] = held
        self._hand_out()

    def _hand_out(self) -> None:
        while self._free and (guild := self._next_server()) is not None:
            queue = self._queues.pop(guild)
            if not (turn := queue.popleft()).cancelled():
                self._free -= 1
                self._held[guild] += 1
                turn.set_result(None)
            if queue:
                self._queues[guild] = queue

    def _next_server(self) -> int | None:
        for guild in self._queues:
            others = len(self._queues) > 1 or len(self._held) > (guild in self._held)
            if self._held[guild] < (self._shared if others else self._alone):
                return guild
        return None
