import asyncio
import os
import sys

import pytest

from hunch.database import migrations
from hunch.database.base import StorageUnavailable, UnusableDatabase
from hunch.database.sqlite import connection as sqlite
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite.connection import SqliteDatabase
from hunch.store.core import servers
from hunch.store.economy import ledger, statements
from hunch.store.economy.ledger import MINT, wallet_of
from tests.support import history
from tests.support.databases import sql
from tests.support.history import grown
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


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux counts the bytes read")
async def test_a_start_reads_no_more_of_a_file_ten_times_the_size(tmp_path):
    files = [grown(tmp_path / f"{size}.db", size) for size in (5, 50)]
    await history.work_to_start(files[0])  # Whatever Python has yet to import.
    less, more = [await history.work_to_start(file) for file in files]
    assert more <= 2 * less < 5_000_000


@pytest.mark.parametrize(
    "harm", [lambda path: overwrite(path, 8192), lambda path: os.truncate(path, 4_500_000)]
)
def test_a_large_file_that_is_cut_short_or_has_lost_a_table_is_refused(path, harm):
    harm(grown(path, 5))
    with pytest.raises(UnusableDatabase, match="is damaged"):
        sqlite_file.prepare(path)
