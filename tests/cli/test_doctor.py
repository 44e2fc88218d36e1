import asyncio
import os
import re
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest

from hunch.database import opening
from hunch.database.postgres import connection as postgres_connection
from hunch.database.postgres import schema as postgres_schema
from hunch.database.sqlite import lock as sqlite_lock
from hunch.database.sqlite.backups import Backups
from tests.support import databases
from tests.support.mishaps import crash_after, files, leave_free, spoil_an_index
from tests.support.process.fake_discord import TOKEN, FakeDiscord


@pytest.fixture(autouse=True)
def roomy_disk(monkeypatch):
    leave_free(monkeypatch, 10**10)


def problems(outcome):
    status, output = outcome
    found = [line for line in output.splitlines() if line.startswith("PROBLEM")]
    assert status == bool(found)
    return "\n".join(found)


async def test_a_new_database_and_one_in_use_are_told_apart(hunch, address):
    async def doctor():
        named = databases.setting(address)
        outcome = await asyncio.to_thread(hunch, "doctor", "--ledger", HUNCH_DATABASE=named)
        # The tests' PostgreSQL runs without fsync, which is rightly a problem.
        unsafe = [] if isinstance(address, Path) else [True]
        assert ["fsync" in line for line in problems(outcome).splitlines()] == unsafe
        return outcome[1]

    output = await doctor()
    assert "not set up yet" in output and "No bot is" in output
    async with opening.opened(address) as database:
        await database.read(0, 0, lambda tx: tx.run("SELECT 1"))
        output = await doctor()
    assert "current format" in output and "books balance" in output and "No bot is" not in output


def access(hunch, url):
    _, output = hunch("doctor", HUNCH_DATABASE=url)
    return next((line for line in output.splitlines() if "Access" in line), output)


def test_the_doctor_runs_the_bots_own_transactions(hunch, postgres, address, monkeypatch):
    assert access(hunch, address.url).startswith("ok")
    assert databases.columns(address) == {}
    monkeypatch.setattr(postgres_connection, "_SESSION", "SET only_the_bot_asks = 1")
    assert re.match("PROBLEM.*trial transaction.*only_the_bot_asks", access(hunch, address.url))


def test_a_user_who_may_only_read_is_a_problem(hunch, postgres, address):
    asyncio.run(postgres_schema.prepare(address, read_only=False))
    databases.script(address, "CREATE USER onlooker IN ROLE pg_read_all_data")
    url = postgres.direct(address).url.replace("hunch@", "onlooker@")
    assert re.match("PROBLEM.*permission denied", access(hunch, url))


def test_a_pooler_in_transaction_mode_is_a_problem(hunch, pgbouncer):
    with databases.PrivatePostgres(pool_mode="transaction") as server:
        assert re.match("PROBLEM.*pool_mode", access(hunch, server.new_database().url))


def test_the_doctor_creates_and_changes_nothing_even_after_a_crash(hunch, database, tmp_path):
    before = files(tmp_path)
    assert hunch("doctor", "--ledger", HUNCH_DATABASE="not/yet.db")[0] == 0
    assert hunch("doctor", "--ledger")[0] == 0
    assert (files(tmp_path), list(tmp_path.glob("*-shm"))) == (before, [])
    crash_after(database, "INSERT INTO meta VALUES ('a', 'b')")
    before = files(tmp_path)
    assert hunch("doctor", "--ledger")[0] == 0
    assert files(tmp_path) == before


@pytest.mark.parametrize(
    ("harm", "advice"),
    [
        (spoil_an_index, "Restore a backup"),
        (lambda path: databases.sql(path, "PRAGMA user_version = 999"), "Upgrade Hunch"),
        (lambda path: databases.sql(path, "UPDATE game SET ended_at = 1"), "hunch audit"),
        (lambda path: path.with_name("backups").touch(), "HUNCH_BACKUP_FOLDER"),
        (lambda path: path.with_name("hunch.db-restoring").mkdir(), "hunch restore"),
        (lambda path: os.truncate(Backups(path).make(datetime.now(UTC)), 9_000), "hunch backup"),
        pytest.param(
            lambda path: path.chmod(0o644),
            "chmod 600",
            marks=pytest.mark.skipif(os.name != "posix", reason="there are no modes"),
        ),
    ],
)
def test_each_fault_is_one_problem_that_says_what_to_do(hunch, database, harm, advice):
    harm(database)
    (line,) = problems(hunch("doctor", "--ledger")).splitlines()
    assert advice in line


def test_a_disk_that_is_nearly_full_or_closed_is_a_problem(hunch, database, monkeypatch):
    leave_free(monkeypatch, 50_000_000)
    assert "Only 50.0 MB is free" in problems(hunch("doctor"))
    monkeypatch.setattr(os, "access", lambda path, _: Path(path).is_file())
    assert f"cannot write to {database.parent}" in problems(hunch("doctor"))


def test_free_space_is_asked_of_a_folder_as_windows_requires(hunch, database, monkeypatch):
    asked = []
    monkeypatch.setattr(
        shutil, "disk_usage", lambda p: asked.append(p) or SimpleNamespace(free=10**10)
    )
    assert not problems(hunch("doctor"))
    assert set(asked) == {database.parent}


def test_a_backup_is_overdue_only_while_a_bot_should_have_made_it(hunch, database):
    Backups(database).make(datetime.now(UTC) - timedelta(days=3))
    assert not problems(hunch("doctor", HUNCH_BACKUP_HOURS=24))
    with sqlite_lock.held(database):
        assert "3 days old" in problems(hunch("doctor", HUNCH_BACKUP_HOURS=24))
        assert not problems(hunch("doctor", HUNCH_BACKUP_HOURS=48))


def test_bad_settings_are_status_two_and_an_unreachable_server_shows_no_password(hunch):
    assert hunch("doctor", HUNCH_BACKUP_KEEP=0)[0] == 2
    outcome = hunch("doctor", HUNCH_DATABASE="postgresql://me:sesame@127.0.0.1:1/hunch")
    assert ("server is up" in problems(outcome), "sesame" in outcome[1]) == (True, False)


async def test_the_token_is_tried_without_a_session_and_never_shown(hunch, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", "http://127.0.0.1:1")

    async def doctor(token, url):
        outcome = await asyncio.to_thread(hunch, "doctor", DISCORD_TOKEN=token, HUNCH_API_URL=url)
        assert token not in outcome[1]
        return outcome

    async with FakeDiscord() as fake:
        status, output = await doctor(TOKEN, fake.api_url)
        assert (status, "Logged in as" in output, fake.gateway.sessions) == (0, True, [])
        assert re.search("note +Chats .*tick User Install", output)
        fake.user_install = True
        _, output = await doctor(TOKEN, fake.api_url)
        assert re.search("ok +Chats .*client_id=11&.*integration_type=1", output)
        assert "rejected DISCORD_TOKEN" in problems(await doctor("expired.token", fake.api_url))
    assert "Check HUNCH_API_URL" in problems(await doctor(TOKEN, fake.api_url))
