import asyncio
import os
import random
import re
import sqlite3
from contextlib import closing

import pytest

from hunch.database import migrations
from hunch.database.base import StorageUnavailable, UnusableDatabase
from hunch.database.sqlite import connection as sqlite
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite.connection import SqliteDatabase
from hunch.store import privacy
from hunch.store.core import members, servers
from hunch.store.economy import ledger, statements
from hunch.store.economy.ledger import MINT, wallet_of
from tests.support.databases import sql
from tests.support.history import grown
from tests.support.mishaps import zero_a_page
from tests.support.process.host import eventually
from tests.support.transfers import move


@pytest.fixture
def path(tmp_path):
    return tmp_path / "hunch.db"


@pytest.fixture
async def database(path):
    async with SqliteDatabase.opened(path) as opened:
        await opened.write(1, 0, servers.ensure)
        yield opened


async def test_concurrent_writes_share_commits_and_lose_nothing(database, monkeypatch):
    batches, commit = [], sqlite._commit
    monkeypatch.setattr(sqlite, "_commit", lambda b, *c: batches.append(len(b)) or commit(b, *c))
    await asyncio.gather(
        *(database.write(1, 0, move(str(n), MINT, wallet_of(5), 1)) for n in range(300))
    )
    assert await database.read(1, 0, lambda tx: ledger.balance(tx, wallet_of(5))) == 300
    assert batches == [200, 100]


async def test_commits_are_durable(database):
    async def pragmas(tx):
        return await tx.one("SELECT * FROM pragma_synchronous, pragma_journal_mode")

    assert await database.write(1, 0, pragmas) == (2, "wal")


async def test_every_connection_asks_macos_to_flush_the_drives_cache(database, path):
    for transaction in (database.write, database.read):
        assert await transaction(1, 0, lambda tx: tx.one("PRAGMA fullfsync")) == (1,)
    with sqlite_file.reading(path) as reader:
        assert reader.execute("PRAGMA fullfsync").fetchall() == [(1,)]


async def test_a_transaction_cannot_wait_for_anything_else(database):
    with pytest.raises(RuntimeError, match="other than its database"):
        await database.write(1, 0, lambda _: asyncio.sleep(0))


async def test_a_full_disk_fails_the_batch_and_the_next_write_works(database):
    await database.write(1, 0, lambda tx: tx.run("PRAGMA max_page_count = 1"))
    with pytest.raises(StorageUnavailable):
        await database.write(1, 0, move("x" * 10**6, MINT, wallet_of(5), 1))
    await database.write(1, 0, move("small", MINT, wallet_of(5), 2))
    assert await database.read(1, 0, lambda tx: ledger.balance(tx, wallet_of(5))) == 2


async def test_reading_the_ledger_takes_no_more_work_than_it_must(database):
    async def steps(query, *arguments, tx):
        counted = []
        tx._connection.set_progress_handler(lambda: counted.append(1), 1)
        await query(tx, *arguments)
        tx._connection.set_progress_handler(None, 1)
        return len(counted)

    work = []
    for players in (range(1, 101), range(101, 401)):
        await asyncio.gather(
            *(database.write(1, 0, move(p, MINT, wallet_of(p), 1)) for p in players)
        )
        history = await database.write(1, 0, lambda tx: steps(statements.history, 1, 0, 10, tx=tx))
        work.append(
            (history, await database.write(1, 0, lambda tx: steps(statements.books, tx=tx)))
        )
    (history, books), (later_history, later_books) = work
    assert later_history < 1.5 * history
    assert later_books < 5 * books


def test_games_on_one_seed_stay_linked_and_the_heartbeat_is_kept_by_format_3(path, monkeypatch):
    current = migrations.scripts("sqlite")
    with monkeypatch.context() as older:
        older.setattr(migrations, "scripts", lambda _: current[:2])
        sqlite_file.prepare(path)
    sql(path, "INSERT INTO meta VALUES ('heartbeat', '77')")
    for game in enumerate(["a", "a", "b"], 1):
        row = "1, ?, 5, 1, 'duel', '{}', '{}', x'00', ?, 0, NULL, NULL, NULL, 0, NULL, NULL, NULL"
        sql(path, f"INSERT INTO game VALUES ({row})", *game)
    sqlite_file.prepare(path)
    assert sql(path, "SELECT id, twin_id FROM game ORDER BY id") == [(1, 2), (2, 1), (3, None)]
    assert sql(path, "SELECT * FROM heartbeat") == [(1, 0, 77)]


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


def test_damage_deep_in_a_large_file_is_refused_untouched(path):
    overwrite(grown(path, 5), 2_500_000)
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match="is damaged"):
        sqlite_file.prepare(path)
    assert path.read_bytes() == before


async def test_damage_that_is_met_while_running_is_reported_and_ends_all_writing(path):
    sqlite_file.prepare(path)
    found = []
    async with SqliteDatabase.opened(path, on_damage=found.append) as database:
        zero_a_page(path, "learner")
        with pytest.raises(StorageUnavailable):
            await database.read(1, 0, lambda tx: tx.all("SELECT * FROM learner"))
        with pytest.raises(StorageUnavailable):
            await database.write(1, 0, servers.ensure)
    assert ("is damaged" in str(found[0]), sql(path, "SELECT * FROM guild")) == (True, [])


async def test_a_deleted_name_leaves_the_file_and_its_log(path, monkeypatch):
    monkeypatch.setattr(sqlite, "SCRUB_EVERY_SECONDS", 0.01)
    players = random.Random(1).sample(range(10**17, 10**18), 3_000)
    leavers = players[::3]

    async def join(tx):
        await servers.ensure(tx)
        for player in players:
            await members.remember(tx, player, f"Name {player}")
        for player in players:
            await members.set_bonus(tx, player, "2030-01-01", 1)

    async def leave(tx):
        for player in leavers:
            await privacy.erase(tx, player)

    def on_disk():
        stored = b"".join(part.read_bytes() for part in path.parent.glob("hunch.db*"))
        return {int(found) for found in re.findall(rb"Name (\d{18})", stored)}

    async with SqliteDatabase.opened(path) as database:
        await database.write(1, 0, join)
        await database.write(1, 0, leave)
        await eventually(lambda: not sqlite_file.has_log(path))
        left = on_disk()
    assert left >= set(players) - set(leavers)
    # When SQLite moves rows between pages, it may leave a copy in a page's unused middle.
    assert len(left.intersection(leavers)) <= len(leavers) // 200
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("VACUUM")
    assert on_disk() == set(players) - set(leavers)
