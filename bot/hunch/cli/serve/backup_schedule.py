"""Backups on a schedule, for as long as the bot runs."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from hunch.database.base import UnusableDatabase
from hunch.database.sqlite.backups import Backups, Occasion

log = logging.getLogger(__name__)

LOOK_SECONDS = 60
RETRY_AFTER = timedelta(minutes=5)
STOP_SECONDS = 1
NO_SCHEDULE = "HUNCH_BACKUP_HOURS is for SQLite. Unset it, and schedule pg_dump for PostgreSQL."


class _Stopped(Exception):
    pass


class BackupSchedule:
    """The folder is its only memory, so a restart neither skips a backup nor adds one."""

    def __init__(self, backups: Backups, hours: float, keep: int) -> None:
        self._backups, self._every, self._keep = backups, timedelta(hours=hours), keep
        self._failed_at: datetime | None = None
        self._stop = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        # A daemon, since SQLite cannot always be interrupted while it checks a copy.
        thread = threading.Thread(target=self._keep_looking, name="backups", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stop.set()
            thread.join(STOP_SECONDS)

    def back_up_if_due(self, now: datetime) -> None:
        """Never raises."""
        try:
            if self._is_due(now):
                saved = self._backups.make_scheduled(now, self._keep, self._checkpoint)
                log.info("Saved the backup %s", saved)
        except _Stopped:
            pass
        except Exception as error:
            self._failed_at = now
            log.error(
                "The scheduled backup failed, and is tried again in %d minutes. %s",
                *(RETRY_AFTER.seconds // 60, error),
                exc_info=not isinstance(error, UnusableDatabase | OSError),
            )

    def _is_due(self, now: datetime) -> bool:
        # A time in the future, from a clock that was wrong, must not put backups off until then.
        if self._failed_at and self._failed_at <= now < self._failed_at + RETRY_AFTER:
            return False
        made = (backup.made for backup in self._backups.found(Occasion.SCHEDULED))
        return not any(time <= now < time + self._every for time in made)

    def _keep_looking(self) -> None:
        while not self._stop.is_set():
            self.back_up_if_due(datetime.now(UTC))
            self._stop.wait(LOOK_SECONDS)

    def _checkpoint(self) -> None:
        if self._stop.is_set():
            raise _Stopped
