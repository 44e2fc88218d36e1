"""Checking a SQLite file before anything is written to it, and bringing it up to date."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hunch.database import migrations
from hunch.database.base import Row, UnusableDatabase
from hunch.database.sqlite import durable

APPLICATION_ID = int.from_bytes(b"Hnch")
OLDEST_SQLITE = (3, 37)  # STRICT tables
PARTS = ("", "-wal", "-shm", "-journal")
"""What SQLite adds to a database's name for each file that may be part of it."""

_IDENTITY = """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version"""


class Damaged(UnusableDatabase):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"The database {path} is damaged ({cause}). Restore a backup.")
        self.cause = cause


def prepare(path: Path) -> None:
    """Leave a current, writable database at `path`, or raise with the file untouched."""
    require_recent_sqlite()
    scripts = migrations.scripts("sqlite")
    try:
        version = inspect(path) if path.exists() else 0
        _require_writable(path)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript(f"{durable.PRAGMAS}; PRAGMA journal_mode = WAL")
            for number, script in enumerate(scripts[version:], version + 1):
                connection.executescript(
                    f"BEGIN IMMEDIATE; {script}\n; PRAGMA application_id = {APPLICATION_ID};"
                    f" PRAGMA user_version = {number}; COMMIT"
                )
    except (sqlite3.Error, OSError) as error:
        raise unwritable(path, error) from error


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UnusableDatabase(
            f"Hunch needs SQLite 3.37 or later, and this Python has {sqlite3.sqlite_version}."
        )


def require_current(path: Path) -> None:
    require_present(path)
    migrations.require_current(path, inspect(path), len(migrations.scripts("sqlite")))


def require_present(path: Path) -> None:
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises in a folder that is closed.
        raise UnusableDatabase(
            f"There is no database at {path}. Start the bot once, or set HUNCH_DATABASE."
        )


def refuse_folder(path: Path) -> None:
    if os.path.isdir(path):  # noqa: PTH112 - as above.
        raise UnusableDatabase(f"The database {path} is a folder; name a file, such as hunch.db.")


def inspect(path: Path, *, thorough: bool = False) -> int:
    """The schema version of an existing file, once it is known to be whole and Hunch's.

    A `thorough` look also compares every index with its table.
    """
    found, check = version(path), "integrity_check" if thorough else "quick_check"
    if (health := _ask(path, f"PRAGMA {check}(1)")[0]) != "ok":
        raise Damaged(path, health.splitlines()[-1])
    return found


def version(path: Path) -> int:
    """The schema version of an existing file of Hunch's, without reading all of it."""
    require_recent_sqlite()
    refuse_folder(path)
    owner, found, tables = _ask(path, _IDENTITY)
    if owner != APPLICATION_ID and (tables or found):
        raise UnusableDatabase(f"The database {path} belongs to another program, not to Hunch.")
    migrations.require_known(path, found, len(migrations.scripts("sqlite")))
    return int(found)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that changes nothing and leaves no file behind."""
    # A read-only connection would leave a new, empty log; any other would fold in an old one.
    mode = "ro" if any(beside(path, log).exists() for log in ("-wal", "-journal")) else "rw"
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as reader:
        reader.executescript(f"{durable.PRAGMAS}; PRAGMA query_only = ON; PRAGMA user_version")
        yield reader


def beside(path: Path, suffix: str) -> Path:
    """As SQLite names its own files: after the database itself, not after a link to it."""
    return Path(f"{path.resolve()}{suffix}")


def unwritable(path: Path, error: Exception) -> UnusableDatabase:
    cause = getattr(error, "strerror", None) or error
    return UnusableDatabase(f"Cannot write the database {path}: {cause}.")


def _ask(path: Path, query: str) -> Row:
    try:
        with reading(path) as reader:
            (row,) = reader.execute(query)
            return tuple(row)
    except (sqlite3.OperationalError, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UnusableDatabase(f"Cannot open the database {path}: {cause}.") from error
    except sqlite3.DatabaseError as error:
        raise Damaged(path, str(error)) from error


def _require_writable(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # Open games' seeds are in this file, so it is private from its first byte.
        path.touch(mode=0o600)
    # The write-ahead log is a second file, so the folder must be writable too.
    for needed in (path, path.parent):
        if not os.access(needed, os.W_OK):
            raise UnusableDatabase(f"Cannot write the database {path}: {needed} is read-only.")
