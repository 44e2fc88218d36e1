"""Open the database at an address, with the engine that the address calls for."""

import importlib.util
import logging
import re
import ssl
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from hunch.database import migrations
from hunch.database.address import Address, PostgresUrl
from hunch.database.base import Database, UnusableDatabase
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite import lock as sqlite_lock
from hunch.database.sqlite import swap as sqlite_swap
from hunch.database.sqlite.backups import Backups, Occasion
from hunch.database.sqlite.connection import OnDamage, SqliteDatabase
from hunch.database.sqlite.copy import CopyFailed

log = logging.getLogger(__name__)

_NOT_YET = ("08", "53", "57")
"""These SQLSTATE prefixes mean a lost connection, or a full, starting or stopping server."""
_POOLER_REFUSALS = re.compile(
    "unsupported startup parameter|no such (database|user)|authentication failed"
)
"""PgBouncer gives these lasting errors the same SQLSTATE as a server that is down."""


def opened(
    address: Address,
    *,
    read_only: bool = False,
    backup_folder: Path | None = None,
    afresh: bool = False,
    on_damage: OnDamage | None = None,
) -> AbstractAsyncContextManager[Database]:
    """Open the database, creating or upgrading it unless `read_only`. Raises `UnusableDatabase`.

    One that is empty although it has backups was lost, and is created anew only if `afresh`.
    """
    if isinstance(address, Path):
        if read_only:
            sqlite_swap.require_finished(address)
            return SqliteDatabase.opened(address, read_only=True)
        return _sqlite(Backups(address, backup_folder), afresh, on_damage)
    require_asyncpg()
    return _postgres(address, backup_folder, read_only, afresh)


def backups_of(address: Address, folder: Path) -> Backups:
    if isinstance(address, Path):
        return Backups(address, folder)
    require_asyncpg()
    from hunch.database.postgres.backups import PostgresBackups

    return PostgresBackups(address, folder)


def require_not_lost(address: Address, backups: Backups) -> None:
    """Refuse an empty or missing database if there is a sign that it once held data."""
    if found := backups.found(Occasion.MANUAL, Occasion.SCHEDULED, Occasion.UPGRADE):
        newest = found[-1].path
        sign = f"it has backups. To get its data back, run `hunch restore {newest}`"
    elif isinstance(address, Path) and sqlite_file.has_log(address):
        sign = f"its log {address.name}-wal is still there. Put the file back, or restore a backup"
    else:
        return
    raise UnusableDatabase(
        f"The database {address} is missing or empty, but {sign}."
        " To start with no data on purpose, run `hunch run --start-afresh` once."
    )


def require_asyncpg() -> None:
    if importlib.util.find_spec("asyncpg") is None:
        raise UnusableDatabase('PostgreSQL is an extra: in a clone, run pip install ".[postgres]"')


def is_unreachable(address: Address, error: UnusableDatabase) -> bool:
    """Return whether simply trying again may work, as when the server is still starting."""
    cause = error.__cause__
    if isinstance(cause, ssl.SSLCertVerificationError) or _POOLER_REFUSALS.search(str(cause)):
        return False
    state = getattr(cause, "sqlstate", None) or ""
    return not isinstance(address, Path) and (
        isinstance(cause, OSError) or state.startswith(_NOT_YET)
    )


@asynccontextmanager
async def _sqlite(
    backups: Backups, afresh: bool, on_damage: OnDamage | None
) -> AsyncIterator[Database]:
    path = backups.database
    with sqlite_lock.held(path):
        sqlite_swap.require_finished(path)
        version = sqlite_file.version(path)
        _require_as_expected(path, version, backups, afresh)
        if afresh:  # SQLite must not apply an old log to a new file.
            sqlite_swap.replace(path, None, datetime.now(UTC))
        _back_up_if_outdated(backups, version)
        log.info("Checking and opening the database %s", path)
        async with SqliteDatabase.opened(path, on_damage=on_damage) as database:
            yield database


@asynccontextmanager
async def _postgres(
    url: PostgresUrl, backup_folder: Path | None, read_only: bool, afresh: bool
) -> AsyncIterator[Database]:
    from hunch.database.postgres import connecting, schema
    from hunch.database.postgres.connection import PostgresDatabase

    if backup_folder is not None:
        async with connecting.connected(url) as server:
            version = await schema.inspect(server, url)
        _require_as_expected(url, version, backups_of(url, backup_folder), afresh)
    async with PostgresDatabase.opened(url, read_only=read_only) as database:
        yield database


def _require_as_expected(address: Address, version: int, backups: Backups, afresh: bool) -> None:
    # If the flag were ignored, it could stay in a start script and hide the next loss.
    if afresh and version:
        raise UnusableDatabase(f"The database {address} is not empty, so leave out --start-afresh.")
    if not afresh and not version:
        require_not_lost(address, backups)


def _back_up_if_outdated(backups: Backups, version: int) -> None:
    if 0 < version < len(migrations.scripts("sqlite")):
        try:
            saved = backups.make_before_upgrade(datetime.now(UTC))
        except CopyFailed as error:
            raise UnusableDatabase(
                f"The database needs an upgrade, which waits for a backup. {error}"
                " Put that right, or set HUNCH_BACKUP_FOLDER."
            ) from error
        log.info("Upgrading the database from format %d, with a backup in %s", version, saved)
