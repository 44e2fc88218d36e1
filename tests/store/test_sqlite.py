import asyncio
import os
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from hunch.store import batches, guilds, interactions, ledger, migrations, sqlite, sqlite_file
from hunch.store.database import Busy, StorageUnavailable, UnusableDatabase
from hunch.store.ledger import MINT, Reason, wallet
from hunch.store.sqlite import SqliteDatabase


@pytest.fixture
def path(tmp_path):
    return tmp_path / "hunch.db"


@pytest.fixture
async def database(path):
    async with SqliteDatabase.opened(path) as opened:
        await opened.write(1, 0, guilds.ensure)
        yield opened


def sql(path, script):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(script).fetchall()


def move(key, source, target, amount):
    return lambda tx: ledger.transfer(tx, key, source, target, amount, Reason.PRIZE, 7)


async def test_concurrent_writes_share_commits_and_lose_nothing(database, monkeypatch):
    batches, commit = [], sqlite._commit
    monkeypatch.setattr(sqlite, "_commit", lambda b, c: batches.append(len(b)) or commit(b, c))
    await asyncio.gather(
        *(database.write(1, 0, move(str(n), MINT, wallet(5), 1)) for n in range(300))
    )
    assert await database.read(1, 0, lambda tx: ledger.balance(tx, wallet(5))) == 300
    assert batches == [200, 100]


async def test_an_overdraft_or_a_repeated_key_is_undone_without_harming_its_batch(database, path):
    jobs = [
        move("a", MINT, wallet(5), 10),
        move("b", wallet(5), wallet(6), 11),
        move("a", MINT, wallet(5), 10),
        move("c", wallet(5), wallet(6), 4),
    ]
    done = await asyncio.gather(*(database.write(1, 0, j) for j in jobs), return_exceptions=True)
    assert [isinstance(d, sqlite3.IntegrityError) for d in done] == [False, True, True, False]
    assert sql(path, "SELECT owner, balance FROM account") == [(0, -10), (5, 6), (6, 4)]


async def test_commits_are_durable(database):
    async def pragmas(tx):
        return await tx.one("SELECT * FROM pragma_synchronous, pragma_journal_mode")

    assert await database.write(1, 0, pragmas) == (2, "wal")


@pytest.mark.parametrize(
    "change",
    ["UPDATE transfer SET amount = 2", "UPDATE transfer SET actor = 8", "DELETE FROM transfer"],
)
async def test_the_ledger_is_append_only(database, path, change):
    await database.write(1, 0, move("a", MINT, wallet(5), 10))
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(path, change)


async def test_a_transaction_cannot_wait_for_anything_else(database):
    with pytest.raises(RuntimeError, match="other than its database"):
        await database.write(1, 0, lambda _: asyncio.sleep(0))


async def test_a_full_disk_fails_the_batch_and_the_next_write_works(database):
    await database.write(1, 0, lambda tx: tx.run("PRAGMA max_page_count = 1"))
    with pytest.raises(StorageUnavailable):
        await database.write(1, 0, move("x" * 10**6, MINT, wallet(5), 1))
    await database.write(1, 0, move("small", MINT, wallet(5), 2))
    assert await database.read(1, 0, lambda tx: ledger.balance(tx, wallet(5))) == 2


async def test_work_past_the_limit_is_turned_away(database):
    writes = (database.write(1, 0, guilds.ensure) for _ in range(batches.MAX_WAITING + 5))
    done = await asyncio.gather(*writes, return_exceptions=True)
    assert sum(isinstance(outcome, Busy) for outcome in done) == 5


async def test_only_old_interactions_are_forgotten(database, path):
    for interaction, at in [(1, 10), (2, 20), (3, 30)]:
        await database.write(1, at, partial(interactions.claim, interaction=interaction))
    await database.write(1, 0, partial(interactions.forget, before=25))
    assert sql(path, "SELECT id FROM interaction") == [(3,)]


def test_a_migration_that_fails_is_undone_whole(path, monkeypatch):
    current = migrations.scripts("sqlite")
    broken = "CREATE TABLE half (a); INSERT INTO nowhere VALUES (1);"
    monkeypatch.setattr(migrations, "scripts", lambda _: [*current, broken])
    with pytest.raises(UnusableDatabase, match="nowhere"):
        sqlite_file.prepare(path)
    assert sql(path, "PRAGMA user_version") == [(len(current),)]
    assert sql(path, "SELECT * FROM sqlite_schema WHERE name = 'half'") == []


def overwrite(path, offset):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 5000)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.write_text("Dear diary, " * 100), "is damaged"),
        (lambda path: overwrite(path, 8192), "is damaged"),
        (lambda path: os.truncate(path, 10_000), "is damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 999"), "newer Hunch"),
        (lambda path: sql(path, "PRAGMA application_id = 0"), "another program"),
    ],
)
def test_an_unusable_file_is_refused_untouched(path, harm, cause):
    sqlite_file.prepare(path)
    harm(path)
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match=cause):
        sqlite_file.prepare(path)
    assert path.read_bytes() == before


def test_a_place_that_cannot_be_written_is_refused(path, monkeypatch):
    sqlite_file.prepare(path)
    with pytest.raises(UnusableDatabase, match="Cannot write"):
        sqlite_file.prepare(path / "inside-a-file.db")
    monkeypatch.setattr(os, "access", lambda *_: False)  # Root could write any file.
    with pytest.raises(UnusableDatabase, match="read-only"):
        sqlite_file.prepare(path)
