"""Put another file in a database's place, and keep the old one.

A database is up to four files, which cannot all move at once. So they move into a folder whose
presence keeps the bot from starting, and the last step gives that folder its final name.
"""

import itertools
import re
import shutil
from datetime import UTC, datetime
from pathlib import Path

from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import durable
from hunch.database.sqlite import file as sqlite_file

STAMP = "%Y%m%dT%H%M%SZ"


def replace(path: Path, new: Path | None, now: datetime) -> list[Path]:
    """Put `new`, or nothing, at `path`, and return the folders that hold what was there.

    The caller holds the database's lock.
    """
    path, aside, kept = path.resolve(), _aside(path), []
    if new:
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
    # The old log's removal must be on disk first, or SQLite could apply it to the new file.
    durable.sync_folder(aside)
    durable.sync_folder(path.parent)
    if new:
        new.rename(path)
    durable.sync_folder(path.parent)
    return kept + _close(path, now)


def undo_unfinished(path: Path) -> None:
    """Put back the old database, if a restore was cut short before the new one was in place."""
    path, aside = path.resolve(), _aside(path)
    if (aside / path.name).exists() and not path.exists():
        for suffix in reversed(sqlite_file.PARTS):  # The file itself goes last, after its log.
            if (part := aside / f"{path.name}{suffix}").exists():
                part.rename(path.with_name(part.name))


def remove_replaced(path: Path, before: datetime) -> list[Path]:
    """Delete the databases that were replaced before that time, and return their folders."""
    path = path.resolve()
    shape = rf"{re.escape(path.name)}-replaced-(\d{{8}}T\d{{6}}Z)(-\d+)?"
    expired = [
        folder
        for folder in path.parent.iterdir()
        if (named := re.fullmatch(shape, folder.name)) and named[1] < f"{before:{STAMP}}"
    ]
    for folder in expired:
        shutil.rmtree(folder)
    return expired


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
