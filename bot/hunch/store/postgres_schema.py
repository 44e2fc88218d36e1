"""Checking a PostgreSQL database before anything is written to it, and bringing it up to date."""

import logging

import asyncpg

from hunch.store import migrations
from hunch.store.address import PostgresUrl
from hunch.store.database import UnusableDatabase

log = logging.getLogger(__name__)

OLDEST_POSTGRES = 14
CONNECT_SECONDS = 5
SCHEMA_LOCK = -1
"""Every other advisory lock is a server's id."""


async def connect(url: PostgresUrl) -> "asyncpg.Connection[asyncpg.Record]":
    try:
        return await asyncpg.connect(url.url, timeout=CONNECT_SECONDS)
    except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        cause = str(error) or "it did not answer in time"
        raise UnusableDatabase(f"Cannot open the database {url}: {cause.rstrip('.')}.") from error


async def prepare(url: PostgresUrl, *, read_only: bool) -> None:
    """Leave a current database at `url`, or raise with it untouched."""
    connection, scripts = await connect(url), migrations.scripts("postgres")
    try:
        async with connection.transaction():
            # Processes that start together take turns, and all but the first find nothing to do.
            await connection.execute("SELECT pg_advisory_xact_lock($1)", SCHEMA_LOCK)
            version = await _inspect(connection, url)
            if read_only:
                migrations.require_current(url, version, len(scripts))
            for number, script in enumerate(scripts[version:], version + 1):
                await connection.execute(f"{script}; UPDATE hunch_format SET version = {number}")
                log.debug("Migrated the database to format %d", number)
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise UnusableDatabase(f"Cannot set up the database {url}: {error}.") from error
    finally:
        await connection.close()


async def _inspect(connection: "asyncpg.Connection[asyncpg.Record]", url: PostgresUrl) -> int:
    if (major := connection.get_server_version().major) < OLDEST_POSTGRES:
        raise UnusableDatabase(
            f"Hunch needs PostgreSQL {OLDEST_POSTGRES} or later, and {url} is on {major}."
        )
    if (encoding := await connection.fetchval("SHOW server_encoding")) != "UTF8":
        raise UnusableDatabase(f"The database {url} is in {encoding}; create it in UTF8.")
    tables = await connection.fetch(
        "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
    )
    if not tables:
        return 0
    if "hunch_format" not in {name for (name,) in tables}:
        raise UnusableDatabase(f"The database {url} belongs to another program, not to Hunch.")
    version: int = await connection.fetchval("SELECT version FROM hunch_format")
    migrations.require_known(url, version, len(migrations.scripts("postgres")))
    return version
