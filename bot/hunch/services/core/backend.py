"""The door to the services: it runs a use case in a transaction, at the right time, once."""

import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec, TypeVar

from hunch.database.base import NO_GUILD, Busy, Database, Job, StorageUnavailable, Tx, Unconfirmed
from hunch.services.core.queues.turns import Ticket, Turns
from hunch.services.core.queues.waits import Queue
from hunch.services.core.queues.workers import Workers
from hunch.services.core.uptime import Uptime
from hunch.store.core import interactions, members, servers
from hunch.store.core.shards import Shards

__all__ = [
    "NO_GUILD",
    "Backend",
    "Busy",
    "Caller",
    "Place",
    "Repeated",
    "StorageUnavailable",
    "Unconfirmed",
    "UseCase",
]

P = ParamSpec("P")
T = TypeVar("T")

PLACES = 400
WRITES_A_SERVER = 8
"""Few enough to cost a neighbour little, and enough to share a commit on a slow disk."""
READS_A_SERVER = 8


@dataclass(frozen=True, slots=True)
class Place:
    """A channel and, for a thread or forum post, the channel that it is in."""

    channel: int
    parent: int | None = None


@dataclass(frozen=True, slots=True)
class Caller:
    guild: int
    place: Place
    player: int
    name: str
    interaction: int
    roles: frozenset[int] = frozenset()
    account_since: int = 0
    member_since: int = 0
    first_language: str | None = None
    """What the server starts with, if it is new and nothing of it is stored yet."""
    ticket: Ticket = field(default_factory=Ticket, compare=False, repr=False)


class Repeated(Exception):
    """This interaction has been applied before."""


UseCase = Callable[Concatenate[Tx, Caller, P], Coroutine[Any, Any, T]]
Chore = Callable[Concatenate[Tx, P], Coroutine[Any, Any, T]]


class Backend:
    def __init__(self, database: Database, clock: Callable[[], int], workers: Workers) -> None:
        self.workers = workers
        self.database = database
        self.clock = clock
        self.uptime = Uptime(database, clock)
        self.fresh_lanes: set[tuple[int, int]] = set()
        """(server, lane) pairs with committed notes that nobody has set out to deliver."""
        self.waits = workers.waits
        self.delay = 0
        """The seconds that the latest interaction took to arrive, rounded up."""
        self._writes = Turns(PLACES, WRITES_A_SERVER)
        self._reads = Turns(PLACES, READS_A_SERVER)
        self._held_up: list[tuple[int, int]] = []

    @property
    def waiting(self) -> int:
        """Reads and writes that are not done."""
        return self.database.waiting + self._writes.waiting + self._reads.waiting

    def heard_until(self, guild: int) -> int:
        """Each of the server's moves that was sent before this time has a place in its line."""
        held_up = (sent for server, sent in self._held_up if server == guild)
        return min([self.clock() - self.delay, *held_up])

    @contextmanager
    def expecting(self, caller: Caller) -> Iterator[None]:
        """Hold the server's clocks for a move that has arrived and cannot join the line yet."""
        sent = caller.ticket.moved_at
        self._held_up.append(move := (caller.guild, self.clock() if sent is None else sent))
        try:
            yield
        finally:
            self._held_up.remove(move)

    async def act(
        self, caller: Caller, use_case: UseCase[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Apply a member's command, at most once. Returns after the commit."""

        async def once(tx: Tx) -> T:
            if not await interactions.claim(tx, caller.interaction):
                raise Repeated
            await servers.ensure(tx, caller.first_language)
            await members.remember(tx, caller.player, caller.name)
            return await use_case(tx, caller, *args, **kwargs)

        return await self.write_in_turn(caller.guild, caller.ticket, once)

    async def claim(self, caller: Caller) -> None:
        """Keep every other delivery of a refused command from applying it. Raises `Repeated`."""
        if not await self.write(caller.guild, interactions.claim, caller.interaction):
            raise Repeated

    async def look(
        self, caller: Caller, query: UseCase[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Answer a member's question."""
        return await self._read(
            caller.guild, caller.ticket, lambda tx: query(tx, caller, *args, **kwargs)
        )

    async def write(self, guild: int, chore: Chore[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.write_in_turn(guild, None, lambda tx: chore(tx, *args, **kwargs))

    async def write_in_turn(self, guild: int, ticket: Ticket | None, chore: Job[T]) -> T:
        """No clock runs out for the time that it waits."""
        asked, heard_until = time.perf_counter(), (ticket and ticket.moved_at) or self.clock()

        async def job(tx: Tx) -> tuple[float, T, set[int]]:
            tx.heard_until = min(tx.now, heard_until)
            return time.perf_counter(), await chore(tx), tx.lanes

        if not self._writes.take(guild, ticket):
            await self._writes.wait(guild, ticket)
        try:
            await self.uptime.catch_up(guild)
            began, result, lanes = await self.database.write(guild, self.clock(), job)
        finally:
            self._writes.give_back(guild)
        self.waits.observe(Queue.WRITES, began - asked)
        for lane in lanes:
            self.fresh_lanes.add((guild, lane))
        return result

    async def survey(
        self, query: Chore[Concatenate[Shards, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Read across the servers that this process is serving just now."""
        return await self.read(NO_GUILD, query, self.uptime.live, *args, **kwargs)

    async def read(self, guild: int, query: Chore[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._read(guild, None, lambda tx: query(tx, *args, **kwargs))

    async def _read(self, guild: int, ticket: Ticket | None, query: Job[T]) -> T:
        async def job(tx: Tx) -> tuple[float, T]:
            return time.perf_counter(), await query(tx)

        asked = time.perf_counter()
        if not self._reads.take(guild, ticket):
            await self._reads.wait(guild, ticket)
        try:
            began, result = await self.database.read(guild, self.clock(), job)
        finally:
            self._reads.give_back(guild)
        self.waits.observe(Queue.READS, began - asked)
        return result
