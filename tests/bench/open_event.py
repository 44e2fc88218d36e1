"""Compares the cost of an open event of 10,000 entrants with that of one of 1,000.

Run: python -m tests.bench.open_event [sqlite|postgres]

Each has four teams and a database of its own, in which every entrant has played a board through
the services. The two are then timed in turns, on players drawn evenly from the field. Nothing is
cached, and the times leave out Discord, which would add the same to both.
"""

import asyncio
import itertools
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import mean

from hunch.database import opening
from hunch.services.core.backend import Backend, Caller, Location
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.services.games import moves
from hunch.services.games.views import InPlay
from hunch.services.tournaments import entering, hosting, judging, running, standings
from hunch.services.tournaments.planning import PlanChanges
from hunch.solver.numbers.strategies import halving
from hunch.store.games import accuracies
from hunch.store.tournaments.tournaments import Format, Team
from hunch_cogs.tournaments import post_cards, standings_cards
from tests.support.bench.tables import Targets, show
from tests.support.databases import PrivatePostgres

SIZES = (1_000, 10_000)
SAMPLES = 200
MAX_RATIO = 2
TEAMS = tuple(Team(role, f"Team {role}") for role in range(1, 5))
GUILD, HOST, FIRST_PLAYER = 1 << 22, 99, 1_000

interactions = itertools.count(1)


def caller(player):
    roles = frozenset([TEAMS[player % len(TEAMS)].role])
    return Caller(GUILD, Location(5), player, f"Player {player}", next(interactions), roles)


class Event:
    def __init__(self, database, size):
        self.now, self.players = 10**9, range(FIRST_PLAYER, FIRST_PLAYER + size)
        self.backend = Backend(database, lambda: self.now, Workers(on_a_thread))
        self.times, self.draw = defaultdict(list), Random(size)

    async def fill(self):
        act = self.backend.act
        asked = PlanChanges("Cup", self.now, difficulty="easy", budget=100_000, teams=TEAMS)
        self.number = (await act(caller(HOST), hosting.create, Format.OPEN, asked)).tournament.id
        await act(caller(HOST), hosting.start_now, self.number)
        for first in range(0, len(self.players), 100):
            some = self.players[first : first + 100]
            await asyncio.gather(*(act(caller(player), self._first_board) for player in some))
            await self._judge()

    async def _first_board(self, tx, who):
        await entering.join(tx, who, self.number, 0)
        view = await entering.play(tx, who, self.number)
        while isinstance(view, InPlay):
            view = await moves.make(tx, who, halving(view.board), view.heading.id)
        # The solver's work does not depend on the field, so an accuracy is made up.
        await accuracies.save_accuracy(tx, view.heading.id, self.draw.uniform(50, 100), 1)

    async def _judge(self):
        self.now += 1
        while await self.backend.write(GUILD, running.time_passed, self.number):
            pass

    @contextmanager
    def timed(self, name):
        began = time.perf_counter()
        yield
        self.times[name].append(time.perf_counter() - began)

    async def sample(self, index):
        backend, player = self.backend, self.players[index * len(self.players) // SAMPLES]
        view = await backend.act(caller(player), entering.play, self.number)
        while isinstance(view, InPlay):
            guess = halving(view.board)
            with self.timed("A move"):
                view = await backend.act(caller(player), moves.make, guess, view.heading.id)
        with self.timed("Adding a board to the table"):
            await self._judge()
            await backend.write(GUILD, accuracies.save_accuracy, view.heading.id, 90, 1)
            await backend.write(GUILD, judging.scored, view.heading.id, 90)
        with self.timed("A look at the table"):
            page = await backend.look(caller(player), standings.live_page, self.number, 1)
            standings_cards.page_card(page, None).components()
        assert page.own.entrant.games == 2 and page.table.summary.entered == len(self.players)
        with self.timed("Drawing the live card"):
            table = await backend.read(GUILD, standings.leaders, self.number)
            post_cards.round_card(table, None).components()


async def measure(addresses):
    async with AsyncExitStack() as stack:
        events = [
            Event(await stack.enter_async_context(opening.opened(address)), size)
            for address, size in zip(addresses, SIZES, strict=True)
        ]
        for event in events:
            await event.fill()
        for index in range(SAMPLES):
            for event in events:
                await event.sample(index)
    targets, rows = Targets(), []
    for name in events[0].times:
        few, many = (mean(event.times[name]) for event in events)
        rows.append([name, f"{few * 1e3:.2f} ms", f"{many * 1e3:.2f} ms", f"{many / few:.2f}×"])
        targets.check(many <= MAX_RATIO * few, name)
    show(["", *(f"{size:,} entrants" for size in SIZES), "Ratio"], *rows)
    return targets.status()


def main(engine="sqlite"):
    if engine == "postgres":
        with PrivatePostgres(durable=True) as postgres:
            return asyncio.run(measure([postgres.new_database() for _ in SIZES]))
    with tempfile.TemporaryDirectory() as scratch:
        return asyncio.run(measure([Path(scratch) / f"{size}.db" for size in SIZES]))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
