"""SQLite: one writer that commits many jobs per fsync, and separate readers."""

import asyncio
import re
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import aiosqlite

from hunch.database.base import Row, StorageUnavailable, Tx, TxJob, Value
from hunch.database.batches import Batches, Queued
from hunch.database.sqlite import durable
from hunch.database.sqlite import file as sqlite_file

T = TypeVar("T")
OnDamage = Callable[[sqlite_file.Damaged], None]

MAX_BATCH = 200
MAX_READS = 50
READERS = 2
STATEMENTS = 512
LOCK_WAIT_SECONDS = 10
SCRUB_EVERY_SECONDS = 1
SCRUB_WAIT_MILLISECONDS = 100

_WRITER = """
    PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8192; PRAGMA journal_size_limit = 16777216
"""
_WATCH_ERASURES = """
    CREATE TEMP TRIGGER scrub_after_erasure AFTER INSERT ON erased BEGIN SELECT scrub_soon(); END
"""
_READER = "PRAGMA query_only = ON"
_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}


class SqliteDatabase:
    def __init__(
        self, path: Path, connections: list[aiosqlite.Connection], on_damage: OnDamage | None
    ) -> None:
        self._path, self._on_damage = path, on_damage
        self._is_damaged = False
        self._must_scrub = False
        self._writer, *readers = connections
        self._writes = Batches(self._commit, MAX_BATCH)
        self._reads = {
            reader: Batches(partial(self._look, reader), MAX_READS) for reader in readers
        }
        self._reading: set[aiosqlite.Connection] = set()

    @classmethod
    @asynccontextmanager
    async def opened(
        cls, path: Path, *, read_only: bool = False, on_damage: OnDamage | None = None
    ) -> AsyncIterator[Self]:
        async with AsyncExitStack() as opened:
            if read_only:
                sqlite_file.require_current(path)
            else:
                sqlite_file.prepare(path)
            connections = []
            for pragmas in (_READER if read_only else _WRITER, *[_READER] * READERS):
                connection = await opened.enter_async_context(
                    aiosqlite.connect(
                        path,
                        isolation_level=None,
                        timeout=LOCK_WAIT_SECONDS,
                        cached_statements=STATEMENTS,
                    )
                )
                await connection.executescript(f"{durable.PRAGMAS}; {pragmas}")
                connections.append(connection)
            database = cls(path, connections, on_damage)
            for batches in (database._writes, *database._reads.values()):
                opened.push_async_callback(batches.finish)
            if not read_only:
                await opened.enter_async_context(database._scrubbing())
            yield database

    @property
    def waiting(self) -> int:
        return self._writes.waiting + sum(reads.waiting for reads in self._reads.values())

    async def write(self, guild: int, now: int, job: TxJob[T]) -> T:
        return await self._writes.submit(guild, now, job)

    async def read(self, guild: int, now: int, job: TxJob[T]) -> T:
        free = (reads for reader, reads in self._reads.items() if reader not in self._reading)
        reads = next(free, None) or min(self._reads.values(), key=lambda busy: busy.waiting)
        return await reads.submit(guild, now, job)

    async def _commit(self, batch: list[Queued]) -> list[object]:
        if self._is_damaged:
            raise StorageUnavailable("the database is damaged")
        return await self._on_thread(self._writer, partial(_commit, batch))

    async def _look(self, reader: aiosqlite.Connection, batch: list[Queued]) -> list[object]:
        self._reading.add(reader)
        try:
            return await self._on_thread(reader, partial(_snapshot, batch))
        finally:
            self._reading.remove(reader)

    async def _on_thread(
        self, connection: aiosqlite.Connection, work: Callable[[sqlite3.Connection], T]
    ) -> T:
        """Run all of `work` on the connection's thread, as a handover costs more than a query."""
        try:
            return cast(T, await cast(Any, connection)._execute(lambda: work(connection._conn)))
        except sqlite3.Error as error:
            if _code(error) == sqlite3.SQLITE_CORRUPT:
                self._is_damaged = True
                if self._on_damage:
                    self._on_damage(sqlite_file.Damaged(self._path, str(error)))
            if _is_outage(error):
                raise StorageUnavailable(str(error)) from error
            raise

    @asynccontextmanager
    async def _scrubbing(self) -> AsyncIterator[None]:
        """Empty the write-ahead log soon after each erasure.

        SQLite zeroes a deleted row, but only in a new copy of its page. The older copies stay in
        the file and in the log until a checkpoint overwrites the one and truncates the other.
        """

        def scrub_soon() -> None:
            self._must_scrub = True

        def scrub(connection: sqlite3.Connection) -> None:
            self._must_scrub = not _empty_log(connection)

        async def keep_scrubbing() -> None:
            while not self._is_damaged:
                if self._must_scrub:
                    with suppress(StorageUnavailable):
                        await self._on_thread(self._writer, scrub)
                await asyncio.sleep(SCRUB_EVERY_SECONDS)

        await self._writer.create_function("scrub_soon", 0, scrub_soon)
        await self._writer.executescript(_WATCH_ERASURES)
        # A crash may have come between an erasure and its scrub.
        self._must_scrub = sqlite_file.has_log(self._path)
        task = asyncio.create_task(keep_scrubbing())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])


