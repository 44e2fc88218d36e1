"""What the rest of Hunch needs from a database, whichever engine is behind it."""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Sequence
from functools import lru_cache
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

Row = tuple[Any, ...]
Value = int | float | str | bytes | None

NO_GUILD = 0
"""Stands in for a server in work that spans them all."""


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
        """Players' clocks run out by this time. A move sent after it may still be waiting."""
        self.lanes: set[int] = set()
        """The outbox lanes that this transaction added to."""
        self.sources_read: set[str] = set()
        self.sources_written: set[str] = set()
        """What this transaction has read and changed, of all that a posted card can show."""
        self.known: defaultdict[str, dict[Hashable, Any]] = defaultdict(dict)
        """By table, what has been read of that table alone. Any write to it empties its part."""

    @abstractmethod
    async def _fetch(self, sql: str, values: Sequence[Value]) -> list[Row]: ...

    @abstractmethod
    async def _repeat(self, sql: str, rows: Sequence[Sequence[Value]]) -> None: ...

    @abstractmethod
    async def _change(self, sql: str, values: Sequence[Value]) -> int: ...

    def all(self, sql: str, *values: Value) -> Awaitable[list[Row]]:
        self.known.pop(_table_written(sql), None)
        return self._fetch(sql, values)

    run = all

    def changes(self, sql: str, *values: Value) -> Awaitable[int]:
        """How many rows a write changed. On SQLite, `RETURNING` would build a table to say so."""
        self.known.pop(_table_written(sql), None)
        return self._change(sql, values)

    async def run_each(self, sql: str, rows: Sequence[Sequence[Value]]) -> None:
        self.known.pop(_table_written(sql), None)
        await self._repeat(sql, rows)

    async def recall(
        self, table: str, build: Callable[..., T], sql: str, *values: Value
    ) -> T | None:
        """`build` on a row of `table` alone, which is read again only after a write to that."""
        known, query = self.known[table], (sql, *values)
        if query not in known:
            rows = await self._fetch(sql, values)
            known[query] = build(*rows[0]) if rows else None
        found: T | None = known[query]
        return found

    async def one(self, sql: str, *values: Value) -> Row | None:
        rows = await self.all(sql, *values)
        return rows[0] if rows else None

    async def number(self, sql: str, *values: Value) -> int:
        """The first column of the first row; 0 where there is no row or it is null."""
        rows = await self.all(sql, *values)
        return int(rows[0][0] or 0) if rows else 0


@lru_cache(maxsize=1_024)
def _table_written(sql: str) -> str:
    written = re.match(r"\s*(?:INSERT INTO|UPDATE|DELETE FROM) (\w+)", sql)
    return written[1] if written else ""


TxJob = Callable[[Tx], Coroutine[Any, Any, T]]


class Database(Protocol):
    @property
    def waiting(self) -> int:
        """How many jobs have been accepted and are not done."""

    async def write(self, guild: int, now: int, job: TxJob[T]) -> T:
        """Run `job` alone among the server's writes, and return once it is durable."""

    async def read(self, guild: int, now: int, job: TxJob[T]) -> T:
        """Run `job` on one snapshot, without waiting for writes."""
