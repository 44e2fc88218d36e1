"""Time that a move spends on its way, or in a line, is not the player's."""

import asyncio

import pytest

from hunch.engine.game import Pass
from hunch.services.core import backend as backends
from hunch.services.core.backend import Backend, Caller, Location
from hunch.services.core.pending_moves import RETRY_SECONDS
from hunch.services.core.queues.waits import Queue
from hunch.services.games import dealing, moves
from hunch.services.upkeep.deadlines import DeadlineRunner
from hunch.store.core import deadlines, servers
from hunch.store.core.deadlines import Subject
from hunch_cogs.core.dispatcher import MOVES
from hunch_cogs.core.reply import DiscordClock
from tests.support.world import text


class Late:
    """Alice's guess is due at `due`, for a backend whose clock and places the test holds."""

    def __init__(self, world):
        self.world, self.guild, self.now = world, world.guild.id, world.now
        self.due, self.guess = world.now + 10, world.alice.wrong
        self.backend = Backend(world.backend.database, lambda: self.now, world.backend.workers)
        self.backend.uptime.connected(0, 1)
        self.gateway_lag = 0
        self.runner = DeadlineRunner(self.backend, lambda: self.gateway_lag)

    def passes(self, seconds):
        self.now += seconds
        self.world.sql("UPDATE heartbeat SET at = ?", self.now)

    async def guesses(self, sent):
        caller = Caller(
            self.guild, Location(self.world.channel.id), self.world.alice.id, "alice", 1
        )
        with self.backend.pending_moves.under_way(self.guild, sent):
            await self.backend.act(caller, moves.make, self.guess, 1)


@pytest.fixture
async def late(world, admin, alice):
    await admin.do("twist on", name="timer", per_guess=10)
    await alice.do("play")
    world.bot.get_cog("Upkeep").tick.cancel()
    return Late(world)


async def test_a_guess_that_waits_in_line_costs_no_time_out_and_none_of_the_next_attempt(
    late, alice
):
    places = late.backend._writes
    await late.backend.uptime.beat()
    for _ in range(backends.SLOTS_ALONE):
        await places.acquire(late.guild)
    guessing = asyncio.create_task(late.guesses(sent=late.due - 1))
    await asyncio.sleep(0)
    late.passes(25)
    ticking = asyncio.create_task(late.runner.tick())
    while places.waiting < 2:  # noqa: ASYNC110 - until the deadline has joined the line.
        await asyncio.sleep(0)
    places.release(late.guild)
    await asyncio.gather(guessing, ticking)
    assert alice.game.moves == (late.guess,)
    assert (await late.backend.read(late.guild, dealing.clock, 1)).due == {
        Pass.TIMEOUT: late.now + 10
    }


@pytest.mark.parametrize("held_by", ["the gateway", "its acknowledgement"])
async def test_a_clock_waits_for_a_guess_that_may_be_on_its_way(late, alice, held_by):
    late.passes(12)
    if held_by == "the gateway":
        late.gateway_lag = 3
        await late.runner.tick()
    else:
        with late.backend.pending_moves.under_way(late.guild, late.due - 1):
            await late.runner.tick()
    assert alice.game.moves == ()
    late.passes(1)
    await late.runner.tick()
    assert alice.game.moves == (Pass.TIMEOUT,)


@pytest.mark.parametrize(("on_its_way", "time_outs"), [(0.5, 1), (1.5, 0), (2.5, 0)])
async def test_a_guess_counts_from_when_it_was_sent(
    late, world, alice, monkeypatch, on_its_way, time_outs
):
    await world.wait(late.due + 1 - world.env.now().timestamp())
    late.passes(11)
    monkeypatch.setattr(DiscordClock, "age", lambda *_: on_its_way)
    await alice.miss()
    assert alice.game.moves == (*[Pass.TIMEOUT] * time_outs, late.guess)


async def shed_a_guess(world, alice, monkeypatch):
    with monkeypatch.context() as overloaded:
        overloaded.setattr(world.bot.app.dispatcher.admission, "admit", lambda *_, **__: False)
        shed = await alice.actor.slash(world.channel, "guess", number=str(alice.wrong))
    assert not shed.acknowledged


async def test_a_player_whose_guess_was_shed_has_time_to_make_it_again(
    world, admin, alice, monkeypatch
):
    await admin.do("twist on", name="timer", per_guess=10)
    await alice.do("play")
    await world.wait(9)
    await shed_a_guess(world, alice, monkeypatch)
    await world.wait(RETRY_SECONDS - 1)
    assert alice.game.moves == ()
    assert "6 attempts left" in text(await alice.miss())


async def test_clocks_get_back_exactly_the_time_that_shedding_stopped_them_for(
    world, admin, alice, monkeypatch
):
    await admin.do("twist on", name="timer", per_game=20)
    await alice.do("play")
    clock = "SELECT due FROM deadline WHERE kind = 'time_up'"
    ((due,),), first = world.sql(clock), world.now
    for _ in range(3):
        last = world.now
        await shed_a_guess(world, alice, monkeypatch)
        await world.wait(4)
    await world.wait(RETRY_SECONDS)
    assert world.sql(clock) == [(due + last - first + RETRY_SECONDS,)]
    await world.wait(20)
    assert alice.game.moves == (Pass.TIME_UP,)


async def test_one_servers_deadlines_do_not_hide_anothers(world):
    async def fall_due(tx, count):
        await servers.ensure(tx)
        for game in range(count):
            await deadlines.put(tx, Subject.GAME, game, "timeout", tx.guild, pauses=False)

    for guild, count in ((1, 9), (2, 2)):
        await world.backend.write(guild, fall_due, count)
    found = await world.backend.survey(deadlines.overdue, 100, 3)
    assert [each.guild for each in found if each.guild in (1, 2)] == [1, 2, 1, 2, 1]


async def test_every_queue_reports_its_wait(world, admin, alice):
    seen = set()
    world.backend.waits.observe = lambda queue, _: seen.add(queue)
    await admin.do("twist on", name="timer", per_game=10)
    await alice.do("play")
    await world.wait(13)
    assert seen == set(Queue)


async def test_each_move_is_a_command_or_an_action(world):
    commands = {f"/{command.qualified_name}" for command in world.bot.tree.walk_commands()}
    assert commands | world.bot.app.actions.keys() >= MOVES
