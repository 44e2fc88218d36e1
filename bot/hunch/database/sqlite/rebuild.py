"""Build a new SQLite file row by row, from a damaged one or from another engine."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hunch.database.sqlite import copy as sqlite_copy
from hunch.database.sqlite import file as sqlite_file


@contextmanager
def filling(draft: Path, version: int) -> Iterator[sqlite3.Connection]:
    """Give an empty file that version's tables, for the block to fill while no trigger runs."""
    with closing(sqlite3.connect(draft, isolation_level=None)) as writer:
        writer.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")
        sqlite_file.migrate(writer, 0, version)
        writer.execute("BEGIN")
        found = writer.execute("SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'")
        triggers = found.fetchall()
        for name, _ in triggers:
            writer.execute(f"DROP TRIGGER {name}")
        for table in tables(writer):
            writer.execute(f"DELETE FROM {table}")  # A migration may have added rows.
        yield writer
        for _, statement in triggers:
            writer.execute(statement)
        writer.execute("COMMIT")


def tables(connection: sqlite3.Connection) -> dict[str, list[str]]:
    """Return each table's name, with the names of its columns."""
    found: dict[str, list[str]] = {}
    for table, column in connection.execute(
        """SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
           WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'"""
    ):
        found.setdefault(table, []).append(column)
    return found


def insert_into(table: str, columns: list[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


def salvage(source: Path, draft: Path, only: Collection[str] | None = None) -> list[str]:
    """Copy every row that can be read into `draft`, and return the tables that lost some.

    No index of `source` is used. Raises `UnusableDatabase` if not even its schema can be read.
    """
    version, incomplete = sqlite_file.version(source), []
    if only is None:
        sqlite_copy.require_room(draft, source.stat().st_size)
    with sqlite_file.reading(source) as reader, filling(draft, version) as writer:
        for table, columns in tables(writer).items():
            if only is None or table in only:
                try:
                    query = f"SELECT {', '.join(columns)} FROM {table} {_no_index(writer, table)}"
                    writer.executemany(insert_into(table, columns), reader.execute(query))
                except sqlite3.DatabaseError as error:
                    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                    if code == sqlite3.SQLITE_FULL or not writer.in_transaction:
                        raise
                    incomplete.append(table)
    return incomplete


def _no_index(connection: sqlite3.Connection, table: str) -> str:
    """Return the clause that reads the table itself. `NOT INDEXED` works only with a rowid."""
    key = connection.execute(
        """SELECT i.name FROM pragma_table_list(?1) AS t, pragma_index_list(?1) AS i
           WHERE t.wr AND i.origin = 'pk'""",
        (table,),
    ).fetchone()
    return f"INDEXED BY {key[0]}" if key else "NOT INDEXED"
