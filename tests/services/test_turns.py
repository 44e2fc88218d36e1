"""The order in which servers, moves and other commands get to the database."""

import asyncio

import pytest

from hunch.database.base import Busy
from hunch.services.core.queues import turns
from hunch.services.core.queues.turns import Ticket, Turns


class Desk:
    def __init__(self, places, each):
        self.now, self.served, self.tasks, self.acknowledged = 0.0, [], {}, []
        self.turns = Turns(places, each, lambda: self.now)

    async def come(self, guild, *names, move=False, ticket=None):
        async def visit(name):
            own = ticket or Ticket(1 if move else None, lambda: self.acknowledged.append(name))
            if not self.turns.take(guild, own):
                await self.turns.wait(guild, own)
            self.served.append(name)

        self.tasks |= {name: asyncio.create_task(visit(name)) for name in names}
        await asyncio.sleep(0)

    async def leave(self, *guilds):
        for guild in guilds:
            self.turns.give_back(guild)
            await asyncio.sleep(0)

    def turned_away(self):
        failed = {name: task.exception() for name, task in self.tasks.items() if task.done()}
        return [name for name, error in failed.items() if isinstance(error, Busy)]


@pytest.fixture
async def desk():
    made = Desk(places=1, each=1)
    yield made
    for task in made.tasks.values():
        task.cancel()
    await asyncio.gather(*made.tasks.values(), return_exceptions=True)
    assert made.turns.waiting == 0


async def test_a_crowd_on_one_server_leaves_places_for_another(desk):
    desk.turns = Turns(places=10, each=2)
    await desk.come(1, *"abcdef")
    await desk.come(2, "quiet")
    assert desk.served == ["a", "b", "quiet"]


async def test_servers_take_turns_however_many_each_has_waiting(desk):
    await desk.come(1, "a1", "a2", "a3", "a4")
    await desk.come(2, "b1", "b2")
    await desk.come(3, "c1")
    await desk.leave(1, 2, 3, 1, 2, 1)
    assert desk.served == ["a1", "b1", "c1", "a2", "b2", "a3", "a4"]


async def test_moves_go_first_in_their_order_but_not_for_ever(desk):
    await desk.come(1, "holder", "old")
    desk.now += turns.MOVES_LEAD_SECONDS + 1
    await desk.come(1, "new")
    await desk.come(1, "move 1", "move 2", move=True)
    await desk.leave(1, 1, 1, 1)
    assert desk.served == ["holder", "old", "move 1", "move 2", "new"]


async def test_two_thousand_at_once_all_get_in_and_those_far_back_are_acknowledged(desk):
    await desk.come(1, *range(2_000))
    await desk.leave(*[1] * 1_999)
    assert desk.served == list(range(2_000))
    assert desk.acknowledged == list(range(502, 2_000))


async def test_a_slow_line_turns_away_new_commands_but_no_move_and_nothing_begun(desk):
    await desk.come(1, "holder", ticket=(begun := Ticket()))
    await desk.come(1, *range(40))
    for _ in range(5):
        desk.now += 1
        await desk.leave(1)
    await desk.come(1, "command")
    await desk.come(1, "move", move=True)
    await desk.come(1, "second half", ticket=begun)
    await desk.come(2, "another server's")
    assert desk.turned_away() == ["command"]
    await desk.leave(1)
    await desk.leave(2, *[1] * 10)
    await desk.come(1, "once it is shorter")
    assert desk.turned_away() == ["command"]


async def test_even_moves_have_a_limit_which_is_each_servers_own(desk, monkeypatch):
    monkeypatch.setattr(turns, "MOST_WAITING_A_SERVER", 2)
    await desk.come(1, *"abcd", move=True)
    await desk.come(2, "e", move=True)
    assert desk.turned_away() == ["d"]


@pytest.mark.parametrize("was_called", [False, True])
async def test_one_who_is_cancelled_passes_the_place_on(desk, was_called):
    await desk.come(1, *"abc")
    if was_called:
        desk.turns.give_back(1)
    desk.tasks["b"].cancel()
    if not was_called:
        desk.turns.give_back(1)
    await desk.tasks["c"]
    assert desk.served == ["a", "c"]


async def test_a_newcomer_never_overtakes_one_who_was_called_and_has_not_yet_woken():
    turns, order = Turns(places=2, each=2), []

    async def enter(name):
        if not turns.take(1, None):
            await turns.wait(1, None)
        order.append(name)

    assert turns.take(1, None) and turns.take(1, None)
    first = asyncio.create_task(enter("first"))
    await asyncio.sleep(0)
    turns.give_back(1)
    turns.give_back(1)
    await enter("second")
    await first
    assert order == ["first", "second"]
