"""Opening the database at an address, on whichever engine that is."""

import importlib.util
import logging
import re
import ssl
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from hunch.database import migrations
from hunch.database.address import Address
from hunch.database.base import Database, UnusableDatabase
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite import lock as sqlite_lock
from hunch.database.sqlite import swap as sqlite_swap
from hunch.database.sqlite.backups import Backups
from hunch.database.sqlite.connection import SqliteDatabase
from hunch.database.sqlite.copy import CopyFailed

log = logging.getLogger(__name__)

_NOT_YET = ("08", "53", "57")
"""SQLSTATE prefixes: the connection was lost, or the server is full, starting or stopping."""
_POOLER_REFUSALS = re.compile(
    "unsupported startup parameter|no such (database|user)|authentication failed"
)
"""PgBouncer gives these the same SQLSTATE as a server that is down."""


def opened(
    address: Address, *, read_only: bool = False, backup_folder: Path | None = None
) -> AbstractAsyncContextManager[Database]:
    """Creates or migrates the database, unless it is `read_only`. Raises `UnusableDatabase`."""
    if isinstance(address, Path):
        if read_only:
            sqlite_swap.require_finished(address)
            return SqliteDatabase.opened(address, read_only=True)
        return _served(address, backup_folder)
    require_asyncpg()
    from hunch.database.postgres.connection import PostgresDatabase

    return PostgresDatabase.opened(address, read_only=read_only)


def require_asyncpg() -> None:
    if importlib.util.find_spec("asyncpg") is None:
        raise UnusableDatabase('PostgreSQL is an extra: in a clone, run pip install ".[postgres]"')


def is_unreachable(address: Address, error: UnusableDatabase) -> bool:
    """Whether a later try may work with nothing changed, as when the server is still starting."""
    cause = error.__cause__
    if isinstance(cause, ssl.SSLCertVerificationError) or _POOLER_REFUSALS.search(str(cause)):
        return False
    state = getattr(cause, "sqlstate", None) or ""
    return not isinstance(address, Path) and (
        isinstance(cause, OSError) or state.startswith(_NOT_YET)
    )


@asynccontextmanager
async def _served(path: Path, backup_folder: Path | None) -> AsyncIterator[Database]:
    with sqlite_lock.held(path):
        sqlite_swap.require_finished(path)
        _back_up_if_outdated(Backups(path, backup_folder))
        async with SqliteDatabase.opened(path) as database:
            yield database


def _back_up_if_outdated(backups: Backups) -> None:
    version = sqlite_file.version(backups.database) if backups.database.exists() else 0
    if 0 < version < len(migrations.scripts("sqlite")):
        try:
            saved = backups.make_before_upgrade(datetime.now(UTC))
        except CopyFailed as error:
            raise UnusableDatabase(
                f"The database needs an upgrade, which waits for a backup. {error}"
                " Put that right, or set HUNCH_BACKUP_FOLDER."
            ) from error
        log.info("Upgrading the database from format %d, with a backup in %s", version, saved)
