import asyncio
import errno
import os
import sqlite3
import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from hunch.cli.serve import backup_schedule
from hunch.cli.serve.backup_schedule import RETRY_AFTER, BackupSchedule
from hunch.database import opening
from hunch.database.postgres import schema as postgres_schema
from hunch.database.sqlite import copy as sqlite_copy
from hunch.database.sqlite import file as sqlite_file
from hunch.database.sqlite.backups import Backups, Occasion
from tests.support.databases import columns, script, sql
from tests.support.mishaps import crash_after, files, leave_free, spoil_an_index, zero_a_page
from tests.support.releases.stored import DUMPS, FILES, restore, unpack

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)


def hours_of(backups):
    return [(backup.made - NOON) / HOUR for backup in backups.found(Occasion.SCHEDULED)]


def test_a_backup_is_one_private_file_with_every_commit(hunch, database):
    crash_after(database, "INSERT INTO meta VALUES ('last', 'word')")
    status, output = hunch("backup")
    (saved,) = (database.parent / "backups").iterdir()
    assert (status, str(saved) in output) == (0, True)
    assert sql(saved, "SELECT value FROM meta WHERE key = 'last'") == [("word",)]
    assert sql(saved, "PRAGMA journal_mode") == [("delete",)]
    assert os.name != "posix" or saved.stat().st_mode & 0o777 == 0o600


@pytest.mark.skipif(os.name != "posix", reason="there is no root")
def test_root_keeps_out_of_the_backups_folder_of_another_user(hunch, database, monkeypatch):
    if os.geteuid() == 0:
        os.chown(database, 12345, -1)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    folder = database.parent / "backups"
    for destination in ([], [f"{folder}/"], [folder / "mine.db"]):
        status, output = hunch("backup", *destination)
        assert (status, "not as root" in output, folder.exists()) == (2, True, False)
    assert hunch("backup", "elsewhere/")[0] == 0


def test_a_destination_is_a_file_or_a_folder_and_nothing_is_overwritten(hunch, database, tmp_path):
    for destination in ("a b#?.db", "new/", "new", "new"):
        assert hunch("backup", destination)[0] == 0
    assert hunch("backup", HUNCH_BACKUP_FOLDER="new")[0] == 0
    assert len(list((tmp_path / "new").iterdir())) == 4
    before = files(tmp_path)
    for taken in ("a b#?.db", "hunch.db", "hunch.db-wal"):
        assert hunch("backup", taken)[0] != 0
    assert files(tmp_path) == before


@pytest.mark.parametrize("links", [True, False])
def test_a_name_that_is_taken_during_the_copy_is_not_overwritten(database, monkeypatch, links):
    def refuse(*_):
        raise OSError(errno.EPERM, "no links here")

    if not links:
        monkeypatch.setattr(os, "link", refuse)
    name = database.with_name("copy.db")
    with pytest.raises(sqlite_copy.CopyFailed, match="exists"):
        Backups(database).save(name, lambda: name.write_text("mine"))
    assert name.read_text() == "mine"
    Backups(database).save(database.with_name("free.db"))
    assert {path.name for path in files(name.parent)} == {"hunch.db", "copy.db", "free.db"}


def test_a_commit_between_every_two_pages_neither_restarts_a_backup_nor_gets_in(
    database, monkeypatch
):
    monkeypatch.setattr(sqlite_copy, "PAGES_PER_STEP", 1)
    ((pages,),), name = sql(database, "PRAGMA page_count"), database.with_name("copy.db")
    with closing(sqlite3.connect(database, isolation_level=None, timeout=0)) as bot:
        bot.execute("PRAGMA synchronous = OFF")

        def write():
            assert bot.total_changes <= pages
            bot.execute("INSERT INTO meta VALUES (?, '')", [str(bot.total_changes)])

        Backups(database).save(name, write)
        assert bot.total_changes >= pages
    assert sql(name, "SELECT count(*) FROM meta WHERE value = ''") == [(0,)]


