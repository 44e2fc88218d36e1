"""Checks a SQLite database, and the disk that it is on."""

import os
import shutil
import sqlite3
import stat
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from hunch.cli.data.folders import nearest_existing, why_unwritable
from hunch.cli.doctor import backups, finding
from hunch.cli.doctor.finding import Finding, Severity, format_finding
from hunch.database import migrations, opening
from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite import lock as sqlite_lock
from hunch.database.sqlite import swap as sqlite_swap
from hunch.database.sqlite.backups import Backups
from hunch.database.sqlite.copy import megabytes
from hunch.settings import Settings

MIN_FREE_BYTES = 100_000_000


def check(path: Path, settings: Settings, *, with_ledger: bool) -> Iterator[Finding]:
    try:
        folder = Backups(path, settings.backups)
        yield from _contents(path, folder, with_ledger=with_ledger)
        running = sqlite_lock.is_held(path)
        yield Finding(
            Severity.OK,
            "In use",
            "A bot is running on it." if running else "No bot is running on it.",
        )
        yield _access(path)
        yield _space(path)
        yield backups.check(folder, settings.backup_hours, datetime.now(UTC), running=running)
    except OSError as error:
        cause = f"Cannot look at {error.filename or path}: {error.strerror}."
        yield Finding(Severity.PROBLEM, "Access", f"{cause} Run this as the bot's user.")


def _contents(path: Path, folder: Backups, *, with_ledger: bool) -> Iterator[Finding]:
    current = len(migrations.scripts("sqlite"))
    try:
        sqlite_file.require_recent_sqlite()
        sqlite_swap.require_finished(path)
        if (version := sqlite_file.inspect(path, thorough=True)) == 0:
            opening.require_not_lost(path, folder)
    except UnusableDatabase as error:
        yield Finding(Severity.PROBLEM, "Database", str(error))
        return
    yield format_finding(path, version, current)
    if version:
        whole = f"SQLite {sqlite3.sqlite_version} found no damage in {megabytes(_size(path))}."
        yield Finding(Severity.OK, "Integrity", whole)
    if with_ledger and version < current:
        yield finding.skipped()
    elif with_ledger:
        # Hold the file open. If the audit closed it last, that would fold in a crash's log.
        with sqlite_file.reading(path):
            yield finding.check(path)


def _access(path: Path) -> Finding:
    if fault := why_unwritable(path.resolve().parent):
        return Finding(Severity.PROBLEM, "Access", f"{fault} Change that, or set HUNCH_DATABASE.")
    if not path.is_file():
        return Finding(Severity.OK, "Access", "Its folder can be written.")
    if not os.access(path, os.W_OK):
        return Finding(
            Severity.PROBLEM, "Access", f"{path} is read-only. Let the bot's user write it."
        )
    if os.name == "posix" and path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
        exposed = f"Other users may open it, and it holds open games' seeds. Run: chmod 600 {path}"
        return Finding(Severity.PROBLEM, "Access", exposed)
    private = ", by its owner alone" if os.name == "posix" else ""
    return Finding(Severity.OK, "Access", f"It can be written{private}.")


def _space(path: Path) -> Finding:
    free = shutil.disk_usage(nearest_existing(path.resolve().parent)).free
    if free < (wanted := MIN_FREE_BYTES + _size(path)):
        short = f"Only {megabytes(free)} is free. Clear the disk to {megabytes(wanted)}."
        return Finding(Severity.PROBLEM, "Disk", short)
    return Finding(Severity.OK, "Disk", f"{free / 1e9:,.1f} GB is free.")


def _size(path: Path) -> int:
    parts = (path, sqlite_file.beside(path, "-wal"))
    return sum(part.stat().st_size for part in parts if part.is_file())
