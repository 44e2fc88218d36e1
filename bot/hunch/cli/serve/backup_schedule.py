"""Makes backups and deletes expired copies, on a thread, for as long as the bot runs."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from hunch.database.base import UnusableDatabase
from hunch.database.sqlite.backups import Backups, Occasion
from hunch.database.sqlite.connection import OnDamage
from hunch.database.sqlite.file import Damaged
from hunch.settings import COPY_DAYS

log = logging.getLogger(__name__)

LOOK_SECONDS = 60
RETRY_AFTER = timedelta(minutes=5)
CLEAN_EVERY = timedelta(hours=1)
STOP_SECONDS = 1


class _Stopped(Exception):
    pass


class BackupSchedule:
    """Tells what is due from the folder, so a restart neither skips a backup nor adds one."""

    def __init__(
        self, backups: Backups, hours: float | None, keep: int, on_damage: OnDamage | None = None
    ) -> None:
        self._backups, self._keep, self._on_damage = backups, keep, on_damage
        self._every = timedelta(hours=hours) if hours else None
        self._cleaned_at: datetime | None = None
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
        """Make a backup if one is due. A failure is logged, and never raised."""
        try:
            if self._is_due(now):
                saved = self._backups.make_scheduled(now, self._keep, self._checkpoint)
                log.info("Saved the backup %s", saved)
        except _Stopped:
            pass
        except Exception as error:
            self._failed_at = now
            if isinstance(error, Damaged) and self._on_damage:
                self._on_damage(error)
                return
            log.error(
                "The scheduled backup failed, and is tried again in %d minutes. %s",
                *(RETRY_AFTER.seconds // 60, error),
                exc_info=not isinstance(error, UnusableDatabase | OSError),
            )

    def clean_if_due(self, now: datetime) -> None:
        """Delete the copies whose time is up. A failure is logged, and never raised."""
        if self._cleaned_at and self._cleaned_at <= now < self._cleaned_at + CLEAN_EVERY:
            return
        self._cleaned_at = now
        try:
            for name in self._backups.remove_expired(now, timedelta(days=COPY_DAYS)):
                log.info("Deleted the expired copy %s", name)
        except (UnusableDatabase, OSError) as error:
            log.warning("An expired copy could not be deleted. %s", error)

    def _is_due(self, now: datetime) -> bool:
        if self._every is None:
            return False
        # A time in the future, from a clock that was wrong, must not put backups off until then.
        if self._failed_at and self._failed_at <= now < self._failed_at + RETRY_AFTER:
            return False
        return not any(
            backup.made <= now < backup.made + self._every and self._backups.is_own(backup)
            for backup in self._backups.found(Occasion.SCHEDULED)
        )

    def _keep_looking(self) -> None:
        while not self._stop.is_set():
            self.back_up_if_due(datetime.now(UTC))
            self.clean_if_due(datetime.now(UTC))
            self._stop.wait(LOOK_SECONDS)

    def _checkpoint(self) -> None:
        if self._stop.is_set():
            raise _Stopped
