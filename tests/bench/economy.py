"""Let the solver play every mode for coins.

Run `python -m tests.bench.economy [GAMES]` from the project's root. It exits with status 1 if a
cap or the edge is beaten, or if the audit finds a mismatch.
"""

import asyncio
import itertools
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import mean, stdev
from types import SimpleNamespace

from hunch.database.sqlite.connection import SqliteDatabase
from hunch.services.core.backend import Backend, Caller, Location
from hunch.services.core.calendar import DAY
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.services.economy import admin as economy_admin
from hunch.services.economy import audit, wallet
from hunch.services.games import dealing, moves
from hunch.services.games.modes.solo import Choice
from hunch.services.games.views import InPlay
from hunch.services.servers.presets import RUNGS
from hunch.services.solo import free, ladder, stakes
from hunch.services.solo.ladder import Landing
from hunch.solver.numbers.odds import sum_over_answers
from hunch.solver.numbers.strategies import best
from hunch.store.economy.settings import Economy
from tests.support.bench.tables import Targets, show
from tests.support.games import seed

GAMES = 10_000
PLAYERS = range(101, 201)
DAYS = 4
STAKE = 100
LADDER_PLAYER = partial(best, budget=20_000)
DEFAULTS = Economy()
targets = Targets()


class Server:
    """The real services on a database of their own, with a clock that moves a day at a time."""

    def __init__(self, database):
        self.now = 20_000 * DAY
        self.backend = Backend(database, lambda: self.now, Workers(on_a_thread))
        self.interactions = itertools.count(1)
        self.played = self.won = 0

    async def act(self, player, use_case, *arguments):
        caller = Caller(1, Location(1), player, "solver", next(self.interactions))
        return await self.backend.act(caller, use_case, *arguments)

    async def finish(self, player, view, strategy=best):
        while isinstance(view, InPlay):
            view = await self.act(player, moves.make, strategy(view.board), view.heading.id)
        self.played += 1
        self.won += view.game.board.won
        return view

    async def run(self, game, count):
        async def day_of(player):
            await self.act(player, wallet.claim_bonus)
            for _ in range(count // DAYS // len(PLAYERS)):
                await game(self, player)

        for _ in range(DAYS):
            await asyncio.gather(*map(day_of, PLAYERS))
            self.now += DAY

    async def free_income(self):
        """By player and day, from the ledger and not from the tallies that enforce the cap."""
        query = """SELECT target, at, amount FROM transfer
                   WHERE reason IN ('prize', 'bonus', 'ladder')"""
        income = Counter()
        for account, at, amount in await self.backend.read(1, lambda tx: tx.all(query)):
            income[account, at // DAY] += amount
        return list(income.values())


async def free_solo(server, count):
    async def game(server, player):
        await server.finish(player, (await server.act(player, free.play, Choice())).view)

    await server.run(game, count)


async def climbing(server, count):
    async def game(server, player):
        found = await server.act(player, ladder.enter)
        if isinstance(found, Landing):
            if found.room_today and found.climb.rungs_won > player % len(RUNGS):
                await server.act(player, ladder.cash_in, found.climb.last_game, found.room_today)
                found = await server.act(player, ladder.enter)
            elif found.climb.rungs_won == len(RUNGS):
                return  # The top prize waits for tomorrow's room.
            else:
                found = await server.act(player, ladder.climb_on, found.climb.last_game)
        await server.finish(player, found, LADDER_PLAYER)

    await server.run(game, count)


async def staking(server, count):
    await server.act(0, economy_admin.configure, {"stakes": True})
    await asyncio.gather(
        *(server.act(0, economy_admin.grant, p, STAKE * count, "") for p in PLAYERS)
    )
    choices = {"classic": Choice(), "classic with liar": Choice(twist="liar")}
    deals = {
        name: stakes.priced(await server.act(PLAYERS[0], stakes.quote, choice, STAKE))
        for name, choice in choices.items()
    }
    returns = {name: [] for name in deals}

    async def game(server, player):
        name = list(deals)[player % len(deals)]
        started = await server.act(player, stakes.accept, deals[name])
        returns[name].append((await server.finish(player, started.view)).reward.coins / STAKE)

    await server.run(game, count)
    most = 1 - DEFAULTS.edge_percent / 100
    rows = [["Rules", "Games", "Exact expected", "Measured", "95% interval", "Edge allows"]]
    for name, deal in deals.items():
        chances = sum_over_answers(deal.rules, best).by_attempt
        exact = sum(p * pay for p, pay in zip(chances, deal.offer.payouts, strict=True)) / STAKE
        found, error = mean(returns[name]), stdev(returns[name]) / sqrt(len(returns[name]))
        targets.check(exact <= most, f"the edge on {name}")
        targets.check(abs(found - exact) <= 4 * error, f"the measured return on {name}")
        interval = f"{found - 1.96 * error:.1%} to {found + 1.96 * error:.1%}"
        played = f"{len(returns[name]):,}"
        rows.append([name, played, f"{exact:.2%}", f"{found:.2%}", interval, f"{most:.0%}"])
    return rows


MODES = {"free solo": free_solo, "staked": staking, "ladder": climbing}


async def measure(folder, count):
    head = ["Mode", "Games", "Won", "Free coins a day, mean", "Most", "Cap", "Audit mismatches"]
    tables = {"income": [head]}
    for name, mode in MODES.items():
        began = time.monotonic()
        async with SqliteDatabase.opened(folder / f"{mode.__name__}.db") as database:
            server = Server(database)
            if returns := await mode(server, count):
                tables["returns"] = returns
            income = await server.free_income()
            played = time.monotonic()
            wrong = await server.backend.read(1, audit.mismatches)
        audited = time.monotonic() - played
        print(f"{name}: {played - began:.0f} s, and {audited:.1f} s to audit", flush=True)
        targets.check(max(income) <= DEFAULTS.daily_cap, f"the cap in {name}")
        targets.check(not wrong, f"the audit of {name}")
        games_won = f"{server.played:,}", f"{server.won / server.played:.1%}"
        daily = f"{mean(income):.1f}", max(income), DEFAULTS.daily_cap
        tables["income"].append([name, *games_won, *daily, len(wrong)])
    return tables


def main(count=GAMES):
    seeds = map(seed, itertools.count())
    dealing.secrets = SimpleNamespace(token_bytes=lambda _: next(seeds))
    with tempfile.TemporaryDirectory() as folder:
        tables = asyncio.run(measure(Path(folder), count))
    for rows in tables.values():
        show(*rows)
    return targets.status()


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
