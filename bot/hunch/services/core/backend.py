"""Runs each use case in a transaction, in its server's turn, and at most once."""

import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar

from hunch.database.base import NO_GUILD, Busy, Database, StorageUnavailable, Tx, Unconfirmed
from hunch.services.core import chats, posts
from hunch.services.core.pending_moves import PendingMoves
from hunch.services.core.queues.fair_semaphore import FairSemaphore
from hunch.services.core.queues.waits import Queue
from hunch.services.core.queues.workers import Workers
from hunch.services.core.uptime import Uptime
from hunch.store.core import interactions, members, servers
from hunch.store.core.places import Place
from hunch.store.core.shards import Shards

__all__ = [
    "NO_GUILD",
    "Backend",
    "Busy",
    "Caller",
    "Location",
    "Repeated",
    "StorageUnavailable",
    "Tx",
    "Unconfirmed",
    "UseCase",
]

P = ParamSpec("P")
T = TypeVar("T")

SLOTS = 400
"""This many reads, and this many writes, may be with the database at once."""
SLOTS_ALONE = 50
SLOTS_SHARED = 8
"""A server's slots while others need some: few enough to cost a neighbour little."""


@dataclass(frozen=True, slots=True)
class Location:
    """A channel and, for a thread or forum post, the channel that it is in."""

    channel: int
    parent: int | None = None


@dataclass(frozen=True, slots=True)
class Caller:
    guild: int
    """The key of the place: a server's id, or a chat's."""
    location: Location
    player: int
    name: str
    interaction: int
    roles: frozenset[int] = frozenset()
    account_since: int = 0
    member_since: int = 0
    first_language: str | None = None
    """The language that the server starts with, if nothing of it is stored yet."""
    heard_in: int = 0
    """The id of the server that a chat is a channel of, or 0 for a DM or group DM."""

    @property
    def place(self) -> Place:
        return Place(self.guild)

    @property
    def queue(self) -> int:
        """The key under which the caller takes turns: their server, or themselves in any chat."""
        return -self.player if self.place.is_chat else self.guild


class Repeated(Exception):
    """This interaction has been applied before."""


UseCase = Callable[Concatenate[Tx, Caller, P], Coroutine[Any, Any, T]]
Job = Callable[Concatenate[Tx, P], Coroutine[Any, Any, T]]


class Backend:
    def __init__(self, database: Database, clock: Callable[[], int], workers: Workers) -> None:
        self.workers = workers
        self.database = database
        self.clock = clock
        self.uptime = Uptime(database, clock)
        self.fresh_lanes: set[tuple[int, int]] = set()
        """The (server, lane) pairs with new outbox notes, whose delivery has not yet begun."""
        self.waits = workers.waits
        self.pending_moves = PendingMoves(clock)
        self._writes = FairSemaphore(SLOTS, alone=SLOTS_ALONE, shared=SLOTS_SHARED)
        self._reads = FairSemaphore(SLOTS, alone=SLOTS_ALONE, shared=SLOTS_SHARED)

    @property
    def waiting(self) -> int:
        """The number of reads and writes that are not done."""
        return self.database.waiting + self._writes.waiting + self._reads.waiting

    async def act(
        self, caller: Caller, use_case: UseCase[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Apply a member's command, at most once. Returns after the commit."""

        async def once(tx: Tx) -> T:
            if not await interactions.claim(tx, caller.interaction):
                raise Repeated
            if caller.place.is_chat:
                shard = self.uptime.chat_shard(caller.heard_in)
                await chats.use(tx, caller.player, caller.first_language, shard)
            else:
                await servers.ensure(tx, caller.first_language)
            await members.remember(tx, caller.player, caller.name)
            return await use_case(tx, caller, *args, **kwargs)

        return await self._write(caller.queue, caller.guild, once)

    async def claim(self, caller: Caller) -> None:
        """Record a refused command, so that a second delivery of it raises `Repeated`."""
        if not await self._write(
            caller.queue, caller.guild, interactions.claim, caller.interaction
        ):
            raise Repeated

    async def look(
        self, caller: Caller, query: UseCase[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a read on behalf of a member."""
        return await self._read(caller.queue, caller.guild, query, caller, *args, **kwargs)

    async def write(self, guild: int, job: Job[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a write in the server's turn. Time in the queue is not charged to players."""
        return await self._write(guild, guild, job, *args, **kwargs)

    async def survey(
        self, query: Job[Concatenate[Shards, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Read across the servers that this process is serving just now."""
        return await self.read(NO_GUILD, query, self.uptime.live, *args, **kwargs)

    async def read(self, guild: int, query: Job[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._read(guild, guild, query, *args, **kwargs)

    async def _write(
        self, queue: int, guild: int, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        asked, moves_received_until = time.perf_counter(), self.pending_moves.received_until(guild)

        async def timed(tx: Tx) -> tuple[float, T, set[int]]:
            tx.moves_received_until = min(tx.now, moves_received_until)
            began, result = time.perf_counter(), await job(tx, *args, **kwargs)
            await posts.mark_stale(tx)
            return began, result, tx.lanes

        await self._writes.acquire(queue)
        try:
            await self.uptime.catch_up(guild)
            began, result, lanes = await self.database.write(guild, self.clock(), timed)
        finally:
            self._writes.release(queue)
        self.waits.observe(Queue.WRITES, began - asked)
        for lane in lanes:
            self.fresh_lanes.add((guild, lane))
        return result

    async def _read(
        self, queue: int, guild: int, query: Job[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        async def timed(tx: Tx) -> tuple[float, T]:
            return time.perf_counter(), await query(tx, *args, **kwargs)

        asked = time.perf_counter()
        await self._reads.acquire(queue)
        try:
            began, result = await self.database.read(guild, self.clock(), timed)
        finally:
            self._reads.release(queue)
        self.waits.observe(Queue.READS, began - asked)
        return result
