"""A SQLite database, and the disk that it is on."""

import os
import shutil
import sqlite3
import stat
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from hunch.cli.checks import backups, ledger
from hunch.cli.checks.finding import Finding, Verdict, format_finding
from hunch.cli.checks.places import nearest_existing, why_unwritable
from hunch.settings import Settings
from hunch.store import migrations, sqlite_file, sqlite_lock, sqlite_swap
from hunch.store.backups import Backups
from hunch.store.database import UnusableDatabase
from hunch.store.sqlite_copy import megabytes

LEAST_FREE_BYTES = 100_000_000


def check(path: Path, settings: Settings, *, with_ledger: bool) -> Iterator[Finding]:
    try:
        yield from _contents(path, with_ledger=with_ledger)
        running = sqlite_lock.is_held(path)
        yield Finding(
            Verdict.OK,
            "In use",
            "A bot is running on it." if running else "No bot is running on it.",
        )
        yield _access(path)
        yield _space(path)
        folder = Backups(path, settings.backup_folder)
        yield backups.check(folder, settings.backup_hours, datetime.now(UTC), running=running)
    except OSError as error:
        cause = f"Cannot look at {error.filename or path}: {error.strerror}."
        yield Finding(Verdict.PROBLEM, "Access", f"{cause} Run this as the bot's user.")


def _contents(path: Path, *, with_ledger: bool) -> Iterator[Finding]:
    current = len(migrations.scripts("sqlite"))
    try:
        sqlite_file.require_recent_sqlite()
        sqlite_swap.require_finished(path)
        version = sqlite_file.inspect(path, thorough=True) if path.exists() else 0
    except UnusableDatabase as error:
        yield Finding(Verdict.PROBLEM, "Database", str(error))
        return
    yield format_finding(path, version, current)
    if version:
        whole = f"SQLite {sqlite3.sqlite_version} found no damage in {megabytes(_size(path))}."
        yield Finding(Verdict.OK, "Integrity", whole)
    if with_ledger and version < current:
        yield ledger.skipped()
    elif with_ledger:
        # Or the audit, as the last to close the file, would fold in the log that a crash left.
        with sqlite_file.reading(path):
            yield ledger.check(path)


def _access(path: Path) -> Finding:
    if fault := why_unwritable(path.resolve().parent):
        return Finding(Verdict.PROBLEM, "Access", f"{fault} Change that, or set HUNCH_DATABASE.")
    if not path.is_file():
        return Finding(Verdict.OK, "Access", "Its folder can be written.")
    if not os.access(path, os.W_OK):
        return Finding(
            Verdict.PROBLEM, "Access", f"{path} is read-only. Let the bot's user write it."
        )
    if os.name == "posix" and path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
        exposed = f"Other users may open it, and it holds open games' seeds. Run: chmod 600 {path}"
        return Finding(Verdict.PROBLEM, "Access", exposed)
    private = ", by its owner alone" if os.name == "posix" else ""
    return Finding(Verdict.OK, "Access", f"It can be written{private}.")


def _space(path: Path) -> Finding:
    free = shutil.disk_usage(nearest_existing(path)).free
    if free < (wanted := LEAST_FREE_BYTES + _size(path)):
        short = f"Only {megabytes(free)} is free. Clear the disk to {megabytes(wanted)}."
        return Finding(Verdict.PROBLEM, "Disk", short)
    return Finding(Verdict.OK, "Disk", f"{free / 1e9:,.1f} GB is free.")


def _size(path: Path) -> int:
    parts = (path, sqlite_file.beside(path, "-wal"))
    return sum(part.stat().st_size for part in parts if part.is_file())