class _Tx(Tx):
    def __init__(self, connection: sqlite3.Connection, guild: int, now: int) -> None:
        super().__init__(guild, now)
        self._connection = connection

    async def _fetch(self, sql: str, values: Sequence[Value]) -> list[Row]:
        return self._connection.execute(_dialect(sql), values).fetchall()

    async def _change(self, sql: str, values: Sequence[Value]) -> int:
        return self._connection.execute(_dialect(sql), values).rowcount

    async def _repeat(self, sql: str, rows: Sequence[Sequence[Value]]) -> None:
        self._connection.executemany(_dialect(sql), rows)

    def finish(self, job: TxJob[T]) -> T:
        """Run a job to its end. Nothing here ever suspends, so it needs no event loop."""
        steps = job(self)
        try:
            steps.send(None)
        except StopIteration as stop:
            return cast(T, stop.value)
        steps.close()
        raise RuntimeError("a transaction awaited something other than its database")


@lru_cache(maxsize=STATEMENTS)
def _dialect(sql: str) -> str:
    return re.sub(r"\$(\d+)", r"?\1", sql)


def _empty_log(connection: sqlite3.Connection) -> bool:
    """Return False if a reader, such as a backup, still needs the log. Writes wait meanwhile."""
    connection.execute(f"PRAGMA busy_timeout = {SCRUB_WAIT_MILLISECONDS}")
    try:
        ((blocked, _, _),) = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        connection.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1_000}")
    return not blocked


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_outage(error: Exception) -> bool:
    return _code(error) in _OUTAGES


def _commit(batch: list[Queued], connection: sqlite3.Connection) -> list[object]:
    try:
        connection.execute("BEGIN IMMEDIATE")
        outcomes = [_outcome(write, connection) for write in batch]
        connection.commit()
    finally:
        connection.rollback()
    return outcomes


def _outcome(write: Queued, connection: sqlite3.Connection) -> object:
    """Return the job's result or exception. One that raises is undone, and the others stand."""
    connection.execute("SAVEPOINT job")
    try:
        outcome = _Tx(connection, write.guild, write.now).finish(write.job)
    except Exception as error:
        if _is_outage(error) or not connection.in_transaction:
            raise
        connection.execute("ROLLBACK TO job")
        outcome = error
    connection.execute("RELEASE job")
    return outcome


def _snapshot(batch: list[Queued], connection: sqlite3.Connection) -> list[object]:
    try:
        connection.execute("BEGIN")
        return [_finding(read, connection) for read in batch]
    finally:
        connection.rollback()


def _finding(read: Queued, connection: sqlite3.Connection) -> object:
    try:
        return _Tx(connection, read.guild, read.now).finish(read.job)
    except Exception as error:
        if _is_outage(error):
            raise
        return error
