"""`hunch backup`."""

import os
from datetime import UTC, datetime
from pathlib import Path

import click

from hunch import settings as host_settings
from hunch.cli.data import folders
from hunch.database import opening
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite import swap as sqlite_swap
from hunch.database.sqlite.copy import CopyFailed, megabytes


@click.command()
@click.argument("destination", required=False, type=click.Path())
def backup(destination: str | None) -> None:
    """Copy the database into a file, and check the copy. Safe while the bot runs.

    DESTINATION is a new file, or a folder. By default it is the backups folder.
    """
    settings = host_settings.load()
    database, usual = settings.database, settings.backups
    if destination and "://" in destination:
        raise click.UsageError("DESTINATION must be a file or a folder on this machine.")
    if isinstance(database, Path):
        sqlite_swap.require_finished(database)
        sqlite_file.require_present(database)
    if Path(destination or usual).resolve().is_relative_to(usual.resolve()):
        folders.refuse_root(
            database if isinstance(database, Path) else usual,
            "Back up as that user, not as root, or to a place outside its backups folder.",
        )
    try:
        if destination and not _means_a_folder(destination):
            if isinstance(database, Path):
                _require_apart(Path(destination), database)
            saved = opening.backups_of(database, usual).save(Path(destination))
        else:
            folder = Path(destination) if destination else usual
            saved = opening.backups_of(database, folder).make(datetime.now(UTC))
    except CopyFailed as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Saved and checked {saved} ({megabytes(saved.stat().st_size)}).")


def _means_a_folder(destination: str) -> bool:
    return destination.endswith(("/", os.sep)) or os.path.isdir(destination)  # noqa: PTH112


def _require_apart(name: Path, database: Path) -> None:
    """Refuse a name that SQLite would take for one of its own files, and delete."""
    if name.resolve() in {sqlite_file.beside(database, part) for part in sqlite_file.PARTS}:
        raise click.UsageError(f"{name} is part of the database itself. Choose another name.")
