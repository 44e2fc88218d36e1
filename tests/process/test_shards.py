"""Several processes on one PostgreSQL database."""

import asyncio
import time

import pytest

from tests.support.process.crowd import Crowd
from tests.support.process.host import Host, eventually, shard
from tests.support.process.payloads import guild_id
from tests.support.process.plays import guess_due, newest_game, start_timed, win
from tests.support.process.promises import NONE

AWAY = 1_000
"""Made-up downtime, far longer than any stall of a busy machine."""


@pytest.fixture
async def shared(tmp_path, discord, postgres, address):
    async with Host(tmp_path, discord, address) as host:
        yield host


def rewind(host, condition):
    host.sql(f"UPDATE heartbeat SET at = at - {AWAY} WHERE {condition}")


async def times_credited(discord, dues):
    return [(await guess_due(discord, server=server) - due) // AWAY for server, due in dues.items()]


async def test_a_dead_shards_work_waits_for_it_while_the_other_plays_on(shared, discord):
    survivor, doomed = await shared.start(**shard(0, 2)), await shared.start(**shard(1, 2))
    dues = {server: await start_timed(discord, server=server) for server in (0, 1)}
    for server in (2, 3):
        await discord.ask("play", server=server, player=45)
    discord.faults["post"].extend([503] * 100)
    unposted = await win(shared, server=3)
    await shared.until("SELECT count(*) FROM outbox WHERE tries > 0", [(1,)])
    doomed.kill()
    await shared.outcome(doomed)
    discord.faults["post"].clear()

    rewind(shared, "shard = 1")
    shared.sql("UPDATE outbox SET due = 0")
    shared.sql("UPDATE deadline SET due = ? WHERE kind = 'expire'", int(time.time()) - 1)
    ended = "SELECT guild_id FROM game WHERE player_id = 45 AND ending IS NOT NULL"
    await shared.until(ended, [(int(guild_id(2)),)])
    game = await win(shared, server=2)
    await eventually(lambda: discord.results()[game])
    await shared.until("SELECT guild_id FROM outbox", [(int(guild_id(3)),)])
    assert discord.results()[unposted] == 0

    returned = await shared.start(**shard(1, 2))
    await shared.until("SELECT * FROM outbox", [])
    assert await times_credited(discord, dues) == [0, 1]
    assert (shared.sql(ended), discord.results()[unposted]) == ([(int(guild_id(2)),)], 1)
    await asyncio.gather(shared.stop(survivor), shared.stop(returned))


async def test_a_change_of_shard_count_credits_downtime_once(shared, discord):
    whole = await shared.start()
    dues = {server: await start_timed(discord, server=server) for server in (0, 1)}
    await shared.stop(whole)
    rewind(shared, "TRUE")
    halves = [await shared.start(**shard(number, 2)) for number in (0, 1)]
    assert await times_credited(discord, dues) == [1, 1]
    await asyncio.gather(*map(shared.stop, halves))
    rewind(shared, "TRUE")
    await shared.start()
    assert await times_credited(discord, dues) == [2, 2]


async def test_two_processes_on_one_shard_settle_nothing_twice(shared, discord):
    both = [await shared.start(), await shared.start()]
    assert len(discord.gateway.connected) == 2
    games = [await win(shared, server=server) for server in range(4)]
    await start_timed(discord, player=45)
    shared.sql("UPDATE deadline SET due = ? WHERE kind = 'timeout'", int(time.time()))
    await shared.until("SELECT count(*) > 0 FROM move WHERE pass = 'timeout'", [(True,)])
    await discord.ask("twist reset")
    await discord.ask("play", player=46)
    games.append(newest_game(shared)[0])
    shared.sql("UPDATE deadline SET due = ? WHERE kind = 'expire'", int(time.time()))
    await eventually(lambda: all(game in discord.results() for game in games))
    passes = shared.sql("SELECT pass FROM move WHERE pass IS NOT NULL ORDER BY pass")
    assert passes == [("expire",), ("timeout",)]
    await shared.until("SELECT * FROM outbox", [])
    discord.replies.clear()  # The clock has redrawn a board.

    async with Crowd(shared, stakes=False) as crowd:
        await crowd.plays(30)
        await crowd.leaves()
    await shared.until("SELECT * FROM game WHERE ending = 'won' AND accuracy IS NULL", [])
    await shared.until("SELECT * FROM outbox", [])
    await asyncio.gather(*map(shared.stop, both))

    assert crowd.promises.breaches(shared) == NONE
    assert shared.sql("SELECT DISTINCT value FROM score WHERE board = 'accuracy games'") == [(1,)]
    assert [discord.results()[game] for game in games] == [1] * 5
    assert [twice for twice in discord.replies.values() if not twice.empty()] == []
    assert await shared.audit() == 0


async def test_a_command_that_two_processes_defer_gets_an_answer_that_is_true(shared, discord):
    await shared.start()
    await shared.start()
    async with Crowd(shared) as crowd:
        await crowd.until(lambda: crowd.promises.count("stake") >= 10)
        await crowd.leaves()
    assert crowd.promises.breaches(shared) == NONE
