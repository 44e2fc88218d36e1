"""Make a consistent, checked copy of a SQLite database while it is being written to."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import durable
from hunch.database.sqlite import file as sqlite_file

DRAFT = ".partial"
PAGES_PER_STEP = 1_024
SPARE_BYTES = 20_000_000
"""A copy leaves this much of its disk free, since the bot may be writing to the same one."""

Checkpoint = Callable[[], None]
"""A checkpoint is called between the steps of a copy, and may raise to abandon it."""


class CopyFailed(UnusableDatabase):
    def __init__(self, name: Path, cause: object) -> None:
        super().__init__(f"Cannot write {name}: {getattr(cause, 'strerror', None) or cause}.")


@contextmanager
def drafted(source: Path, name: Path, checkpoint: Checkpoint = lambda: None) -> Iterator[Path]:
    """Make a checked copy under a temporary name beside `name`, as `draft_for` does."""
    if sqlite_file.version(source) == 0:
        raise UnusableDatabase(f"The database {source} is empty, so there is nothing to copy.")
    with draft_for(name) as draft:
        try:
            _copy(source, draft, checkpoint)
        except sqlite3.DatabaseError:
            sqlite_file.inspect(source)  # Blame the original, if it is at fault.
            raise
        _verify(source, draft, name)
        checkpoint()
        yield draft


@contextmanager
def draft_for(name: Path) -> Iterator[Path]:
    """Make an empty, private file beside `name`. It is removed unless the block moves it."""
    try:
        durable.make_folder(name.parent)
        # mkstemp lets only the owner read it.
        descriptor, made = tempfile.mkstemp(DRAFT, f"{name.name}.", name.parent)
        os.close(descriptor)
        try:
            yield Path(made)
        finally:
            for suffix in sqlite_file.PARTS:
                Path(made + suffix).unlink(missing_ok=True)
    except (sqlite3.Error, OSError) as error:
        raise CopyFailed(name, error) from error


def require_room(draft: Path, size: int) -> None:
    if (free := shutil.disk_usage(draft.parent).free) < size + SPARE_BYTES:
        needed = megabytes(size + SPARE_BYTES)
        raise OSError(f"it needs {needed} free, and the disk has {megabytes(free)}")


def _copy(source: Path, draft: Path, checkpoint: Checkpoint) -> None:
    with sqlite_file.reading(source) as reader, closing(sqlite3.connect(draft)) as writer:
        # Without one snapshot for all the steps, each commit would send the copy back to page 1.
        reader.execute("BEGIN")
        ((size,),) = reader.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        require_room(draft, size)
        writer.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        reader.backup(writer, pages=PAGES_PER_STEP, progress=lambda *_: checkpoint())
    with closing(sqlite3.connect(draft)) as writer:
        # With no write-ahead log, the copy can be read even from a read-only folder.
        writer.execute("PRAGMA journal_mode = DELETE")


def _verify(source: Path, draft: Path, name: Path) -> None:
    try:
        sqlite_file.inspect(draft, thorough=True)
    except UnusableDatabase:
        sqlite_file.inspect(source, thorough=True)  # Blame the original, if it is at fault.
        raise CopyFailed(name, "the copy did not read back whole") from None


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"
