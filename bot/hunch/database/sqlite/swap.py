"""Putting another file in a database's place, and keeping the old one.

A database is up to four files, which cannot all move at once. So they move into a folder whose
presence keeps the bot from starting, and the last step gives that folder its lasting name.
"""

import itertools
from datetime import UTC, datetime
from pathlib import Path

from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import durable
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite.backups import STAMP


def replace(path: Path, new: Path, now: datetime) -> list[Path]:
    """Returns the folders that hold what was there. The caller holds the database's lock."""
    path, aside, kept = path.resolve(), _aside(path), []
    durable.sync_file(new)
    if path.exists() and (aside / path.name).exists():  # An earlier try lacked only its last step.
        kept += _close(path, now)
    durable.make_folder(aside)
    try:
        for part in (sqlite_file.beside(path, suffix) for suffix in sqlite_file.PARTS):
            if part.exists():
                part.rename(aside / part.name)
    except OSError:
        if not any(aside.iterdir()):  # Nothing has moved, so the old database is still good.
            aside.rmdir()
        raise
    # The old write-ahead log must be gone for certain before the new file can meet it.
    durable.sync_folder(aside)
    durable.sync_folder(path.parent)
    new.rename(path)
    durable.sync_folder(path.parent)
    return kept + _close(path, now)


def require_finished(path: Path) -> None:
    if _aside(path).exists():
        raise UnusableDatabase(
            f"A restore of the database {path} was cut short. Run `hunch restore` again."
        )


def _close(path: Path, now: datetime) -> list[Path]:
    aside, start = _aside(path), f"-replaced-{now.astimezone(UTC):{STAMP}}"
    if any(aside.iterdir()):
        endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        names = (sqlite_file.beside(path, start + ending) for ending in endings)
        kept = [aside.rename(next(name for name in names if not name.exists()))]
    else:
        aside.rmdir()
        kept = []
    durable.sync_folder(path.parent)
    return kept


def _aside(path: Path) -> Path:
    return sqlite_file.beside(path, "-restoring")
