"""Check a PostgreSQL database before anything is written to it, and bring it up to date."""

import logging
from datetime import UTC, datetime, timedelta

import asyncpg

from hunch.database import migrations
from hunch.database.address import PostgresUrl
from hunch.database.base import UnusableDatabase
from hunch.database.postgres.connecting import FAILURES, connect

log = logging.getLogger(__name__)

OLDEST_POSTGRES = 14
COPY_PREFIX = "hunch_backup_format_"
SCHEMA_LOCK = -1
"""This cannot clash with the other advisory locks, whose keys are servers' ids."""


async def prepare(url: PostgresUrl, *, read_only: bool) -> None:
    """Create or upgrade the database. If that fails, raise and leave it untouched."""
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
    if not (found := await tables(connection)):
        return 0
    if "hunch_format" not in found:
        raise UnusableDatabase(f"The database {url} belongs to another program, not to Hunch.")
    version: int = await connection.fetchval("SELECT version FROM hunch_format")
    migrations.require_known(url, version, len(migrations.scripts("postgres")))
    return version


async def drop_copies(
    connection: "asyncpg.Connection[asyncpg.Record]", now: datetime, life: timedelta
) -> list[str]:
    """Drop the copies that upgrades made over `life` ago, and return their names."""
    dropped = []
    for schema, comment in await connection.fetch(
        """SELECT nspname, obj_description(oid, 'pg_namespace') FROM pg_namespace
           WHERE nspname ~ $1 AND pg_has_role(nspowner, 'USAGE')""",
        f"^{COPY_PREFIX}[0-9]+$",
    ):
        try:
            made = datetime.fromisoformat(comment or "").astimezone(UTC)
        except ValueError:  # Its age is unknown, so its time starts now.
            await _date_copy(connection, schema, now)
            continue
        if made < now - life:
            await connection.execute(f"DROP SCHEMA IF EXISTS {schema} CASCADE")
            dropped.append(schema)
    return dropped


async def _back_up(connection: "asyncpg.Connection[asyncpg.Record]", version: int) -> None:
    """Copy every table into another schema, which needs no other program and no local disk."""
    schema, found = f"{COPY_PREFIX}{version}", await tables(connection)
    await connection.execute(f"LOCK {', '.join(found)} IN SHARE MODE; CREATE SCHEMA {schema}")
    for table in found:
        await connection.execute(f"CREATE TABLE {schema}.{table} AS TABLE {table}")
    await _date_copy(connection, schema, datetime.now(UTC))
    log.info("Upgrading the database from format %d, with a copy in the schema %s", version, schema)


async def _date_copy(
    connection: "asyncpg.Connection[asyncpg.Record]", schema: str, made: datetime
) -> None:
    await connection.execute(f"COMMENT ON SCHEMA {schema} IS '{made.isoformat()}'")


async def tables(connection: "asyncpg.Connection[asyncpg.Record]") -> list[str]:
    rows = await connection.fetch(
        "SELECT quote_ident(tablename) FROM pg_tables WHERE schemaname = current_schema()"
    )
    return [name for (name,) in rows]
