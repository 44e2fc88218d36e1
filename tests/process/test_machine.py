"""The disk fills, the file is locked, or the worker dies. The bot is never restarted."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager, suppress

import psutil
import pytest

from hunch.services.core.uptime import MAX_STALL_SECONDS
from tests.support.process.host import eventually
from tests.support.process.plays import (
    NOTHING_CHANGED,
    TOO_BUSY,
    guess_due,
    newest_game,
    start_timed,
)


@contextmanager
def full_disk(bot):
    """Every write to a file fails, as none may reach past the first byte."""
    process = psutil.Process(bot.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


def workers(bot):
    found = []
    for child in psutil.Process(bot.pid).children():
        with suppress(psutil.NoSuchProcess):
            if "--multiprocessing-fork" in child.cmdline():
                found.append(child)
    return found


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit a running process")
async def test_a_full_disk_changes_nothing_and_says_so_until_there_is_room(host, discord):
    bot = await host.start()
    await discord.ask("play")
    _, secret = newest_game(host)
    with full_disk(bot):
        assert NOTHING_CHANGED in await discord.ask("guess", number=secret)
        assert NOTHING_CHANGED in await discord.ask("bonus")
        assert "0 coins" in await discord.ask("balance")
    assert host.sql("SELECT * FROM move") == host.sql("SELECT * FROM transfer") == []
    assert "in 1 attempt" in await discord.ask("guess", number=secret)
    assert "Bonus:" in await discord.ask("bonus")
    await host.stop(bot)
    assert host.sql("PRAGMA integrity_check") == [("ok",)]


async def test_a_lock_that_lasts_changes_nothing_and_is_added_to_the_clocks(host, discord):
    bot = await host.start()
    due = await start_timed(discord)
    with closing(sqlite3.connect(host.database, isolation_level=None, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert NOTHING_CHANGED in await discord.ask("guess", number="1")
        assert "0 coins" in await discord.ask("balance")
        await asyncio.sleep(1)
    # A heartbeat that waited for the lock can hide a hiccup's worth of the 11 s.
    assert await guess_due(discord) >= due + 11 - MAX_STALL_SECONDS
    assert host.sql("SELECT * FROM move") == []
    assert "**1**" in await discord.ask("guess", number="1")
    await host.stop(bot)


async def test_a_dead_worker_is_replaced_and_a_job_that_loses_two_is_turned_away(host, discord):
    bot = await host.start()
    assert "odds.png" in await discord.ask("odds")
    (idle,) = workers(bot)
    idle.kill()
    assert "odds.png" in await discord.ask("odds")

    (busy,) = workers(bot)
    busy.suspend()
    try:
        # Of two jobs, the one that is turned away proves that the other is with the worker.
        both = [asyncio.create_task(discord.ask("odds")) for _ in range(2)]
        _, (held,) = await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
    finally:
        busy.kill()
    assert "odds.png" in await held

    def kill_each_worker():
        for worker in workers(bot):
            with suppress(psutil.NoSuchProcess):
                worker.kill()
        return doomed.done()

    doomed = asyncio.create_task(discord.ask("odds", player=45, twists="all"))
    await eventually(kill_each_worker, every=0.01)
    assert TOO_BUSY in doomed.result()
    assert "odds.png" in await discord.ask("odds", player=45)
    await host.stop(bot)
