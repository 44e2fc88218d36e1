"""The door to the services: it runs a use case in a transaction, at the right time, once."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar

from hunch.database.base import NO_GUILD, Busy, Database, StorageUnavailable, Tx, Unconfirmed
from hunch.services.core.uptime import Uptime
from hunch.services.core.workers import Workers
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

        return await self.write(caller.guild, once)

    async def claim(self, caller: Caller) -> None:
        """Keep every other delivery of a refused command from applying it. Raises `Repeated`."""
        if not await self.write(caller.guild, interactions.claim, caller.interaction):
            raise Repeated

    async def look(
        self, caller: Caller, query: UseCase[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Answer a member's question."""
        return await self.read(caller.guild, lambda tx: query(tx, caller, *args, **kwargs))

    async def write(self, guild: int, chore: Chore[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        async def job(tx: Tx) -> tuple[T, set[int]]:
            return await chore(tx, *args, **kwargs), tx.lanes

        await self.uptime.catch_up(guild)
        result, lanes = await self.database.write(guild, self.clock(), job)
        for lane in lanes:
            self.fresh_lanes.add((guild, lane))
        return result

    async def survey(
        self, query: Chore[Concatenate[Shards, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Read across the servers that this process is serving just now."""
        return await self.read(NO_GUILD, query, self.uptime.live, *args, **kwargs)

    async def read(self, guild: int, query: Chore[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.database.read(guild, self.clock(), lambda tx: query(tx, *args, **kwargs))
