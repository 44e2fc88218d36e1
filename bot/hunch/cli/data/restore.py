"""`hunch restore`."""

import asyncio
import time
from datetime import UTC, datetime
from pathlib import Path

import click

from hunch import settings
from hunch.cli.data import audit, folders
from hunch.database.base import NO_GUILD, StorageUnavailable, UnusableDatabase
from hunch.database.sqlite import copy as sqlite_copy
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite import lock as sqlite_lock
from hunch.database.sqlite import swap as sqlite_swap
from hunch.database.sqlite.connection import SqliteDatabase
from hunch.database.sqlite.copy import CopyFailed
from hunch.services.core import command_sync
from hunch.services.economy import audit as auditing
from hunch.services.upkeep import after_restore
from hunch.services.upkeep.after_restore import Stopped
from hunch.settings import BadSettings

PG_RESTORE = "pg_restore --single-transaction --no-owner --dbname=URL hunch.dump"


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--keep-games",
    is_flag=True,
    help="Leave open games open. Fair only if the bot has not run since the backup.",
)
def restore(file: Path, *, keep_games: bool) -> None:
    """Put a backup in the database's place, and keep the old one.

    Stop the bot first. Games that are open in the backup are stopped and their stakes refunded,
    since their numbers may have been revealed after it was made.
    """
    if not isinstance(database := settings.load().database, Path):
        raise BadSettings(
            f"The database is on PostgreSQL, so restore into an empty one with `{PG_RESTORE}`."
        )
    if file.resolve() == database.resolve():
        raise click.UsageError(f"{file} is the database itself. Name a backup.")
    folders.refuse_root(database, "Restore as that user, not as root.")
    try:
        with sqlite_lock.held(database), sqlite_copy.drafted(file, database.resolve()) as draft:
            click.echo(f"{file} is Hunch's, and whole.")
            stopped = asyncio.run(_make_ready(draft, keep_games=keep_games))
            kept = sqlite_swap.replace(database, draft, datetime.now(UTC))
    except sqlite_file.Damaged as error:
        raise UnusableDatabase(f"{file} is damaged ({error.cause}). Try another backup.") from None
    except (CopyFailed, StorageUnavailable) as error:
        raise click.ClickException(f"The restore failed. {error}") from None
    if games := sum(each.games for each in stopped):
        cancelled = sum(each.tournaments for each in stopped)
        click.echo(f"Open games stopped: {games:,}. Tournaments cancelled: {cancelled:,}.")
    click.echo(f"Restored to {database}.")
    for folder in kept:
        click.echo(f"The old database is kept in {folder}")


async def _make_ready(draft: Path, *, keep_games: bool) -> list[Stopped]:
    """Upgrade the copy, report on its ledger, and stop its games."""
    sqlite_file.prepare(draft)
    audit.report(*await audit.check(draft))
    now = int(time.time())
    async with SqliteDatabase.opened(draft) as database:
        # Discord may have been given other commands since, so the next start sends them anew.
        await database.write(NO_GUILD, now, command_sync.sync_again)
        servers = (
            [] if keep_games else await database.read(NO_GUILD, now, auditing.auditable_servers)
        )
        stopped = [await _stop_games(database, server, now) for server in servers]
    if sqlite_file.beside(draft, "-wal").exists():
        raise StorageUnavailable("The copy could not be completed; the disk may be full.")
    return stopped


async def _stop_games(database: SqliteDatabase, server: int, now: int) -> Stopped:
    try:
        return await database.write(server, now, after_restore.stop_open_games)
    except StorageUnavailable:
        raise
    except Exception as error:  # As when its books are too far out to refund a stake.
        click.echo(f"Server {server}: its games could not be stopped, and stay open ({error}).")
        return Stopped(0, 0)
