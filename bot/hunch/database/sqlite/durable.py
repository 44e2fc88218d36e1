"""Private files that appear whole or not at all, and are still there after a power cut."""

import errno
import os
import sys
from pathlib import Path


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
        os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    if sys.platform == "win32":  # It cannot open a folder.
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # As some network shares answer.
            raise
    finally:
        os.close(descriptor)
