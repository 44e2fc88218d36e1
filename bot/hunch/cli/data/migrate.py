"""`hunch migrate`."""

import asyncio
import sys
from pathlib import Path

import click

from hunch import settings
from hunch.database import address, opening
from hunch.database.address import Address, PostgresUrl


@click.command()
@click.argument("databases", nargs=-1, metavar="[FILE] [URL]")
def migrate(databases: tuple[str, ...]) -> None:
    """Move from SQLite to PostgreSQL.

    Copies FILE to the empty database at URL, and compares the two. Either may be left out if
    HUNCH_DATABASE names it. Stop the bot first. The file is kept.
    """
    source, target = _ends(databases)
    if not source.exists():
        raise click.UsageError(f"There is no database at {source}.")
    counts = asyncio.run(_copy(source, target))
    click.echo(
        f"Copied {source} to {target}. Servers and chats: {counts['guild']:,}."
        f" Games: {counts['game']:,}. Transfers: {counts['transfer']:,}."
    )
    click.echo(f"Read back all {sum(counts.values()):,} rows of {len(counts)} tables: they match.")
    click.echo("Start the bot with HUNCH_DATABASE set to the URL.")
    click.echo(f"Once all is well, delete {source} and its backups: they hold members' data.")


def _ends(arguments: tuple[str, ...]) -> tuple[Path, PostgresUrl]:
    try:
        given: list[Address] = [address.parse(argument) for argument in arguments]
    except ValueError as error:
        raise click.UsageError(f"That is not a database: {error}.") from None
    files = [each for each in given if isinstance(each, Path)]
    urls = [each for each in given if isinstance(each, PostgresUrl)]
    if len(files) > 1 or len(urls) > 1:
        raise click.UsageError("Give one SQLite file and one postgresql:// URL.")
    if not (files and urls):
        configured = settings.load().database
        if isinstance(configured, PostgresUrl):
            urls.append(configured)
        files.append(configured if isinstance(configured, Path) else settings.default_database())
    if not urls:
        raise click.UsageError("Say where to copy to: hunch migrate postgresql://user@host/name")
    return files[0], urls[0]


async def _copy(source: Path, target: PostgresUrl) -> dict[str, int]:
    # Opening the file keeps any bot out of it, and brings both up to the current format.
    async with opening.opened(source), opening.opened(target):
        from hunch.database.postgres import from_sqlite

        work = 2 * from_sqlite.row_count(source)
        with click.progressbar(length=work, label="Copying and comparing", file=sys.stderr) as bar:
            return await from_sqlite.copy(source, target, bar.update)
