import asyncio
from datetime import UTC, datetime
from pathlib import Path

import pytest

from hunch.database import migrations, opening
from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import lock as sqlite_lock
from hunch.database.sqlite.backups import Backups
from tests.support.databases import script, sql
from tests.support.mishaps import crash_after, files

FORMAT = len(migrations.scripts("sqlite"))


def start(path, **options):
    async def open_and_close():
        async with opening.opened(path, **options):
            pass

    asyncio.run(open_and_close())


def upgrade_to(monkeypatch, script):
    scripts = [*migrations.scripts("sqlite"), script]
    monkeypatch.setattr(migrations, "scripts", lambda _: scripts)


def test_a_file_in_use_is_refused_by_any_name_before_it_is_upgraded(hunch, database, monkeypatch):
    Path("link.db").symlink_to(database)
    upgrade_to(monkeypatch, "CREATE TABLE newer (a);")
    with sqlite_lock.held(database):
        for name in (Path("hunch.db"), Path("link.db")):
            with pytest.raises(UnusableDatabase, match="in use"):
                start(name)
        start(Path("another.db"))
    assert sql(database, "PRAGMA user_version") == [(FORMAT,)]
    start(database)
    assert sql(database, "PRAGMA user_version") == [(FORMAT + 1,)]


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
@pytest.mark.parametrize("trace", ["backup", "log"])
def test_a_lost_database_stops_the_start_until_it_is_begun_afresh(hunch, database, lose, trace):
    if trace == "backup":
        *_, named = (Backups(database).make(datetime(2030, 1, day, tzinfo=UTC)) for day in (1, 2))
    else:
        crash_after(database, "INSERT INTO meta VALUES ('a', 'b')")
        named = database.with_name("hunch.db-wal")
    evidence = named.read_bytes()
    lose(database)
    with pytest.raises(UnusableDatabase, match=f"{named.name}.*--start-afresh"):
        start(database)
    status, output = hunch("doctor")
    assert (status, named.name in output, named.read_bytes()) == (1, True, evidence)
    start(database, afresh=True)
    assert evidence in files(database.parent).values()
    start(database)
    with pytest.raises(UnusableDatabase, match="leave out --start-afresh"):
        start(database, afresh=True)


def test_an_emptied_postgres_database_stops_the_start_too(postgres, tmp_path):
    url = postgres.new_database()
    start(url, backup_folder=tmp_path)
    saved = opening.backups_of(url, tmp_path).make(datetime.now(UTC))
    script(url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    with pytest.raises(UnusableDatabase, match=saved.name):
        start(url, backup_folder=tmp_path)
    start(url, backup_folder=tmp_path, afresh=True)


def test_only_an_upgrade_of_existing_data_is_backed_up(database, tmp_path, monkeypatch):
    start(database)
    start(tmp_path / "new.db")
    assert not (tmp_path / "backups").exists()
    upgrade_to(monkeypatch, "DELETE FROM listing;")
    start(database, backup_folder=tmp_path / "safe")
    (saved,) = files(tmp_path / "safe")
    assert [sql(path, "SELECT count(*) FROM listing") for path in (saved, database)] == [
        [(2,)],
        [(0,)],
    ]


def test_without_its_backup_there_is_no_upgrade(database, tmp_path, monkeypatch):
    upgrade_to(monkeypatch, "DELETE FROM listing;")
    (tmp_path / "backups").touch()
    with pytest.raises(UnusableDatabase, match="waits for a backup"):
        start(database)
    assert sql(database, "PRAGMA user_version") == [(FORMAT,)]


def test_a_failing_upgrade_is_backed_up_again_only_if_the_data_has_changed(database, monkeypatch):
    upgrade_to(monkeypatch, "INSERT INTO nowhere VALUES (1);")
    for expected in (1, 2):
        for _ in range(3):
            with pytest.raises(UnusableDatabase, match="nowhere"):
                start(database)
        assert len(files(database.parent / "backups")) == expected
        sql(database, "DELETE FROM listing")
