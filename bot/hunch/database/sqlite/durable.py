"""Write private files that appear whole or not at all, and that survive a power cut."""

import errno
import os
import sys
from pathlib import Path

PRAGMAS = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
"""Readers need these too, since the last connection to close folds the log into the database."""


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        sync_folder(folder.parent)


def publish(draft: Path, name: Path) -> None:
    """Give a finished file its name. Raises `FileExistsError` rather than replace one."""
    sync_file(draft)
    try:
        os.link(draft, name)  # Unlike a rename, this refuses a name that is taken.
    except OSError:
        if os.path.lexists(name):
            raise FileExistsError(errno.EEXIST, "it exists already") from None
        draft.rename(name)  # FAT and many network shares have no links.
    draft.unlink(missing_ok=True)
    sync_folder(name.parent)


def sync_file(path: Path) -> None:
    with path.open("r+b") as file:
        _sync(file.fileno())


def sync_folder(folder: Path) -> None:
    if sys.platform == "win32":  # Windows cannot open a folder.
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        _sync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Some network shares lack the call.
            raise
    finally:
        os.close(descriptor)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # On macOS, fsync leaves data in the drive's cache.
        import fcntl

        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
        except OSError as error:
            if error.errno == errno.EIO:  # Other errors mean that the call is missing.
                raise
    os.fsync(descriptor)
