"""Checking the whole of a large SQLite file, while the bot is already answering."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import file as sqlite_file

log = logging.getLogger(__name__)

STOP_SECONDS = 1


@contextmanager
def running(path: Path, stop_the_bot: Callable[[], object]) -> Iterator[None]:
    """Raises `Damaged` at the block's end, if that is why the bot was stopped."""
    ended = threading.Event()
    found: list[sqlite_file.Damaged] = []

    def check() -> None:
        try:
            sqlite_file.check(path, given_up=ended.is_set)
        except sqlite_file.Damaged as damage:
            found.append(damage)
            with suppress(OSError):
                sqlite_file.suspect(path)
            if not ended.is_set():
                stop_the_bot()
        except UnusableDatabase as error:
            if not ended.is_set():
                log.warning("The database's pages were not checked. %s", error)
        else:
            log.info("Checked the database's pages")

    # A daemon, since SQLite cannot always be interrupted while it checks.
    thread = threading.Thread(target=check, name="file check", daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join(STOP_SECONDS)
    if found:
        raise found[0]
