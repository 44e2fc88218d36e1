"""Check a SQLite file before anything is written to it, and bring it up to date."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hunch.database import migrations
from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import durable

APPLICATION_ID = int.from_bytes(b"Hnch")
OLDEST_SQLITE = (3, 37)  # STRICT tables need this version.
PARTS = ("", "-wal", "-shm", "-journal")
"""SQLite adds these suffixes to a database's name for the files that make it up."""

_IDENTITY = """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version"""


class Damaged(UnusableDatabase):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"The database {path} is damaged ({cause}). If its rows can still be read,"
            f" `hunch restore {path}` rebuilds it. Restore a backup if not."
        )
        self.cause = cause


def prepare(path: Path) -> None:
    """Create or upgrade the database. If that fails, raise and leave the file untouched."""
    require_recent_sqlite()
    try:
        version = inspect(path, thorough=True)
        _require_writable(path)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript(f"{durable.PRAGMAS}; PRAGMA journal_mode = WAL")
            migrate(connection, version, len(migrations.scripts("sqlite")))
    except (sqlite3.Error, OSError) as error:
        raise unwritable(path, error) from error


def migrate(connection: sqlite3.Connection, start: int, end: int) -> None:
    """Take the schema from version `start` to `end`, in one transaction for each step."""
    for number, script in enumerate(migrations.scripts("sqlite")[start:end], start + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {script}\n; PRAGMA application_id = {APPLICATION_ID};"
            f" PRAGMA user_version = {number}; COMMIT"
        )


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
    """Read every page of an existing file, and return its schema version. Raises `Damaged`.

    A `thorough` check also compares every index with its table.
    """
    if found := version(path):
        with _asking(path) as reader:
            ((health,),) = reader.execute(f"PRAGMA {'integrity' if thorough else 'quick'}_check(1)")
        if health != "ok":
            raise Damaged(path, health.splitlines()[-1])
    return found


def version(path: Path) -> int:
    """Return the schema version of a file of Hunch's, or 0 if it is empty or missing."""
    require_recent_sqlite()
    refuse_folder(path)
    if not path.exists() or path.stat().st_size <= 1:
        return 0  # If SQLite opened it, it would delete the log, which may be all that is left.
    with _asking(path) as reader:
        ((owner, found, tables),) = reader.execute(_IDENTITY)
    if owner != APPLICATION_ID and (tables or found):
        raise UnusableDatabase(f"The database {path} belongs to another program, not to Hunch.")
    migrations.require_known(path, found, len(migrations.scripts("sqlite")))
    return int(found)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a connection that changes nothing and leaves no file behind."""
    # A read-only connection would leave a new, empty log; any other would fold in an old one.
    mode = "ro" if any(beside(path, log).exists() for log in ("-wal", "-journal")) else "rw"
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as reader:
        reader.executescript(f"{durable.PRAGMAS}; PRAGMA query_only = ON; PRAGMA user_version")
        yield reader


def has_log(path: Path) -> bool:
    """Return whether the database has a write-ahead log with commits in it."""
    log = beside(path, "-wal")
    return log.exists() and log.stat().st_size > 0


def beside(path: Path, suffix: str) -> Path:
    """Name a companion file as SQLite does: after the database itself, not a link to it."""
    return Path(f"{path.resolve()}{suffix}")


def unwritable(path: Path, error: Exception) -> UnusableDatabase:
    cause = getattr(error, "strerror", None) or error
    return UnusableDatabase(f"Cannot write the database {path}: {cause}.")


@contextmanager
def _asking(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with reading(path) as reader:
            yield reader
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
