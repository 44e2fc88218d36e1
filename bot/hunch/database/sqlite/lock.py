"""Allow only one process to serve a SQLite file. The lock ends when its process does."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import file as sqlite_file

WAIT_SECONDS = 0.25
"""A starting bot waits this long for the lock, because `is_held` takes it for a moment."""


@contextmanager
def held(path: Path) -> Iterator[None]:
    """Hold the lock, or raise `UnusableDatabase` if another process serves the same file."""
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
    """Test the lock without creating a file. Raises `OSError` if it is another user's."""
    if not _lock_file(path).exists():
        return False
    try:
        with FileLock(_lock_file(path), timeout=0, mode=0o600):
            return False
    except Timeout:
        return True


def _lock_file(path: Path) -> Path:
    return sqlite_file.beside(path, "-lock")
