"""Copy a SQLite database into a PostgreSQL one, in a single transaction."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from graphlib import TopologicalSorter
from pathlib import Path

import asyncpg

from hunch.database.address import PostgresUrl
from hunch.database.base import Row, UnusableDatabase
from hunch.database.postgres.connecting import connect
from hunch.database.postgres.connection import storable

ROWS_AT_ONCE = 5_000


@dataclass(slots=True)
class Digest:
    """A checksum that is equal for the same rows, in any order."""

    rows: int = 0
    hashes: int = 0

    def add(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self.rows += 1
            self.hashes += int.from_bytes(hashlib.sha256(repr(row).encode()).digest())


def row_count(source: Path) -> int:
    with closing(sqlite3.connect(source)) as file:
        return sum(file.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in _tables(file))


async def copy(
    source: Path, target: PostgresUrl, advance: Callable[[int], None], *, replace: bool = False
) -> dict[str, int]:
    """Copy every table, and return their row counts.

    `advance` is called for each row twice: when it is written, and when it is read back. Both
    databases must be current, and nothing may be writing to the source. The target may already hold
    servers only if `replace` is set.
    """
    server = await connect(target)
    try:
        with closing(sqlite3.connect(source)) as file:
            tables = _tables(file)
            async with server.transaction():
                await server.execute(f"LOCK {', '.join(tables)} NOWAIT")
                if not replace and await server.fetchval("SELECT count(*) FROM guild"):
                    raise UnusableDatabase(f"The database {target} already has Hunch's data.")
                # The file already holds what the triggers would write.
                for table in tables:
                    await server.execute(f"ALTER TABLE {table} DISABLE TRIGGER USER")
                await server.execute(f"TRUNCATE {', '.join(tables)}")
                counts = {t: await _copy_table(file, server, t, advance) for t in tables}
                await server.execute(f"ANALYZE {', '.join(tables)}")
                return counts
    except asyncpg.LockNotAvailableError:
        raise UnusableDatabase(f"The database {target} is in use. Stop the bot first.") from None
    except (OSError, sqlite3.Error, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise UnusableDatabase(f"The copy to {target} failed: {error}.") from error
    finally:
        await server.close()


async def _copy_table(
    file: sqlite3.Connection,
    server: "asyncpg.Connection[asyncpg.Record]",
    table: str,
    advance: Callable[[int], None],
) -> int:
    cursor = file.execute(f"SELECT * FROM {table}")
    columns, written, found = [name for name, *_ in cursor.description], Digest(), Digest()
    for rows in _chunks(cursor):
        await server.copy_records_to_table(table, records=rows, columns=columns)
        written.add(rows)
        advance(len(rows))
    await server.execute(f"ALTER TABLE {table} ENABLE TRIGGER USER")
    stored = await server.cursor(f"SELECT {', '.join(columns)} FROM {table}")
    while records := await stored.fetch(ROWS_AT_ONCE):
        found.add(map(tuple, records))
        advance(len(records))
    if found != written:
        raise UnusableDatabase(f"The table {table} differs after the copy, so none of it was kept.")
    return found.rows


def _chunks(cursor: sqlite3.Cursor) -> Iterator[list[Row]]:
    while rows := cursor.fetchmany(ROWS_AT_ONCE):
        yield [storable(row) for row in rows]


def _tables(file: sqlite3.Connection) -> list[str]:
    """List the tables, each after those that it refers to."""
    names = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    parents = 'SELECT "table" FROM pragma_foreign_key_list(?)'
    graph = {
        table: [parent for (parent,) in file.execute(parents, (table,))]
        for (table,) in file.execute(names).fetchall()
    }
    return list(TopologicalSorter(graph).static_order())
