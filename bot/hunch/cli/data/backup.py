"""`hunch backup`."""

import os
from datetime import UTC, datetime
from pathlib import Path

import click

from hunch import settings as host_settings
from hunch.cli.data import folders
from hunch.database.sqlite import copy as sqlite_copy
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite import swap as sqlite_swap
from hunch.database.sqlite.backups import Backups
from hunch.database.sqlite.copy import CopyFailed, megabytes
from hunch.settings import BadSettings

PG_DUMP = "pg_dump --format=custom --file=hunch.dump URL"


@click.command()
@click.argument("destination", required=False, type=click.Path())
def backup(destination: str | None) -> None:
    """Copy the SQLite database, and check the copy. Safe while the bot runs.

    DESTINATION is a new file, or a folder. By default it is the backups folder.
    """
    settings = host_settings.load()
    if not isinstance(database := settings.database, Path):
        raise BadSettings(f"The database is on PostgreSQL, so back it up with `{PG_DUMP}`.")
    sqlite_swap.require_finished(database)
    sqlite_file.require_present(database)
    usual = Backups(database, settings.backup_folder).folder
    if Path(destination or usual).resolve().is_relative_to(usual.resolve()):
        folders.refuse_root(
            database, "Back up as that user, not as root, or to a place outside its backups folder."
        )
    try:
        if destination and not _means_a_folder(destination):
            saved = Path(destination)
            _require_apart(saved, database)
            sqlite_copy.save(database, saved)
        else:
            folder = Path(destination) if destination else usual
            saved = Backups(database, folder).make(datetime.now(UTC))
    except CopyFailed as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Saved and checked {saved} ({megabytes(saved.stat().st_size)}).")


def _means_a_folder(destination: str) -> bool:
    return destination.endswith(("/", os.sep)) or os.path.isdir(destination)  # noqa: PTH112


def _require_apart(name: Path, database: Path) -> None:
    """SQLite would take a file of such a name for its own, and delete it."""
    if name.resolve() in {sqlite_file.beside(database, part) for part in sqlite_file.PARTS}:
        raise click.UsageError(f"{name} is part of the database itself. Choose another name.")
