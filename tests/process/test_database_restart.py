"""PostgreSQL goes away while a crowd plays. The bot is never restarted."""

import asyncio

import pytest

from tests.support.databases import PrivatePostgres
from tests.support.process.crowd import Crowd
from tests.support.process.host import Host
from tests.support.process.plays import NOTHING_CHANGED
from tests.support.process.promises import NONE

DISMISS = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
             WHERE datname = current_database() AND pid <> pg_backend_pid()"""
NO_BACKUPS = {"HUNCH_BACKUP_HOURS": "off"}
"""A first backup that happened to be under way would fail, and rightly log an error."""


@pytest.fixture
def server(postgres):
    """One that no other test needs. Taking `postgres` keeps these tests to that engine's run."""
    with PrivatePostgres() as own:
        yield own


async def test_crashes_and_dismissals_get_honest_answers_and_lose_nothing(
    tmp_path, discord, server
):
    async with Host(tmp_path, discord, server.new_database()) as host:
        bot = await host.start(**NO_BACKUPS)
        async with Crowd(host) as crowd:
            for _ in range(2):
                await crowd.plays(10)
                await asyncio.to_thread(server.stop)
                for command in ("bonus", "balance"):
                    assert NOTHING_CHANGED in await discord.ask(command)
                await asyncio.to_thread(server.start)
            for _ in range(20):
                await crowd.plays(1)
                await asyncio.to_thread(host.sql, DISMISS)
            await crowd.plays(10)
            await crowd.leaves()
        assert crowd.excuses[NOTHING_CHANGED] > 0
        assert "Bonus:" in await discord.ask("bonus")
        await host.until("SELECT * FROM outbox", [])
        await host.stop(bot)
        assert (crowd.promises.breaches(host), await host.audit()) == (NONE, 0)


async def test_the_bot_stops_cleanly_without_its_database(tmp_path, discord, server):
    async with Host(tmp_path, discord, server.new_database()) as host:
        bot = await host.start(**NO_BACKUPS)
        await discord.ask("bonus")
        await asyncio.to_thread(server.stop)
        await host.stop(bot)
