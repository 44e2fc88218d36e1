"""Whose deadlines and outbox a process runs, and what its absence adds to whose clocks."""

import asyncio

import pytest

from hunch.database import opening
from hunch.services.core import outbox
from hunch.services.core.backend import Backend, Caller, Location
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.store.core import deadlines, servers
from hunch.store.core.deadlines import Subject

START, DUE = 1_000_000, 1_000_030
SERVERS = [12 + number << 22 for number in range(4)]
"""Server `n` is on shard `n % count`."""


class Fleet:
    """Processes on one database, with a clock that the test moves."""

    def __init__(self, database):
        self.database, self.now = database, START

    def process(self, count, *shards, behind=0):
        backend = Backend(self.database, lambda: self.now - behind, Workers(on_a_thread))
        for shard in shards:
            backend.uptime.connected(shard, count)
        return backend

    async def run(self, seconds, *processes):
        """Let time pass with only these processes up."""
        for _ in range(seconds + 1):
            await asyncio.gather(*(process.uptime.beat() for process in processes))
            self.now += 1
        self.now -= 1

    async def credits(self, subject=Subject.GAME):
        found = (await self.process(1).read(server, deadlines.of, subject, 1) for server in SERVERS)
        return [dues["end"] - DUE async for dues in found]


async def furnish(tx):
    await servers.ensure(tx)
    await deadlines.put(tx, Subject.GAME, 1, "end", DUE, pauses=True)
    await deadlines.put(tx, Subject.PURCHASE, 1, "end", DUE, pauses=False)
    await outbox.send(tx, 1, outbox.BoardChanged(1))


@pytest.fixture
async def fleet(address):
    async with opening.opened(address) as database:
        fleet = Fleet(database)
        first = fleet.process(1, 0)
        for server in SERVERS:
            await first.write(server, furnish)
        yield fleet


async def test_a_process_finds_the_work_of_its_connected_shards_only(fleet):
    async def servers_with_work():
        overdue = await process.survey(deadlines.overdue, 100)
        lanes = await process.survey(outbox.waiting_lanes)
        assert {deadline.guild for deadline in overdue} == {guild for guild, _ in lanes}
        return sorted(SERVERS.index(guild) for guild, _ in lanes)

    fleet.now, process = DUE, fleet.process(4, 1, 2)
    assert await servers_with_work() == [1, 2]
    process.uptime.disconnected(1)
    assert await servers_with_work() == [2]
    process.uptime.disconnected(2)
    assert await servers_with_work() == []


async def test_only_the_players_clocks_of_the_shard_that_was_away_are_credited(fleet):
    both = fleet.process(2, 0, 1)
    await fleet.run(2, both)
    both.uptime.disconnected(1)
    await fleet.run(20, both)
    both.uptime.connected(1, 2)
    await fleet.run(10, both)
    assert await fleet.credits() == [0, 20, 0, 20]
    assert await fleet.credits(Subject.PURCHASE) == [0] * 4


@pytest.mark.parametrize(("heard_in", "credit"), [(SERVERS[1], 20), (SERVERS[2], 0), (0, 0)])
async def test_a_chat_is_credited_for_the_shard_that_it_is_heard_on(fleet, heard_in, credit):
    both = fleet.process(2, 0, 1)
    await both.act(Caller(-7, Location(7), 1, "A", 1, heard_in=heard_in), lambda tx, _: furnish(tx))
    await fleet.run(2, both)
    both.uptime.disconnected(1)
    await fleet.run(20, both)
    both.uptime.connected(1, 2)
    assert await both.write(-7, deadlines.of, Subject.GAME, 1) == {"end": DUE + credit}


async def test_after_a_change_of_count_each_server_gets_its_own_downtime_once(fleet):
    fleet.now += 100
    even, odd = fleet.process(2, 0), fleet.process(2, 1)
    await fleet.run(10, even)
    await fleet.run(10, even, odd)
    assert await fleet.credits() == [100, 110, 100, 110]
    await fleet.run(6, odd)
    fleet.now += 50
    await fleet.run(10, fleet.process(1, 0))
    assert await fleet.credits() == [156, 160, 156, 160]


async def test_two_processes_that_return_together_credit_the_gap_once(fleet):
    fleet.now += 100
    await fleet.run(10, fleet.process(1, 0), fleet.process(1, 0))
    assert await fleet.credits() == [100] * 4


async def test_a_process_that_stalls_is_no_downtime_while_its_twin_serves(fleet):
    steady, stalling = fleet.process(1, 0), fleet.process(1, 0)
    await fleet.run(2, steady, stalling)
    await fleet.run(20, steady)
    await fleet.run(4, stalling, steady)
    assert await fleet.credits() == [0] * 4


async def test_a_twin_whose_heartbeats_come_late_makes_up_no_downtime(fleet):
    prompt = fleet.process(1, 0)
    await fleet.run(10, prompt)
    await fleet.run(20, prompt, fleet.process(1, 0, behind=4))
    assert await fleet.credits() == [0] * 4
