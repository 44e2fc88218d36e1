"""A database's folder of backups. A name says whose a backup is, why it was made, and when."""

import filecmp
import itertools
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from hunch.database.sqlite import copy as sqlite_copy
from hunch.database.sqlite import durable
from hunch.database.sqlite.copy import Checkpoint

STAMP = "%Y%m%dT%H%M%SZ"


class Occasion(StrEnum):
    MANUAL = "manual"
    SCHEDULED = "scheduled"
    UPGRADE = "upgrade"


@dataclass(frozen=True, slots=True, order=True)
class Backup:
    made: datetime
    path: Path


class Backups:
    """Whatever makes a backup raises `UnusableDatabase` if it cannot."""

    def __init__(self, database: Path, folder: Path | None = None) -> None:
        self.database = database
        self.folder = folder or database.resolve().parent / "backups"
        self._stem = database.resolve().stem

    def found(self, *occasions: Occasion) -> list[Backup]:
        """Oldest first, by the time in the name: copying a folder changes its files' own times."""
        shape = rf"{re.escape(self._stem)}-(?:{'|'.join(occasions)})-(\d{{8}}T\d{{6}}Z)(-\d+)?\.db"
        found = []
        for path in self._files():
            if named := re.fullmatch(shape, path.name):
                with suppress(ValueError):  # No such date, so not a name that was given here.
                    found.append(Backup(datetime.fromisoformat(named[1]), path))
        return sorted(found)

    def make(self, now: datetime) -> Path:
        name = self._free_name(Occasion.MANUAL, now)
        sqlite_copy.save(self.database, name)
        return name

    def make_scheduled(self, now: datetime, keep: int, checkpoint: Checkpoint) -> Path:
        """Older ones go only once the new one is safe."""
        self._clear_drafts(Occasion.SCHEDULED)
        name, earlier = self._free_name(Occasion.SCHEDULED, now), self.found(Occasion.SCHEDULED)
        sqlite_copy.save(self.database, name, checkpoint)
        for surplus in earlier[::-1][keep - 1 :]:
            surplus.path.unlink(missing_ok=True)
        return name

    def make_before_upgrade(self, now: datetime) -> Path:
        """An upgrade that keeps failing changes nothing, so all its tries share one backup."""
        self._clear_drafts(Occasion.UPGRADE)
        name = self._free_name(Occasion.UPGRADE, now)
        with sqlite_copy.drafted(self.database, name) as draft:
            for earlier in self.found(Occasion.UPGRADE):
                if filecmp.cmp(earlier.path, draft, shallow=False):
                    return earlier.path
            durable.publish(draft, name)
        return name

    def _free_name(self, occasion: Occasion, now: datetime) -> Path:
        start = f"{self._stem}-{occasion}-{now.astimezone(UTC):{STAMP}}"
        endings = itertools.chain([".db"], (f"-{number}.db" for number in itertools.count(2)))
        taken = {path.name for path in self._files()}
        return self.folder / next(start + end for end in endings if start + end not in taken)

    def _clear_drafts(self, occasion: Occasion) -> None:
        """What a killed process left. Only the holder of the database's lock makes these."""
        for path in self._files():
            if path.name.startswith(f"{self._stem}-{occasion}-") and sqlite_copy.DRAFT in path.name:
                with suppress(OSError):
                    path.unlink()

    def _files(self) -> list[Path]:
        try:
            return list(self.folder.iterdir())
        except OSError:  # Writing there will say what is wrong.
            return []
