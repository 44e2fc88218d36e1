"""`hunch restore`.

On either engine the backup is first copied to a SQLite draft. The draft is upgraded, is given what
must carry over from the old database, and has its games stopped. Only then does it take the old
database's place, so a restore that fails changes nothing.
"""

import asyncio
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import click

from hunch import settings as host_settings
from hunch.cli.data import audit, folders, places
from hunch.database import opening
from hunch.database.address import Address, PostgresUrl
from hunch.database.base import NO_GUILD, Database, StorageUnavailable, UnusableDatabase
from hunch.database.sqlite import copy as sqlite_copy
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite import lock as sqlite_lock
from hunch.database.sqlite import rebuild
from hunch.database.sqlite import swap as sqlite_swap
from hunch.database.sqlite.backups import Occasion
from hunch.database.sqlite.connection import SqliteDatabase
from hunch.database.sqlite.copy import CopyFailed
from hunch.services.core import command_sync, posts
from hunch.services.economy import audit as auditing
from hunch.services.upkeep import after_restore
from hunch.services.upkeep.carry_over import Carried, CarryOver
from hunch.settings import COPY_DAYS
from hunch.store.core import lineage

_PG_DUMP_MAGIC = b"PGDMP"


class _Replaced(NamedTuple):
    """A copy of what could be read of the old database."""

    path: Path
    whole: bool


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--keep-games",
    is_flag=True,
    help="Leave open games open. Fair only if the bot has not run since the backup.",
)
def restore(file: Path, *, keep_games: bool) -> None:
    """Put a backup in the database's place, and keep the old one.

    Stop the bot first. FILE is a backup, an archive made by pg_dump, or the database itself if that
    is damaged. Limits, bars and deletions carry over from the old database. Games that are open in
    the backup are stopped and their stakes refunded, since their numbers may have been revealed.
    """
    settings = host_settings.load()
    try:
        if isinstance(database := settings.database, PostgresUrl):
            kept = _restore_postgres(file, database, settings.backups, keep_games=keep_games)
        else:
            kept = _restore_sqlite(file, database, keep_games=keep_games)
    except (CopyFailed, StorageUnavailable) as error:
        raise click.ClickException(f"The restore failed. {error}") from None
    click.echo(f"Restored to {database}.")
    for place in kept:
        click.echo(f"The old database is kept for {COPY_DAYS} days, in {place}")


def _restore_sqlite(file: Path, database: Path, *, keep_games: bool) -> list[Path]:
    folders.refuse_root(database, "Restore as that user, not as root.")
    with sqlite_lock.held(database), ExitStack() as drafts:
        sqlite_swap.undo_unfinished(database)
        draft = drafts.enter_context(_drafted(file, database, database.resolve()))
        if file.resolve() == database.resolve():
            # Nothing is undone, so nothing needs to be carried over or stopped.
            sqlite_file.prepare(draft)
            audit.report(*asyncio.run(audit.check(draft)))
        else:
            replaced = drafts.enter_context(_salvaged(database))
            asyncio.run(_make_ready(draft, replaced, keep_games=keep_games))
        if sqlite_file.has_log(draft):
            raise StorageUnavailable("The copy could not be completed; the disk may be full.")
        return sqlite_swap.replace(database, draft, datetime.now(UTC))


def _restore_postgres(
    file: Path, url: PostgresUrl, folder: Path, *, keep_games: bool
) -> list[Path]:
    backups = opening.backups_of(url, folder)
    from hunch.database.postgres import from_sqlite, schema, survey

    folders.refuse_root(folder, "Restore as that user, not as root.")
    if (found := asyncio.run(survey.survey(url))).connections:
        raise UnusableDatabase(f"The database {url} is in use. Stop every bot first.")
    with _drafted(file, url, backups.database) as draft, ExitStack() as drafts:
        kept, replaced = [], None
        if found.version:
            try:
                kept.append(backups.make(datetime.now(UTC), Occasion.REPLACED))
            except UnusableDatabase as error:
                raise click.ClickException(
                    f"The old database could not be saved, so nothing was restored. {error}"
                    " If it is damaged, set HUNCH_DATABASE to a new, empty one and restore there."
                ) from None
            replaced = drafts.enter_context(_salvaged(kept[0]))
        asyncio.run(_make_ready(draft, replaced, keep_games=keep_games))
        asyncio.run(schema.prepare(url, read_only=False))
        asyncio.run(from_sqlite.copy(draft, url, lambda _: None, replace=True))
        return kept


