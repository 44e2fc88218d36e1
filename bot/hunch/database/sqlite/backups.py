"""A database's folder of backups. On either engine, a backup is one SQLite file.

Its name says why and when it was made. The id inside it says whose it is, so a database never
deletes the backups of another that has, or once had, the same name.
"""

import filecmp
import itertools
import os
import re
import sqlite3
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from hunch.database.sqlite import copy as sqlite_copy
from hunch.database.sqlite import durable
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite import swap as sqlite_swap
from hunch.database.sqlite.copy import Checkpoint, CopyFailed
from hunch.database.sqlite.swap import STAMP

DRAFT_LIFE = timedelta(days=1)

# An old file with no id gets the one that its upgrade would give it.
DATABASE_ID = """SELECT coalesce(
    (SELECT value FROM meta WHERE key = 'database id'),
    (SELECT at || '-' || (guild_id % 1000) FROM transfer
     WHERE id = 1 ORDER BY at, guild_id LIMIT 1),
    'no transfers')"""


class Occasion(StrEnum):
    MANUAL = "manual"
    SCHEDULED = "scheduled"
    UPGRADE = "upgrade"
    REPLACED = "replaced"
    """This names the backup of what a PostgreSQL database held before a restore."""


@dataclass(frozen=True, slots=True, order=True)
class Backup:
    made: datetime
    path: Path


class Backups:
    """The backups of a SQLite file. Whatever makes one raises `UnusableDatabase` if it cannot."""

    def __init__(self, database: Path, folder: Path | None = None) -> None:
        self.database = database
        self.folder = folder or database.resolve().parent / "backups"
        self._stem = database.resolve().stem
        self._id: str | None = None

    def drafted(self, name: Path, checkpoint: Checkpoint) -> AbstractContextManager[Path]:
        """Make a checked copy of the database under a temporary name beside `name`."""
        return sqlite_copy.drafted(self.database, name, checkpoint)

    def read_id(self) -> str | None:
        return _id_of(self.database)

    def found(self, *occasions: Occasion) -> list[Backup]:
        """List the backups with this database's name, oldest first by the time in the name."""
        shape = rf"{re.escape(self._stem)}-(?:{'|'.join(occasions)})-(\d{{8}}T\d{{6}}Z)(-\d+)?\.db"
        found = []
        for path in _files(self.folder):
            if named := re.fullmatch(shape, path.name):
                with suppress(ValueError):  # The date is invalid, so Hunch did not name this file.
                    found.append(Backup(datetime.fromisoformat(named[1]), path))
        return sorted(found)

    def is_own(self, backup: Backup) -> bool:
        """Return whether the backup is of this database, and not of another with the same name."""
        self._id = self._id or self.read_id()
        return self._id is not None and _id_of(backup.path) == self._id

    def save(self, name: Path, checkpoint: Checkpoint = lambda: None) -> Path:
        """Write a backup at `name`. If that fails, no partial file is left."""
        if os.path.lexists(name):
            raise CopyFailed(name, "it exists already, and a backup never overwrites")
        with self.drafted(name, checkpoint) as draft:
            durable.publish(draft, name)
        return name

    def make(self, now: datetime, occasion: Occasion = Occasion.MANUAL) -> Path:
        return self.save(self._free_name(occasion, now))

    def make_scheduled(self, now: datetime, keep: int, checkpoint: Checkpoint) -> Path:
        """Make a backup and then, once it is safe, delete the oldest beyond `keep`."""
        self._clear_drafts(Occasion.SCHEDULED)
        earlier = list(filter(self.is_own, self.found(Occasion.SCHEDULED)))
        name = self.save(self._free_name(Occasion.SCHEDULED, now), checkpoint)
        for surplus in earlier[::-1][keep - 1 :]:
            surplus.path.unlink(missing_ok=True)
        return name

    def make_before_upgrade(self, now: datetime) -> Path:
        """Make a backup, unless an earlier try at the upgrade has left an identical one."""
        self._clear_drafts(Occasion.UPGRADE)
        name = self._free_name(Occasion.UPGRADE, now)
        with self.drafted(name, lambda: None) as draft:
            for earlier in self.found(Occasion.UPGRADE):
                if filecmp.cmp(earlier.path, draft, shallow=False):
                    return earlier.path
            durable.publish(draft, name)
        return name

    def remove_expired(self, now: datetime, life: timedelta) -> list[str]:
        """Delete old drafts, and the old copies of upgrades and restores. Return their names."""
        copies = self.found(Occasion.UPGRADE, Occasion.REPLACED)
        expired = [copy.path for copy in copies if copy.made < now - life]
        draft = rf"{re.escape(self._stem)}.*\.\w{{8}}{re.escape(sqlite_copy.DRAFT)}(-\w+)?"
        for path in {*_files(self.folder), *_files(self.database.resolve().parent)}:
            with suppress(FileNotFoundError):  # A draft may have just been finished.
                abandoned = (now - DRAFT_LIFE).timestamp()
                if re.fullmatch(draft, path.name) and path.stat().st_mtime < abandoned:
                    expired.append(path)
        for path in expired:
            path.unlink(missing_ok=True)
        return list(map(str, expired + sqlite_swap.remove_replaced(self.database, now - life)))

    def _free_name(self, occasion: Occasion, now: datetime) -> Path:
        start = f"{self._stem}-{occasion}-{now.astimezone(UTC):{STAMP}}"
        endings = itertools.chain([".db"], (f"-{number}.db" for number in itertools.count(2)))
        taken = {path.name for path in _files(self.folder)}
        return self.folder / next(start + end for end in endings if start + end not in taken)

    def _clear_drafts(self, occasion: Occasion) -> None:
        """Delete what a killed process left. Only the running bot makes these backups."""
        for path in _files(self.folder):
            if path.name.startswith(f"{self._stem}-{occasion}-") and sqlite_copy.DRAFT in path.name:
                with suppress(OSError):
                    path.unlink()


def _id_of(path: Path) -> str | None:
    """Return the id of the database in a file, or None if that cannot be read."""
    try:
        with sqlite_file.reading(path) as reader:
            ((found,),) = reader.execute(DATABASE_ID)
    except sqlite3.Error:
        return None
    return str(found)


def _files(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:  # The next write to the folder reports the error.
        return []
