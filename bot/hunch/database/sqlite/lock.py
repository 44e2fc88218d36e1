"""One process to a SQLite file. The system holds the lock, so none outlives its process."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import file as sqlite_file

WAIT_SECONDS = 0.25
"""Long enough that the glance of `is_held` never turns a starting bot away."""


@contextmanager
def held(path: Path) -> Iterator[None]:
    """Raises `UnusableDatabase` if another process serves the file, by whatever name."""
    sqlite_file.refuse_folder(path)
    lock = FileLock(_lock_file(path), mode=0o600)
    try:
        path.resolve().parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=WAIT_SECONDS)
    except Timeout:
        raise UnusableDatabase(
            f"The database {path} is in use by another Hunch process. Stop that one first."
        ) from None
    except OSError as error:
        raise sqlite_file.unwritable(path, error) from error
    try:
        yield
    finally:
        lock.release()


def is_held(path: Path) -> bool:
    """Creates nothing. Raises `OSError` if the lock is another user's."""
    if not _lock_file(path).exists():
        return False
    try:
        with FileLock(_lock_file(path), timeout=0, mode=0o600):
            return False
    except Timeout:
        return True


def _lock_file(path: Path) -> Path:
    return sqlite_file.beside(path, "-lock")
