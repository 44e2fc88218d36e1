"""Checking a SQLite file before anything is written to it, and bringing it up to date."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from hunch.store import migrations
from hunch.store.database import UnusableDatabase

APPLICATION_ID = int.from_bytes(b"Hnch")
OLDEST_SQLITE = (3, 37)  # STRICT tables


def prepare(path: Path) -> None:
    """Leave a current, writable database at `path`, or raise with the file untouched."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UnusableDatabase(
            f"Hunch needs SQLite 3.37 or later, and this Python has {sqlite3.sqlite_version}."
        )
    scripts = migrations.scripts("sqlite")
    try:
        version = inspect(path) if path.exists() else 0
        _require_writable(path)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
            for number, script in enumerate(scripts[version:], version + 1):
                connection.executescript(
                    f"BEGIN IMMEDIATE; {script}\n; PRAGMA application_id = {APPLICATION_ID};"
                    f" PRAGMA user_version = {number}; COMMIT"
                )
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UnusableDatabase(f"Cannot write the database {path}: {cause}.") from error


def require_current(path: Path) -> None:
    if not path.exists():
        raise UnusableDatabase(f"There is no database at {path}. Set HUNCH_DATABASE.")
    migrations.require_current(path, inspect(path), len(migrations.scripts("sqlite")))


def inspect(path: Path) -> int:
    """The schema version of an existing file, once it is known to be whole and Hunch's."""
    if path.is_dir():
        raise UnusableDatabase(f"The database {path} is a folder; name a file, such as hunch.db.")
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as reader:
            ((owner,),) = reader.execute("PRAGMA application_id")
            ((version,),) = reader.execute("PRAGMA user_version")
            ((tables,),) = reader.execute("SELECT count(*) FROM sqlite_schema")
            ((health,),) = reader.execute("PRAGMA quick_check(1)")
    except sqlite3.OperationalError as error:
        raise UnusableDatabase(f"Cannot open the database {path}: {error}.") from error
    except sqlite3.DatabaseError as error:
        raise _damaged(path, str(error)) from error
    if owner != APPLICATION_ID and (tables or version):
        raise UnusableDatabase(f"The database {path} belongs to another program, not to Hunch.")
    migrations.require_known(path, version, len(migrations.scripts("sqlite")))
    if health != "ok":
        raise _damaged(path, health.splitlines()[-1])
    return int(version)


def _damaged(path: Path, cause: str) -> UnusableDatabase:
    return UnusableDatabase(f"The database {path} is damaged ({cause}). Restore a backup.")


def _require_writable(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # Open games' seeds are in this file, so it is private from its first byte.
        path.touch(mode=0o600)
    # The write-ahead log is a second file, so the folder must be writable too.
    for needed in (path, path.parent):
        if not os.access(needed, os.W_OK):
            raise UnusableDatabase(f"Cannot write the database {path}: {needed} is read-only.")
