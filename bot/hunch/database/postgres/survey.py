"""Ask a PostgreSQL server the questions of `hunch doctor`, without writing to it."""

from dataclasses import dataclass

from hunch.database.address import PostgresUrl
from hunch.database.base import NO_GUILD, StorageUnavailable, Tx, UnusableDatabase
from hunch.database.postgres import schema as postgres_schema
from hunch.database.postgres.connecting import FAILURES, connect, options_of
from hunch.database.postgres.connection import PostgresDatabase

WAIT_SECONDS = 10

_FACTS = """
    SELECT pg_database_size(current_database()),
           (SELECT count(*) FROM pg_stat_activity
            WHERE datname = current_database() AND application_name = $1),
           current_setting('transaction_read_only') = 'on',
           coalesce(has_schema_privilege(current_schema(), 'CREATE'), FALSE),
           current_setting('fsync') = 'on'"""


@dataclass(frozen=True, slots=True)
class Survey:
    version: int
    size: int
    connections: int
    """This counts the connections of running bots."""
    read_only: bool
    may_create: bool
    durable: bool


async def survey(url: PostgresUrl) -> Survey:
    """Describe the server, or raise `UnusableDatabase`."""
    connection = await connect(url)
    try:
        await connection.execute(f"SET statement_timeout = '{WAIT_SECONDS}s'")
        version = await postgres_schema.inspect(connection, url)
        (facts,) = await connection.fetch(_FACTS, options_of(url).application)
        return Survey(version, *facts)
    except FAILURES as error:
        raise UnusableDatabase(f"Cannot read the database {url}: {error}.") from error
    finally:
        await connection.close()


async def rehearse(url: PostgresUrl, *, has_tables: bool) -> str | None:
    """Run an empty write and read as the bot would, and return what went wrong, if anything."""

    async def backend(tx: Tx) -> int:
        return await tx.number("SELECT pg_backend_pid()")

    async def write(tx: Tx) -> int:
        if has_tables:
            await tx.run("UPDATE meta SET value = value WHERE FALSE")
        return await backend(tx)

    try:
        async with PostgresDatabase.as_it_is(url) as database:
            writer = await database.write(NO_GUILD, 0, write)
            reader = await database.read(NO_GUILD, 0, backend)
    except (StorageUnavailable, *FAILURES) as error:
        return f"A trial transaction failed: {error}."
    if writer == reader:
        return "Its pooler shares one session between connections. Set pool_mode = session."
    return None
