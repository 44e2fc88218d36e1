"""The interface that both database engines offer to the rest of Hunch."""

import re
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import lru_cache
from typing import Any, Literal, Protocol, TypeVar

T = TypeVar("T")

Row = tuple[Any, ...]
Value = int | float | str | bytes | None
CachedTable = Literal["guild", "member", "unranked"]
"""Rows of these tables change only by a statement that names the table, or a cascading delete."""

NO_GUILD = 0
"""This is passed as the server of a job that spans all servers."""


class UnusableDatabase(Exception):
    """The database cannot be opened. The message is one line for the host."""


class StorageUnavailable(Exception):
    """The database is locked, full or failing just now. Nothing was saved."""


class Unconfirmed(StorageUnavailable):
    """The database was lost during the commit itself, which may or may not have happened."""


class Busy(Exception):
    """More work is waiting than can be done in time. Nothing was saved."""


class Tx(ABC):
    """One transaction on one server's rows. SQL takes `$1` placeholders, and suits both engines.

    A job may await nothing but its `Tx`, which keeps Discord calls out of transactions. It may be
    run again after a rollback, so it changes nothing outside the database.
    """

    def __init__(self, guild: int, now: int) -> None:
        self.guild = guild
        self.now = now
        self.moves_received_until = now
        """No player's clock may run out after this time, as a later move may still be queued."""
        self.lanes: set[int] = set()
        """These are the outbox lanes that the transaction has added to."""
        self.sources_read: set[str] = set()
        self.sources_written: set[str] = set()
        """These name what the transaction has read and changed, for `store/core/sources.py`."""
        self._cache: dict[CachedTable, dict[tuple[Value, ...], Any]] = {}

    @abstractmethod
    async def _fetch(self, sql: str, values: Sequence[Value]) -> list[Row]: ...

    @abstractmethod
    async def _repeat(self, sql: str, rows: Sequence[Sequence[Value]]) -> None: ...

    @abstractmethod
    async def _change(self, sql: str, values: Sequence[Value]) -> int: ...

    def all(self, sql: str, *values: Value) -> Awaitable[list[Row]]:
        self._expire_cache(sql)
        return self._fetch(sql, values)

    run = all

    def changes(self, sql: str, *values: Value) -> Awaitable[int]:
        """Run a write, and return how many rows it changed."""
        self._expire_cache(sql)
        return self._change(sql, values)

    async def run_each(self, sql: str, rows: Sequence[Sequence[Value]]) -> None:
        self._expire_cache(sql)
        await self._repeat(sql, rows)

    async def one(self, sql: str, *values: Value) -> Row | None:
        rows = await self.all(sql, *values)
        return rows[0] if rows else None

    async def number(self, sql: str, *values: Value) -> int:
        """Return the first column of the first row, or 0 if there is no row or it is null."""
        rows = await self.all(sql, *values)
        return int(rows[0][0] or 0) if rows else 0

    async def cached_row(
        self, table: CachedTable, build: Callable[..., T], sql: str, *values: Value
    ) -> T | None:
        """Select a row of one table and return `build(*row)`, or None if there is no such row.

        The result is reused until a statement may have changed it. A move needs its server and
        member many times, and on PostgreSQL each read is a round trip.
        """
        cache, key = self._cache.setdefault(table, {}), (sql, *values)
        if key not in cache:
            rows = await self._fetch(sql, values)
            cache[key] = build(*rows[0]) if rows else None
        found: T | None = cache[key]
        return found

    def _expire_cache(self, sql: str) -> None:
        """Forget every table that a write mentions anywhere, and all of them on a delete."""
        words = _words(sql)
        if "delete" in words:
            self._cache.clear()
        elif "insert" in words or "update" in words:
            self._cache = {t: rows for t, rows in self._cache.items() if t not in words}


@lru_cache(maxsize=1_024)
def _words(sql: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", sql.lower()))


TxJob = Callable[[Tx], Coroutine[Any, Any, T]]


class Database(Protocol):
    @property
    def waiting(self) -> int:
        """Count the jobs that have been accepted and are not done."""

    async def write(self, guild: int, now: int, job: TxJob[T]) -> T:
        """Run `job` alone among the server's writes, and return once it is durable."""

    async def read(self, guild: int, now: int, job: TxJob[T]) -> T:
        """Run `job` on one snapshot, without waiting for writes."""