def test_a_disk_that_is_full_or_fills_up_is_left_as_it_was(hunch, database, monkeypatch):
    resource, before = pytest.importorskip("resource"), files(database.parent)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (database.stat().st_size // 2, limits[1]))
    try:
        filled = hunch("backup", "copy.db")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    leave_free(monkeypatch, 1_000_000)
    for status, output in (filled, hunch("backup", "copy.db")):
        assert (status, output.count("\n"), "Cannot write copy.db" in output) == (1, 1, True)
    assert files(database.parent) == before


def test_a_damaged_or_missing_database_gives_no_backup(hunch, database):
    spoil_an_index(database)
    assert f"{database} is damaged" in hunch("backup", "copy.db")[1]
    assert "no database" in hunch("backup", HUNCH_DATABASE="other.db")[1]
    assert list(files(database.parent)) == [database]


def test_a_database_never_pushes_out_the_backups_of_another_with_its_name(database):
    for hours in range(2):
        BackupSchedule(Backups(database), 1, keep=2).back_up_if_due(NOON + hours * HOUR)
    database.unlink()
    sqlite_file.prepare(database)
    for hours in (1.5, 3, 4, 5):
        BackupSchedule(Backups(database), 1, keep=2).back_up_if_due(NOON + hours * HOUR)
    assert hours_of(Backups(database)) == [0, 1, 4, 5]


@pytest.mark.parametrize("release", FILES, ids=lambda file: file.stem)
def test_the_backups_from_before_an_upgrade_are_still_the_databases_own(tmp_path, release):
    database = unpack(tmp_path / "hunch.db", release)
    BackupSchedule(Backups(database), 1, keep=1).back_up_if_due(NOON)
    sqlite_file.prepare(database)
    BackupSchedule(Backups(database), 1, keep=1).back_up_if_due(NOON + HOUR)
    assert hours_of(Backups(database)) == [1]


@pytest.mark.parametrize("harm", [spoil_an_index, lambda path: zero_a_page(path, "game_open")])
def test_a_damaged_database_replaces_no_backup_and_is_reported(database, harm):
    found = []
    schedule = BackupSchedule(Backups(database), 1, keep=1, on_damage=found.append)
    schedule.back_up_if_due(NOON)
    harm(database)
    schedule.back_up_if_due(NOON + HOUR)
    assert (hours_of(Backups(database)), "is damaged" in str(found[0])) == ([0], True)


def test_copies_and_drafts_expire_even_with_backups_off(hunch, database):
    backups, now = Backups(database), datetime.now(UTC)
    manual, upgrade = backups.make(now), backups.make_before_upgrade(now)
    hunch("restore", manual)
    (replaced,) = database.parent.glob("hunch.db-replaced-*")
    drafts = [database.with_name("hunch.db.abcd1234.partial"), Path(f"{manual}.abcd1234.partial")]
    theirs = database.with_name("film.partial")
    for path in (*drafts, theirs):
        path.touch()

    def left_after(days):
        BackupSchedule(backups, None, keep=1).clean_if_due(now + timedelta(days))
        return [path for path in (manual, theirs, upgrade, replaced, *drafts) if path.exists()]

    assert left_after(0.9) == [manual, theirs, upgrade, replaced, *drafts]
    assert left_after(29.9) == [manual, theirs, upgrade, replaced]
    assert left_after(30.1) == [manual, theirs]


def test_postgres_is_backed_up_on_schedule_and_its_upgrade_copies_expire(postgres, tmp_path):
    url = restore(postgres.new_database(), DUMPS[1])
    script(url, "CREATE SCHEMA hunch_backup_format_1")
    asyncio.run(postgres_schema.prepare(url, read_only=False))
    backups, now = opening.backups_of(url, tmp_path), datetime.now(UTC)
    for hours in range(3):
        BackupSchedule(backups, 1, keep=2).back_up_if_due(NOON + hours * HOUR)
    assert hours_of(backups) == [1, 2]
    saved = backups.found(Occasion.SCHEDULED)[-1].path
    for table, names in columns(url).items():
        query = f"SELECT {', '.join(names)} FROM {table}"
        assert set(sql(saved, query)) == set(sql(url, query)), table
    copies = "SELECT count(*) FROM pg_namespace WHERE nspname LIKE 'hunch_backup%'"
    for days, left in ((0, 2), (29.9, 2), (30.1, 0)):
        BackupSchedule(backups, None, keep=2).clean_if_due(now + timedelta(days))
        assert sql(url, copies) == [(left,)]


def test_restarts_neither_skip_a_backup_nor_add_one(database):
    backups = Backups(database)
    for hours in (0, 0, 1, 5.9, 6, 7, 100, 101):
        BackupSchedule(backups, 6, keep=9).back_up_if_due(NOON + hours * HOUR)
    assert hours_of(backups) == [0, 6, 100]


def test_a_backup_from_a_clock_that_ran_ahead_does_not_put_off_the_next(database):
    backups = Backups(database)
    for hours in (9_000, 0, 1):
        BackupSchedule(backups, 6, keep=1).back_up_if_due(NOON + hours * HOUR)
    assert hours_of(backups) == [0]


def test_rotation_removes_only_its_own_backups_and_drafts(database):
    backups = Backups(database)
    others = {backups.make(NOON - HOUR), backups.make_before_upgrade(NOON - HOUR)}
    stamp = "20200101T000000Z"
    for name in (f"other-scheduled-{stamp}.db", f"hunch-scheduled-{stamp}.db.gz", "a.partial"):
        (backups.folder / name).touch()
        others.add(backups.folder / name)
    (backups.folder / f"hunch-scheduled-{stamp}.db.killed.partial").touch()
    for hours in range(4):
        BackupSchedule(backups, 1, keep=2).back_up_if_due(NOON + hours * HOUR)
    assert hours_of(backups) == [2, 3]
    assert (
        set(files(backups.folder)) - {b.path for b in backups.found(Occasion.SCHEDULED)} == others
    )


def test_a_failure_is_logged_removes_nothing_and_is_tried_again(database, monkeypatch, caplog):
    backups = Backups(database)
    schedule = BackupSchedule(backups, 1, keep=1)
    schedule.back_up_if_due(NOON)
    with monkeypatch.context() as full:
        leave_free(full, 0)
        for now in (NOON + 2 * HOUR - RETRY_AFTER, NOON + 2 * HOUR - RETRY_AFTER / 2):
            schedule.back_up_if_due(now)
    assert (hours_of(backups), caplog.text.count("backup failed")) == ([0], 1)
    caplog.clear()
    schedule.back_up_if_due(NOON + 2 * HOUR)
    assert hours_of(backups) == [2]


def test_a_stop_does_not_wait_for_a_backup_which_then_leaves_nothing(database, monkeypatch):
    checking, stopped, inspect = threading.Event(), threading.Event(), sqlite_file.inspect

    def stuck(*arguments, **options):
        checking.set()
        stopped.wait(30)
        return inspect(*arguments, **options)

    monkeypatch.setattr(sqlite_file, "inspect", stuck)
    monkeypatch.setattr(backup_schedule, "STOP_SECONDS", 0)
    with BackupSchedule(Backups(database), 1, keep=1).running():
        assert checking.wait(30)
    (thread,) = [thread for thread in threading.enumerate() if thread.name == "backups"]
    stopped.set()
    thread.join()
    assert files(database.parent / "backups") == {}
