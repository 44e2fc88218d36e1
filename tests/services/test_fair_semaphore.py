"""The order in which servers get to the database."""

import asyncio

import pytest

from hunch.database.base import Busy
from hunch.services.core.queues import fair_semaphore
from hunch.services.core.queues.fair_semaphore import FairSemaphore


class Desk:
    def __init__(self):
        self.served, self.tasks = [], {}
        self.semaphore = FairSemaphore(1, alone=1, shared=1)

    async def come(self, guild, *names):
        async def visit(name):
            await self.semaphore.acquire(guild)
            self.served.append(name)

        self.tasks |= {name: asyncio.create_task(visit(name)) for name in names}
        for _ in range(2):
            await asyncio.sleep(0)

    async def leave(self, *guilds):
        for guild in guilds:
            self.semaphore.release(guild)
            await asyncio.sleep(0)


@pytest.fixture
async def desk():
    made = Desk()
    yield made
    for task in made.tasks.values():
        task.cancel()
    await asyncio.gather(*made.tasks.values(), return_exceptions=True)


async def test_a_server_is_held_back_only_while_another_needs_the_database(desk):
    desk.semaphore = FairSemaphore(10, alone=4, shared=2)
    await desk.come(1, *"abcdefghi")
    await desk.come(2, "quiet")
    assert desk.served == [*"abcd", "quiet"]
    await desk.leave(1, 1, 1)
    assert desk.served[5:] == ["e"]
    await desk.leave(2)
    assert desk.served[5:] == ["e", "f", "g"]


async def test_servers_take_turns_however_many_each_has_waiting(desk):
    await desk.come(1, "a1", "a2", "a3", "a4")
    await desk.come(2, "b1", "b2")
    await desk.come(3, "c1")
    await desk.leave(1, 1, 2, 3, 1, 2)
    assert desk.served == ["a1", "a2", "b1", "c1", "a3", "b2", "a4"]


async def test_a_place_is_waited_for_only_by_those_who_could_use_it(desk):
    desk.semaphore = FairSemaphore(3, alone=1, shared=1)
    await desk.come(1, "a1", "a2")
    await desk.come(2, "b1")
    assert [desk.semaphore.is_waited_for(guild) for guild in (1, 2)] == [True, False]
    await desk.come(3, "c1")
    await desk.come(4, "d1")
    assert desk.semaphore.is_waited_for(2)


async def test_two_thousand_at_once_all_get_in_in_their_order(desk):
    await desk.come(1, *range(2_000))
    await desk.leave(*[1] * 1_999)
    assert (desk.served, desk.semaphore.waiting) == (list(range(2_000)), 0)


async def test_the_limit_on_waiting_is_each_servers_own(desk, monkeypatch):
    monkeypatch.setattr(fair_semaphore, "MAX_WAITING_PER_SERVER", 2)
    await desk.come(1, *"abcd")
    await desk.come(2, "e")
    assert isinstance(desk.tasks["d"].exception(), Busy)
    assert desk.semaphore.waiting == 3


@pytest.mark.parametrize("was_called", [False, True])
async def test_one_who_is_cancelled_passes_the_place_on(desk, was_called):
    await desk.come(1, *"abc")
    if was_called:
        desk.semaphore.release(1)
    desk.tasks["b"].cancel()
    if not was_called:
        desk.semaphore.release(1)
    await desk.tasks["c"]
    assert desk.served == ["a", "c"]


async def test_a_newcomer_never_overtakes_one_who_was_called_and_has_not_yet_woken(desk):
    desk.semaphore = FairSemaphore(2, alone=2, shared=2)
    await desk.come(1, *"abc")
    desk.semaphore.release(1)
    desk.semaphore.release(1)
    await desk.semaphore.acquire(1)
    assert desk.served == [*"abc"]
