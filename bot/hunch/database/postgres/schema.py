"""Checking a PostgreSQL database before anything is written to it, and bringing it up to date."""

import logging

import asyncpg

from hunch.database import migrations
from hunch.database.address import PostgresUrl
from hunch.database.base import UnusableDatabase
from hunch.database.postgres.connecting import FAILURES, connect

log = logging.getLogger(__name__)

OLDEST_POSTGRES = 14
SCHEMA_LOCK = -1
"""Every other advisory lock is a server's id."""


async def prepare(url: PostgresUrl, *, read_only: bool) -> None:
    """Leave a current database at `url`, or raise with it untouched."""
    connection, scripts = await connect(url), migrations.scripts("postgres")
    try:
        async with connection.transaction():
            # Processes that start together take turns, and all but the first find nothing to do.
            await connection.execute("SELECT pg_advisory_xact_lock($1)", SCHEMA_LOCK)
            version = await inspect(connection, url)
            if read_only:
                migrations.require_current(url, version, len(scripts))
            elif 0 < version < len(scripts):
                await _back_up(connection, version)
            for number, script in enumerate(scripts[version:], version + 1):
                await connection.execute(f"{script}; UPDATE hunch_format SET version = {number}")
    except FAILURES as error:
        raise UnusableDatabase(f"Cannot set up the database {url}: {error}.") from error
    finally:
        await connection.close()


async def inspect(connection: "asyncpg.Connection[asyncpg.Record]", url: PostgresUrl) -> int:
    if (major := connection.get_server_version().major) < OLDEST_POSTGRES:
        raise UnusableDatabase(
            f"Hunch needs PostgreSQL {OLDEST_POSTGRES} or later, and {url} is on {major}."
        )
    if (encoding := await connection.fetchval("SHOW server_encoding")) != "UTF8":
        raise UnusableDatabase(f"The database {url} is in {encoding}; create it in UTF8.")
    if not (tables := await _tables(connection)):
        return 0
    if "hunch_format" not in tables:
        raise UnusableDatabase(f"The database {url} belongs to another program, not to Hunch.")
    version: int = await connection.fetchval("SELECT version FROM hunch_format")
    migrations.require_known(url, version, len(migrations.scripts("postgres")))
    return version


async def _back_up(connection: "asyncpg.Connection[asyncpg.Record]", version: int) -> None:
    """Into a schema of the same database, which needs no other program and no local disk."""
    schema, tables = f"hunch_backup_format_{version}", await _tables(connection)
    await connection.execute(f"LOCK {', '.join(tables)} IN SHARE MODE; CREATE SCHEMA {schema}")
    for table in tables:
        await connection.execute(f"CREATE TABLE {schema}.{table} AS TABLE {table}")
    log.warning("Upgrading the database. Once all is well, run: DROP SCHEMA %s CASCADE", schema)


async def _tables(connection: "asyncpg.Connection[asyncpg.Record]") -> list[str]:
    rows = await connection.fetch(
        "SELECT quote_ident(tablename) FROM pg_tables WHERE schemaname = current_schema()"
    )
    return [name for (name,) in rows]
