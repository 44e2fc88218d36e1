"""Run jobs on PostgreSQL. An advisory lock serializes each server's writes across processes."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Self, TypeAlias, TypeVar

import asyncpg

from hunch.database import batches
from hunch.database.address import PostgresUrl
from hunch.database.base import Busy, Row, StorageUnavailable, Tx, TxJob, Unconfirmed, Value
from hunch.database.batches import Batches, Queued
from hunch.database.postgres import connecting
from hunch.database.postgres import schema as postgres_schema
from hunch.database.postgres.options import ConnectionOptions

if TYPE_CHECKING:
    Pool: TypeAlias = asyncpg.Pool[asyncpg.Record]
    Connection: TypeAlias = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]

T = TypeVar("T")

WRITERS = 6
READERS = 4
MAX_BATCH = 50
"""Past 64 savepoints in a transaction, every other session's snapshots slow down."""
BATCH_SECONDS = 0.25
"""A batch commits after this long, since players' clocks run while their answers wait for it."""
DEADLOCK_TRIES = 3
WAIT_SECONDS = 10
SILENCE_SECONDS = 60

_SESSION = (
    f"SET lock_timeout = '{WAIT_SECONDS}s'; SET jit = off;"
    # Without this, a frozen process or a machine that lost power would keep its servers locked.
    f" SET idle_in_transaction_session_timeout = '{SILENCE_SECONDS}s'"
)
"""These are sent as statements, because a pooler refuses or drops them as startup parameters."""
_OUTAGES = ("08", "25006", "25P03", "28", "3D", "40", "53", "55P03", "57", "58")
"""These SQLSTATE prefixes mean that the database is at fault, and not the job."""


class PostgresDatabase:
    def __init__(self, writers: "Pool", readers: "Pool") -> None:
        self._writers, self._readers = writers, readers
        self._writes = Batches(self._commit, MAX_BATCH, queue_of=lambda guild: guild)
        self._reading = 0

    @classmethod
    @asynccontextmanager
    async def opened(cls, url: PostgresUrl, *, read_only: bool = False) -> AsyncIterator[Self]:
        await postgres_schema.prepare(url, read_only=read_only)
        async with cls.as_it_is(url) as database:
            yield database

    @classmethod
    @asynccontextmanager
    async def as_it_is(cls, url: PostgresUrl) -> AsyncIterator[Self]:
        """Open the database without checking or upgrading its format."""
        options = connecting.options_of(url)
        async with _pool(options, WRITERS) as writers, _pool(options, READERS) as readers:
            database = cls(writers, readers)
            try:
                yield database
            finally:
                await database._writes.finish()

    @property
    def waiting(self) -> int:
        return self._writes.waiting + self._reading

    async def write(self, guild: int, now: int, job: TxJob[T]) -> T:
        return await self._writes.submit(guild, now, job)

    async def read(self, guild: int, now: int, job: TxJob[T]) -> T:
        if self._reading >= batches.MAX_WAITING:
            raise Busy
        self._reading += 1
        try:
            with _outages():
                begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
                async with _transaction(self._readers, begin) as connection:
                    return await job(_Tx(connection, guild, now))
        finally:
            self._reading -= 1

    async def _commit(self, batch: list[Queued]) -> list[object]:
        """Commit one server's batch, and retry if it deadlocks with the crediting of downtime."""
        with _outages():
            for _ in range(DEADLOCK_TRIES - 1):
                try:
                    return await self._try_commit(batch)
                except asyncpg.DeadlockDetectedError:
                    continue
            return await self._try_commit(batch)

    async def _try_commit(self, batch: list[Queued]) -> list[object]:
        outcomes: list[object] = []
        begin = (
            "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL synchronous_commit = on;"
            f" SELECT pg_advisory_xact_lock({batch[0].guild:d}); SAVEPOINT job"
        )
        async with _transaction(self._writers, begin) as connection:
            ends = time.perf_counter() + BATCH_SECONDS
            for index, write in enumerate(batch):
                now = write.now + write.seconds_waited
                if index:
                    if time.perf_counter() >= ends:
                        break
                    await connection.execute("RELEASE job; SAVEPOINT job")
                try:
                    outcomes.append(await write.job(_Tx(connection, write.guild, now)))
                except Exception as error:
                    if _is_outage(error):
                        raise
                    await connection.execute("ROLLBACK TO job")
                    outcomes.append(error)
            try:
                await connection.execute("COMMIT")
            except Exception as error:
                raise Unconfirmed(str(error)) from error
        return outcomes


class _Tx(Tx):
    def __init__(self, connection: "Connection", guild: int, now: int) -> None:
        super().__init__(guild, now)
        self._connection = connection

    async def _fetch(self, sql: str, values: Sequence[Value]) -> list[Row]:
        return [tuple(row) for row in await self._connection.fetch(sql, *storable(values))]

    async def _change(self, sql: str, values: Sequence[Value]) -> int:
        status = await self._connection.execute(sql, *storable(values))  # Such as "UPDATE 1".
        return int(status.rpartition(" ")[2])

    async def _repeat(self, sql: str, rows: Sequence[Sequence[Value]]) -> None:
        await self._connection.executemany(sql, map(storable, rows))


def storable(values: Sequence[Value]) -> Row:
    """Replace null characters, which PostgreSQL's text cannot hold."""
    return tuple(v.replace("\0", "\ufffd") if isinstance(v, str) else v for v in values)


def _pool(options: ConnectionOptions, size: int) -> "Pool":
    async def connect(*_: object, **arguments: object) -> "connecting.Connection":
        return await connecting.session(options, _SESSION, **arguments)

    return asyncpg.create_pool(
        connect=connect,
        min_size=0,
        max_size=size,
        reset=partial(asyncio.sleep, 0),  # No job changes its session, so spare the round trip.
        command_timeout=SILENCE_SECONDS,
        statement_cache_size=512,
        server_settings={"application_name": options.application},
    )


@asynccontextmanager
async def _transaction(pool: "Pool", begin: str) -> AsyncIterator["Connection"]:
    async with pool.acquire(timeout=WAIT_SECONDS) as connection:
        try:
            await connection.execute(begin)
            yield connection
        finally:
            await _roll_back(connection)


async def _roll_back(connection: "Connection") -> None:
    """Undo whatever was not committed. A connection that is lost has done so by itself."""
    try:
        if connection.is_in_transaction():
            await connection.execute("ROLLBACK", timeout=WAIT_SECONDS)
    except Exception as error:
        if not _is_outage(error):
            raise


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if _is_outage(error):
            raise StorageUnavailable(str(error) or "PostgreSQL did not answer") from error
        raise


def _is_outage(error: Exception) -> bool:
    if isinstance(error, asyncpg.InterfaceError):  # A bad argument raises this too.
        return not isinstance(error, ValueError) and "connection" in str(error)
    lost = isinstance(error, OSError | asyncpg.InternalClientError)
    return lost or (getattr(error, "sqlstate", None) or "").startswith(_OUTAGES)
