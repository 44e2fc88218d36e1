"""Checks a PostgreSQL database. Its pages and disk can be checked only on its own server."""

import asyncio
from collections.abc import Iterator
from datetime import UTC, datetime

from hunch.cli.doctor import backups, finding
from hunch.cli.doctor.finding import Finding, Severity, format_finding
from hunch.database import migrations, opening
from hunch.database.address import PostgresUrl
from hunch.database.base import UnusableDatabase
from hunch.database.sqlite.copy import megabytes
from hunch.settings import Settings


def check(url: PostgresUrl, settings: Settings, *, with_ledger: bool) -> Iterator[Finding]:
    try:
        yield from _server(url, settings, with_ledger=with_ledger)
    except UnusableDatabase as error:
        down = " Check that its server is up." if opening.is_unreachable(url, error) else ""
        yield Finding(Severity.PROBLEM, "Database", f"{error}{down}")


def _server(url: PostgresUrl, settings: Settings, *, with_ledger: bool) -> Iterator[Finding]:
    opening.require_asyncpg()
    from hunch.database.postgres.survey import rehearse, survey

    found, current = asyncio.run(survey(url)), len(migrations.scripts("postgres"))
    folder = opening.backups_of(url, settings.backups)
    if found.version == 0:
        opening.require_not_lost(url, folder)
    yield format_finding(url, found.version, current)
    if found.durable:
        yield Finding(Severity.NOTE, "Integrity", "Not checked. PostgreSQL's pg_amcheck does that.")
    else:
        yield Finding(
            Severity.PROBLEM,
            "Integrity",
            "A power cut could damage it. Set fsync = on on the server.",
        )
    if with_ledger:
        yield finding.check(url) if found.version == current else finding.skipped()
    users = (
        f"Connections from bots: {found.connections}."
        if found.connections
        else "No bot is connected to it."
    )
    yield Finding(Severity.OK, "In use", users)
    if found.read_only:
        yield Finding(
            Severity.PROBLEM, "Access", "It is read-only. Point HUNCH_DATABASE at the primary."
        )
    elif found.version < current and not found.may_create:
        yield Finding(
            Severity.PROBLEM,
            "Access",
            "This user may not create tables. Make it the database's owner.",
        )
    elif fault := asyncio.run(rehearse(url, has_tables=found.version > 0)):
        yield Finding(Severity.PROBLEM, "Access", fault)
    else:
        yield Finding(Severity.OK, "Access", "It takes writes: a trial transaction went through.")
    yield Finding(
        Severity.NOTE, "Disk", f"It holds {megabytes(found.size)}. Check free space on its server."
    )
    if found.version:  # The bot that makes the backups may be on another machine.
        yield backups.check(folder, settings.backup_hours, datetime.now(UTC), running=False)
