import asyncio
from pathlib import Path

import pytest

from hunch.database import migrations, opening
from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import lock as sqlite_lock
from tests.support.databases import sql
from tests.support.mishaps import files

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
