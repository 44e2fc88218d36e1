"""What differs behind PgBouncer. With --pgbouncer, nearly every other test goes through it too."""

import asyncio
from contextlib import suppress

import pytest

from hunch.database import opening
from hunch.database.address import PostgresUrl
from hunch.database.base import StorageUnavailable, UnusableDatabase
from hunch.store.core import servers
from tests.support.databases import PrivatePostgres, sql

LIMITS = """SELECT current_setting('lock_timeout'), current_setting('jit'),
                   current_setting('idle_in_transaction_session_timeout'),
                   current_setting('application_name')"""


@pytest.mark.parametrize("is_direct", [True, False])
async def test_every_transaction_has_the_bots_limits(postgres, address, is_direct):
    async def fail(tx):
        await tx.run("SELECT 1 / 0")

    async with opening.opened(postgres.direct(address) if is_direct else address) as database:
        for transaction in (database.write, database.read):
            with pytest.raises(Exception, match="division by zero"):
                await transaction(1, 0, fail)
            limits = await transaction(1, 0, lambda tx: tx.one(LIMITS))
            assert limits == ("10s", "off", "1min", "hunch")


async def test_a_setting_that_the_pooler_refuses_is_named_and_is_no_outage(pgbouncer, address):
    url = PostgresUrl(f"{address.url}?statement_timeout=5s")
    with pytest.raises(UnusableDatabase, match="statement_timeout") as refused:
        async with opening.opened(url):
            pass
    assert not opening.is_unreachable(url, refused.value)


async def test_a_crash_behind_the_pooler_is_an_outage_that_ends_by_itself(pgbouncer):
    with PrivatePostgres(pool_mode="session") as server:
        url = server.new_database()
        async with opening.opened(PostgresUrl(f"{url.url}?connect_timeout=2")) as database:
            await database.write(1, 0, servers.ensure)
            await asyncio.to_thread(server.stop)
            with pytest.raises(StorageUnavailable):
                await database.write(2, 0, servers.ensure)
            with pytest.raises(UnusableDatabase) as refused:
                async with opening.opened(PostgresUrl(f"{url.url}?connect_timeout=1")):
                    pass
            assert opening.is_unreachable(url, refused.value)
            await asyncio.to_thread(server.start)
            async with asyncio.timeout(60):  # The pooler takes a moment to notice.
                while True:
                    with suppress(StorageUnavailable):
                        await database.write(3, 0, servers.ensure)
                        break
        assert sql(url, "SELECT id FROM guild ORDER BY id") == [(1,), (3,)]
