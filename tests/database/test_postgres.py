import asyncio
import re
from functools import partial

import pytest

from hunch.database import migrations, opening
from hunch.database.address import PostgresUrl
from hunch.database.base import UnusableDatabase
from hunch.database.postgres import connection
from hunch.database.sqlite import file as sqlite_file
from hunch.services.core.backend import Backend
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.services.upkeep import deadlines as upkeep_deadlines
from hunch.store.core import deadlines, members, servers
from hunch.store.core.deadlines import Subject
from tests.support.databases import columns, sql
from tests.support.process.host import eventually


@pytest.fixture
def url(postgres):
    return postgres.new_database()


async def open_and_close(url):
    async with opening.opened(url) as database:
        await database.write(1, 0, servers.ensure)


async def test_both_engines_have_the_same_columns_and_indexes(url, tmp_path):
    sqlite_file.prepare(path := tmp_path / "hunch.db")
    await open_and_close(url)
    assert columns(url) == columns(path)
    made = sql(path, "SELECT name FROM sqlite_schema WHERE sql LIKE 'CREATE INDEX%'")
    indexes = sql(url, "SELECT indexname FROM pg_indexes WHERE schemaname = 'public'")
    assert set(made) == {index for index in indexes if not re.search("_p?key$", index[0])}


async def test_processes_that_start_together_migrate_once_and_then_take_turns(url):
    async def lengthen(tx):
        await members.remember(tx, 5, (await members.get(tx, 5)).name + "x")

    async def process():
        async with opening.opened(url) as database:
            await database.write(1, 0, servers.ensure)
            for _ in range(40):
                await database.write(1, 0, lengthen)

    await asyncio.gather(process(), process(), process())
    assert sql(url, "SELECT name FROM member") == [("x" * 120,)]


async def test_a_server_that_is_held_up_does_not_hold_up_another(url):
    async with opening.opened(url) as database:
        released = asyncio.Event()
        held = [
            asyncio.create_task(database.write(1, 0, lambda _: released.wait())) for _ in range(99)
        ]
        await database.write(2, 0, servers.ensure)
        assert not any(write.done() for write in held)
        released.set()
        await asyncio.gather(*held)


async def test_a_deadlock_is_tried_again(url):
    async def cross(first, second, tx):
        await tx.run("UPDATE guild SET left_at = coalesce(left_at, 0) + 1 WHERE id = $1", first)
        holding[first].set()
        await holding[second].wait()
        await tx.run("UPDATE guild SET left_at = coalesce(left_at, 0) + 1 WHERE id = $1", second)

    holding = {1: asyncio.Event(), 2: asyncio.Event()}
    async with opening.opened(url) as database:
        sql(url, "INSERT INTO guild (id) VALUES (1), (2)")
        await asyncio.gather(
            database.write(1, 0, partial(cross, 1, 2)), database.write(2, 0, partial(cross, 2, 1))
        )
    assert sql(url, "SELECT left_at FROM guild") == [(2,), (2,)]


async def test_commits_are_durable_whatever_the_servers_default(postgres, url):
    # Past the pooler, which would hand the bot this same session, with the old default.
    sql(
        postgres.direct(url),
        f"ALTER DATABASE {url.url.rpartition('/')[2]} SET synchronous_commit = off",
    )
    async with opening.opened(url) as database:
        assert await database.write(1, 0, lambda tx: tx.one("SHOW synchronous_commit")) == ("on",)


async def test_a_migration_keeps_a_copy_first_and_one_that_fails_is_undone(url, monkeypatch):
    await open_and_close(url)
    current = migrations.scripts("postgres")
    monkeypatch.setattr(migrations, "scripts", lambda _: [*current, "DELETE FROM guild; SELECT x"])
    with pytest.raises(UnusableDatabase, match="Cannot set up"):
        await open_and_close(url)
    assert sql(url, "SELECT version, id FROM hunch_format, guild") == [(len(current), 1)]

    monkeypatch.setattr(migrations, "scripts", lambda _: [*current, "UPDATE guild SET id = 9"])
    await open_and_close(url)
    assert sql(url, "SELECT version FROM hunch_format") == [(len(current) + 1,)]
    assert sql(url, f"SELECT id FROM hunch_backup_format_{len(current)}.guild") == [(1,)]


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        ("UPDATE hunch_format SET version = 999", "newer Hunch"),
        ("DROP TABLE hunch_format", "another program"),
    ],
)
async def test_an_unusable_database_is_refused_untouched(url, harm, cause):
    await open_and_close(url)
    sql(url, harm)
    before = columns(url)
    with pytest.raises(UnusableDatabase, match=cause):
        await open_and_close(url)
    assert columns(url) == before


async def test_a_database_that_cannot_hold_every_name_is_refused(postgres):
    with pytest.raises(UnusableDatabase, match="create it in UTF8"):
        await open_and_close(postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0"))


async def test_a_missing_database_is_named_without_its_password(url):
    wrong = PostgresUrl(url.url.replace("hunch@", "hunch:sesame@") + "_gone")
    with pytest.raises(UnusableDatabase, match="does not exist") as refused:
        await open_and_close(wrong)
    assert "sesame" not in str(refused.value)


async def test_a_locked_server_does_not_hold_up_the_deadlines_of_another(url, monkeypatch):
    async def overdue(tx):
        await servers.ensure(tx)
        await deadlines.put(tx, Subject.PLAYER, 5, "forget", 0, pauses=False)

    monkeypatch.setattr(upkeep_deadlines, "PATIENCE_SECONDS", 0.05)
    async with opening.opened(url) as database:
        backend, released = Backend(database, lambda: 10, Workers(on_a_thread)), asyncio.Event()
        backend.uptime.connected(0, 1)
        keeper = upkeep_deadlines.DeadlineRunner(backend)
        await backend.write(1, overdue)
        held = asyncio.create_task(database.write(1, 0, lambda _: released.wait()))
        await keeper.tick()
        await backend.write(2, overdue)
        await keeper.tick()
        await eventually(lambda: sql(url, "SELECT guild_id FROM deadline") == [(1,)])
        released.set()
        await held
        await eventually(lambda: sql(url, "SELECT guild_id FROM deadline") == [])


async def test_a_slow_batch_commits_early_and_the_rest_keep_their_order(url, monkeypatch):
    async def transaction(tx):
        return await tx.number("SELECT txid_current()")

    monkeypatch.setattr(connection, "BATCH_SECONDS", 0)
    async with connection.PostgresDatabase.opened(url) as database:
        found = await asyncio.gather(*(database.write(1, 0, transaction) for _ in range(4)))
        assert (found, database.waiting) == (sorted(set(found)), 0)
