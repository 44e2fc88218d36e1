"""`hunch doctor`."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path

import click

from hunch import settings as host_settings
from hunch.cli.doctor import login, postgres, sqlite
from hunch.cli.doctor.finding import Finding, Severity
from hunch.settings import Settings


@click.command()
@click.option("--ledger", is_flag=True, help="Audit the ledger too.")
@click.pass_context
def doctor(context: click.Context, *, ledger: bool) -> None:
    """Check the settings, database, disk, backups and token.

    It changes nothing, and is safe while the bot runs. A problem exits with status 1.
    """
    healthy = True
    for severity, subject, text in _findings(host_settings.load(), with_ledger=ledger):
        click.echo(f"{severity:<9}{subject:<11}{' '.join(text.split())}")
        healthy &= severity is not Severity.PROBLEM
    context.exit(0 if healthy else 1)


def _findings(settings: Settings, *, with_ledger: bool) -> Iterator[Finding]:
    yield _settings(settings)
    if isinstance(settings.database, Path):
        yield from sqlite.check(settings.database, settings, with_ledger=with_ledger)
    else:
        yield from postgres.check(settings.database, settings, with_ledger=with_ledger)
    yield from login.check(settings)


def _settings(settings: Settings) -> Finding:
    file = Path(".env")
    shared = os.name == "posix" and file.is_file() and file.stat().st_mode & stat.S_IROTH
    if shared and settings.secrets:
        return Finding(
            Severity.NOTE, "Settings", "Valid, but any user may read .env. Run: chmod 600 .env"
        )
    return Finding(Severity.OK, "Settings", "Valid.")
