"""What `hunch doctor` asks a PostgreSQL server. Nothing is written."""

from dataclasses import dataclass

import asyncpg

from hunch.database.address import PostgresUrl
from hunch.database.base import UnusableDatabase
from hunch.database.postgres import schema as postgres_schema

WAIT_SECONDS = 10

_FACTS = """
    SELECT pg_database_size(current_database()),
           (SELECT count(*) FROM pg_stat_activity
            WHERE datname = current_database() AND application_name = 'hunch'),
           current_setting('transaction_read_only') = 'on',
           coalesce(has_schema_privilege(current_schema(), 'CREATE'), FALSE),
           current_setting('fsync') = 'on'"""


@dataclass(frozen=True, slots=True)
class Survey:
    version: int
    size: int
    connections: int
    """Those of running bots."""
    read_only: bool
    may_create: bool
    durable: bool


async def survey(url: PostgresUrl) -> Survey:
    """Raises `UnusableDatabase`."""
    connection = await postgres_schema.connect(url)
    try:
        await connection.execute(f"SET statement_timeout = '{WAIT_SECONDS}s'")
        version = await postgres_schema.inspect(connection, url)
        (facts,) = await connection.fetch(_FACTS)
        return Survey(version, *facts)
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise UnusableDatabase(f"Cannot read the database {url}: {error}.") from error
    finally:
        await connection.close()