@contextmanager
def _drafted(file: Path, database: Address, name: Path) -> Iterator[Path]:
    """Make a sound SQLite file beside `name`, with every row that `file` holds."""
    if _is_pg_dump(file):
        if not isinstance(database, PostgresUrl):
            raise click.UsageError(f"{file} is a PostgreSQL dump. Set HUNCH_DATABASE to a URL.")
        from hunch.database.postgres import dump

        with sqlite_copy.draft_for(name) as draft:
            dump.convert(file, database, draft)
            yield draft
    elif damage := _damage(file):
        with sqlite_copy.draft_for(name) as draft:
            if lost := _rebuild(file, draft):
                raise UnusableDatabase(
                    f"{file} is damaged ({damage}), and {lost} cannot be read. Try another backup."
                )
            click.echo(f"{file} is damaged ({damage}), but every row was read.")
            yield draft
    elif isinstance(database, Path) and file.resolve() == database.resolve():
        raise click.UsageError(f"{file} is the database itself, and is not damaged. Name a backup.")
    else:
        with sqlite_copy.drafted(file, name) as draft:
            click.echo(f"{file} is Hunch's, and whole.")
            yield draft


def _is_pg_dump(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(len(_PG_DUMP_MAGIC)) == _PG_DUMP_MAGIC


def _damage(file: Path) -> str | None:
    try:
        sqlite_file.inspect(file, thorough=True)
    except sqlite_file.Damaged as error:
        return error.cause
    return None


def _rebuild(file: Path, draft: Path) -> str | None:
    """Copy the rows of a damaged file, and name what was lost, if anything was."""
    try:
        incomplete = rebuild.salvage(file, draft)
    except sqlite_file.Damaged:
        return "its tables"
    return f"some rows of {', '.join(incomplete)}" if incomplete else None


@contextmanager
def _salvaged(database: Path) -> Iterator[_Replaced | None]:
    """Copy and upgrade what a restore needs of the old database, which stays as it is."""
    with sqlite_copy.draft_for(database.resolve()) as draft:
        replaced = None
        try:
            if sqlite_file.version(database):
                incomplete = rebuild.salvage(database, draft, only=lineage.TABLES)
                sqlite_file.prepare(draft)
                replaced = _Replaced(draft, whole=set(incomplete) <= {"transfer"})
        except (UnusableDatabase, sqlite3.DatabaseError) as error:
            click.echo(f"The old database cannot be read ({getattr(error, 'cause', error)}).")
        yield replaced


async def _make_ready(draft: Path, replaced: _Replaced | None, *, keep_games: bool) -> None:
    """Upgrade the draft, report on its ledger, and do all that must follow a restore."""
    now = int(time.time())
    async with AsyncExitStack() as opened:
        database = await opened.enter_async_context(SqliteDatabase.opened(draft))
        audit.report(*await audit.check_open(database))
        # Discord may have been given other commands since, so the next start sends them anew.
        await database.write(NO_GUILD, now, command_sync.sync_again)
        old = None
        if replaced:
            old = await opened.enter_async_context(
                SqliteDatabase.opened(replaced.path, read_only=True)
            )
        carry_over = CarryOver(database, old, now, whole=bool(replaced and replaced.whole))
        await carry_over.advance_numbers()
        if not keep_games:
            await _stop_games(database, now)
        _report(await carry_over.repeat_limits_and_deletions(), had_old=old is not None)
        for server in await database.read(NO_GUILD, now, auditing.auditable_servers):
            await database.write(server, now, posts.distrust_all)


async def _stop_games(database: Database, now: int) -> None:
    games = tournaments = 0
    for server in await database.read(NO_GUILD, now, auditing.auditable_servers):
        try:
            stopped = await database.write(server, now, after_restore.stop_open_games)
        except StorageUnavailable:
            raise
        # This can happen if a server's ledger is too far out to refund a stake.
        except Exception as error:
            name = places.name_of(server)
            click.echo(f"{name}: its games could not be stopped, and stay open ({error}).")
        else:
            games, tournaments = games + stopped.games, tournaments + stopped.tournaments
    if games:
        click.echo(f"Open games stopped: {games:,}. Tournaments cancelled: {tournaments:,}.")


def _report(carried: Carried, *, had_old: bool) -> None:
    for server, error in carried.failures:
        name = places.name_of(server)
        click.echo(f"{name}: a limit or deletion could not be carried over ({error}).")
    if had_old:
        click.echo(
            "Limits, shut-outs, bars and unrankings were carried over from the old database."
            f" Members deleted again: {carried.members_deleted:,}."
            f" Servers and chats deleted again: {carried.servers_deleted:,}."
        )
    if not carried.complete:
        cause = (
            "The old database does not show all that happened since this backup."
            if had_old
            else "There is no old database to read."
        )
        click.echo(
            f"Warning: {cause} Limits, shut-outs, bars and unrankings set since the backup may be"
            " lost, and data deleted since may be back. Tell your players, so that they can set"
            " or delete them again. Game numbers skip ahead, so that none is used twice."
        )
