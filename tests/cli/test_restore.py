import asyncio
import itertools
import os
from pathlib import Path

import pytest

from hunch.database import migrations, opening
from hunch.database.base import UnusableDatabase
from hunch.database.sqlite import lock as sqlite_lock
from tests.support.databases import columns, sql
from tests.support.mishaps import crash_after, files, leave_free, spoil_an_index, zero_a_page

LATER = "INSERT INTO meta VALUES ('later', 'yes')"
WALLETS = "SELECT balance FROM account WHERE kind = 'player'"


class PowerCut(BaseException):
    pass


@pytest.fixture
def saved(hunch, database):
    assert hunch("backup", "saved.db")[0] == 0
    return database.with_name("saved.db")


def is_later(path):
    return sql(path, "SELECT value FROM meta WHERE key = 'later'") == [("yes",)]


def kept(database):
    return list(database.parent.glob("hunch.db-replaced-*/hunch.db"))


async def start(path):
    async with opening.opened(path):
        pass


def test_the_old_database_is_kept_with_its_log_which_never_meets_the_new(hunch, database, saved):
    crash_after(database, LATER)
    before = saved.read_bytes()
    status, output = hunch("restore", saved)
    (old,) = kept(database)
    assert (status, str(old.parent) in output, saved.read_bytes()) == (0, True, before)
    assert not is_later(database)
    assert os.name != "posix" or database.stat().st_mode & 0o777 == 0o600
    assert hunch("restore", old)[0] == 0
    assert (is_later(database), len(kept(database))) == (True, 2)


def test_open_games_are_stopped_and_refunded_since_their_seeds_may_be_out(hunch, database, saved):
    assert "Open games stopped: 2." in hunch("restore", saved)[1]
    assert sql(database, "SELECT ending FROM game") == [("stopped",)] * 2
    assert (sql(database, WALLETS), hunch("audit")[0]) == ([(970,)] * 2, 0)
    hunch("restore", saved, "--keep-games")
    assert sql(database, "SELECT ending FROM game") == [(None,)] * 2


def test_a_damaged_database_is_kept_as_it_is_and_a_link_still_leads_to_it(hunch, database, saved):
    database.write_text("rubble")
    Path("link.db").symlink_to(database)
    assert hunch("restore", saved, HUNCH_DATABASE="link.db")[0] == 0
    assert [old.read_text() for old in kept(database)] == ["rubble"]
    assert (Path("link.db").is_symlink(), hunch("audit")[0]) == (True, 0)


def test_a_database_whose_indexes_are_damaged_is_rebuilt_with_every_row(hunch, database):
    def contents():
        return {t: set(sql(database, f"SELECT * FROM {t}")) for t in columns(database)}

    before, schema = contents(), set(sql(database, "SELECT name, sql FROM sqlite_schema"))
    spoil_an_index(database)
    for (index,) in sql(database, "SELECT name FROM sqlite_schema WHERE type = 'index'"):
        zero_a_page(database, index)
    with pytest.raises(UnusableDatabase, match=f"`hunch restore {database}` rebuilds"):
        asyncio.run(start(database))
    damaged = database.read_bytes()
    status, output = hunch("restore", database)
    assert (status, "every row was read" in output, contents()) == (0, True, before)
    assert set(sql(database, "SELECT name, sql FROM sqlite_schema")) == schema
    assert [old.read_bytes() for old in kept(database)] == [damaged]
    asyncio.run(start(database))


def test_an_older_backup_is_upgraded_onto_a_new_machine(hunch, saved, monkeypatch):
    scripts = [*migrations.scripts("sqlite"), "CREATE TABLE newer (a);"]
    monkeypatch.setattr(migrations, "scripts", lambda _: scripts)
    status, output = hunch("restore", saved, HUNCH_DATABASE="new/hunch.db")
    assert (status, "is kept" in output) == (0, False)
    assert sql(Path("new/hunch.db"), "PRAGMA user_version") == [(len(scripts),)]
    assert {path.name for path in files(Path("new"))} <= {"hunch.db", "hunch.db-lock"}


def test_books_that_do_not_balance_are_reported_and_restored(hunch, database, saved):
    sql(saved, "UPDATE account SET balance = 871 WHERE guild_id = 2 AND kind = 'player'")
    status, output = hunch("restore", saved)
    assert (status, "Server 2: player 7 holds 871" in output) == (0, True)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: zero_a_page(path, "transfer"), "some rows of transfer"),
        (lambda path: os.truncate(path, 10_000), "Try another backup"),
        (lambda path: path.write_text("Dear diary, " * 100), "Try another backup"),
        (lambda path: os.truncate(path, 0), "is empty"),
        (lambda path: sql(path, "PRAGMA user_version = 999"), "newer Hunch"),
        (lambda path: sql(path, "PRAGMA application_id = 0"), "another program"),
        (Path.unlink, "does not exist"),
    ],
)
def test_a_bad_backup_is_refused_in_one_line_and_changes_nothing(
    hunch, database, saved, harm, cause
):
    harm(saved)
    asyncio.run(start(database))
    before = files(database.parent)
    status, output = hunch("restore", saved)
    assert (status, output.count("\n"), cause in output) == (2, 1, True)
    assert files(database.parent) == before


def test_nothing_is_restored_under_a_running_bot_or_onto_a_full_disk(
    hunch, database, saved, monkeypatch
):
    with sqlite_lock.held(database):
        status, output = hunch("restore", saved)
    assert (status, "in use" in output) == (2, True)
    assert "the database itself" in hunch("restore", "hunch.db")[1]
    leave_free(monkeypatch, 0)
    assert (hunch("restore", saved)[0], kept(database)) == (1, [])


@pytest.mark.skipif(os.name != "posix", reason="there is no root")
def test_root_does_not_leave_another_user_a_database_that_they_cannot_open(
    hunch, database, saved, monkeypatch
):
    if os.geteuid() == 0:
        os.chown(database, 12345, -1)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    status, output = hunch("restore", saved)
    assert (status, "not as root" in output, kept(database)) == (2, True, [])


@pytest.mark.slow
@pytest.mark.parametrize("renames", range(4))
def test_a_restore_cut_short_at_any_step_keeps_the_bot_out_and_loses_nothing(
    hunch, database, saved, monkeypatch, renames
):
    crash_after(database, LATER)
    done, rename = itertools.count(), Path.rename

    def until_the_cut(path, target):
        if next(done) == renames:
            raise PowerCut
        return rename(path, target)

    with monkeypatch.context() as failing, pytest.raises(PowerCut):
        failing.setattr(Path, "rename", until_the_cut)
        hunch("restore", saved)
    with pytest.raises(UnusableDatabase, match="cut short"):
        asyncio.run(start(database))
    status, output = hunch("restore", saved)
    assert (status, "Warning" in output) == (0, False)
    asyncio.run(start(database))
    assert (is_later(database), sum(map(is_later, kept(database)))) == (False, 1)
