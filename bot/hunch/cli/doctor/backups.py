"""Checks that there is a recent, sound backup, and room for the next."""

import shutil
from datetime import datetime, timedelta

from hunch.cli.data.folders import nearest_existing, why_unwritable
from hunch.cli.doctor.finding import Finding, Severity
from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite.backups import Backups, Occasion
from hunch.database.sqlite.copy import SPARE_BYTES, megabytes

STALE_AFTER = timedelta(days=7)
_HOW = "Run `hunch backup`, or set HUNCH_BACKUP_HOURS=24."


def check(backups: Backups, hours: float | None, now: datetime, *, running: bool) -> Finding:
    if fault := why_unwritable(backups.folder) or _why_no_room(backups):
        return Finding(
            Severity.PROBLEM, "Backups", f"{fault} Change that, or set HUNCH_BACKUP_FOLDER."
        )
    found = backups.found(*Occasion)
    if not found:
        text, age = f"There are none in {backups.folder}.", timedelta.max
    else:
        newest, age = found[-1].path, now - found[-1].made
        try:
            sqlite_file.inspect(newest)
        except UnusableDatabase:
            broken = f"The newest, {newest}, cannot be restored. Run `hunch backup`."
            return Finding(Severity.PROBLEM, "Backups", broken)
        text = f"{len(found):,} in {backups.folder}. The newest is whole, and {_spelled(age)} old."
    scheduled = backups.found(Occasion.SCHEDULED)
    if others := sum(not backups.is_own(backup) for backup in scheduled):
        text += f" Scheduled ones that are not of this database, and are never deleted: {others:,}."
    if hours is None:
        stale = age > STALE_AFTER
        return Finding(
            Severity.NOTE if stale else Severity.OK, "Backups", f"{text} {_HOW}" if stale else text
        )
    if age <= 2 * timedelta(hours=hours):
        return Finding(Severity.OK, "Backups", text)
    if running and found:  # A running bot may still be making its first backup.
        return Finding(Severity.PROBLEM, "Backups", f"{text} One is overdue; see the bot's log.")
    return Finding(Severity.NOTE, "Backups", f"{text} The bot makes one when it starts.")


def _why_no_room(backups: Backups) -> str | None:
    size = backups.database.stat().st_size if backups.database.is_file() else 0
    if (free := shutil.disk_usage(nearest_existing(backups.folder)).free) < size + SPARE_BYTES:
        return f"The {megabytes(free)} free in {backups.folder} is too little for a backup."
    return None


def _spelled(age: timedelta) -> str:
    for unit, length in (("days", timedelta(days=1)), ("hours", timedelta(hours=1))):
        if age >= 2 * length:
            return f"{age // length:,} {unit}"
    return f"{max(0, age // timedelta(minutes=1))} min"
