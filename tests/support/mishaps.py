"""What can happen to a SQLite file."""

import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

from tests.support.databases import sql


def files(folder):
    """Everything below a folder, but for what SQLite shares between its readers."""
    found = (path for path in folder.rglob("*") if not path.name.endswith("-shm"))
    return {path: path.is_file() and path.read_bytes() for path in found}


def crash_after(path, statement):
    """Leave the statement committed, but only to the write-ahead log."""
    log = path.with_name(f"{path.name}-wal")
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        before = path.read_bytes()
        connection.execute(statement)
        logged = log.read_bytes()
    path.write_bytes(before)
    log.write_bytes(logged)


def spoil_an_index(path):
    """Damage that only a full integrity check finds."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(
            """PRAGMA writable_schema = ON;
               UPDATE sqlite_schema SET sql = replace(sql, 'player_id', 'mode')
               WHERE name = 'game_by_player'"""
        )
    assert sql(path, "PRAGMA quick_check") == [("ok",)]


def zero_a_page(path, name):
    """Wipe the first page of a table or an index."""
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_schema WHERE name = ?", name)
    ((size,),) = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


def leave_free(monkeypatch, size):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=size))
