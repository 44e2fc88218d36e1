"""Checking a SQLite file before anything is written to it, and bringing it up to date."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hunch.database import migrations
from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import durable

APPLICATION_ID = int.from_bytes(b"Hnch")
OLDEST_SQLITE = (3, 37)  # STRICT tables
PARTS = ("", "-wal", "-shm", "-journal")
"""What SQLite adds to a database's name for each file that may be part of it."""
MOST_CHECKED_AT_START = 4_000_000
"""Bytes. The whole of a larger file is checked while the bot runs."""

_STEPS_BETWEEN_LOOKS = 1_000_000
_IDENTITY = """SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version"""
_KEYS = """SELECT t.name, (SELECT group_concat(name) FROM (
               SELECT name FROM pragma_table_info(t.name) WHERE pk ORDER BY pk))
           FROM sqlite_schema AS t WHERE type = 'table'"""


class Damaged(UnusableDatabase):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"The database {path} is damaged ({cause}). Restore a backup.")
        self.cause = cause


def prepare(path: Path) -> None:
    """Leave a current, writable database at `path`, or raise with the file untouched."""
    require_recent_sqlite()
    scripts = migrations.scripts("sqlite")
    try:
        version = glance(path) if path.exists() else 0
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


def glance(path: Path) -> int:
    """As `inspect`, in a time that does not grow with the file.

    Of a large one it reads the header, the schema, and both ends of every table.
    """
    found, note = version(path), _suspicion(path)
    if not is_large(path) or note.exists():
        inspect(path)
        note.unlink(missing_ok=True)
        return found
    with _asking(path) as reader:
        for table, keys in reader.execute(_KEYS).fetchall():
            for way in ("ASC", "DESC"):
                order = ", ".join(f"{key} {way}" for key in (keys or "rowid").split(","))
                reader.execute(f'SELECT * FROM "{table}" ORDER BY {order} LIMIT 1').fetchall()
    return found


def is_large(path: Path) -> bool:
    return path.stat().st_size > MOST_CHECKED_AT_START


def suspect(path: Path) -> None:
    """Have every start check the whole file first, until one finds it sound."""
    _suspicion(path).touch(mode=0o600)


def _suspicion(path: Path) -> Path:
    return beside(path, "-suspect")


def inspect(path: Path, *, thorough: bool = False) -> int:
    """The schema version of an existing file, once it is known to be whole and Hunch's.

    A `thorough` look also compares every index with its table.
    """
    found = version(path)
    check(path, thorough=thorough)
    return found


def check(
    path: Path, *, thorough: bool = False, given_up: Callable[[], bool] | None = None
) -> None:
    """Read every page. Raises `Damaged`, or a plain `UnusableDatabase` if it was `given_up`."""
    with _asking(path) as reader:
        reader.set_progress_handler(given_up, _STEPS_BETWEEN_LOOKS)
        ((health,),) = reader.execute(f"PRAGMA {'integrity' if thorough else 'quick'}_check(1)")
    if health != "ok":
        raise Damaged(path, health.splitlines()[-1])


def version(path: Path) -> int:
    """The schema version of an existing file of Hunch's, without reading all of it."""
    require_recent_sqlite()
    refuse_folder(path)
    with _asking(path) as reader:
        ((owner, found, tables),) = reader.execute(_IDENTITY)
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
