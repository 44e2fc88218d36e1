"""What a guess, a board and a look at the past cost on a large server, beside a smaller one.

All players are on one server, the worst case. The services are called directly, so that no cost of
Discord's hides a difference. A million players need 4 GB of disk on SQLite, and more on PostgreSQL.

Run: python -m tests.bench.scale [--players N] [play] [sqlite] [postgres]
"""

import argparse
import asyncio
import itertools
import random
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import median

from hunch.database import opening
from hunch.services.core.backend import Backend
from hunch.services.core.calendar import Period
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.services.economy import audit
from hunch.services.scores import leaderboards
from hunch.services.scores.leaderboards import Measure, Table
from tests.support import history
from tests.support.bench.tables import Targets, show
from tests.support.databases import PrivatePostgres
from tests.support.history import FIRST, GUILD, NOW, caller, halve

NEWCOMER = 5
ROUNDS, ASKS = 7, 30
TABLES = ("sqlite", "postgres", "play")

targets = Targets()


def cache(path):
    """Read it through: some systems drop idle pages from their cache, even with memory to spare."""
    with path.open("rb") as file:
        while file.read(1 << 20):
            pass


async def timed(work):
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


def into(took):
    async def timing(guess):
        began, view = time.perf_counter(), await guess
        took.append(time.perf_counter() - began)
        return view

    return timing


async def measure(backend, players, chance, costs):
    crowd = [FIRST + n for n in chance.sample(range(players), min(players, 1_030))]
    alone, together, waiting = [], [], iter(crowd[30:])
    for player in crowd[:30]:
        await halve(backend, player, into(alone))
    costs["A guess, alone"].append(median(alone))

    async def play_on():
        for player in waiting:
            await halve(backend, player, into(together))

    seconds = await timed(asyncio.gather(*(play_on() for _ in range(200))))
    costs["A guess, with 200 players at once"].append(seconds / len(together))
    await backend.write(GUILD, lambda tx: tx.run("DELETE FROM outbox"))

    async def board(player, measure):
        table = Table(measure, Period.ALL)
        await backend.look(caller(player), leaderboards.to_check, table, 1)
        return await backend.look(caller(player), leaderboards.page, table, 1)

    for measure in Measure:
        times = [await timed(board(NEWCOMER, measure)) for _ in range(30)]
        costs[f"The top of the {measure} board"].append(median(times))

    last = "SELECT player_id FROM score WHERE guild_id = $1 AND board = 'rating' AND period = 'all'"
    player = await backend.read(
        GUILD, lambda tx: tx.number(f"{last} ORDER BY value LIMIT 1", GUILD)
    )

    async def rank_on():
        while True:
            await board(player, Measure.RATING)

    ranking, beside = asyncio.create_task(rank_on()), []
    for other in crowd[:30]:
        await halve(backend, other, into(beside))
    ranking.cancel()
    costs["A guess, alone, while the last player's rank is found"].append(median(beside))


async def file_of(folder, players):
    if not (path := folder / f"{players}.db").exists():
        await history.build(path, players)
    return path


async def play(folder, sizes):
    costs, chance = {size: defaultdict(list) for size in sizes}, random.Random(1)
    paths = {size: await file_of(folder, size) for size in sizes}
    async with AsyncExitStack() as opened:
        backends = {}
        for size, path in paths.items():
            database = await opened.enter_async_context(opening.opened(path))
            backends[size] = Backend(database, lambda: NOW, Workers(on_a_thread))
        assert await backends[sizes[0]].read(GUILD, audit.mismatches) == []
        for _, size in itertools.product(range(ROUNDS), sizes):
            cache(paths[size])
            await measure(backends[size], size, chance, costs[size])
    rows = []
    for name in costs[sizes[0]]:
        small, large = (1e3 * median(costs[size][name]) for size in sizes)
        rows.append([name, f"{small:.2f} ms", f"{large:.2f} ms", f"{large / small:.2f}×"])
        targets.check(large <= 1.5 * small, name)
    megabytes = [f"{path.stat().st_size / 1e6:,.0f} MB" for path in paths.values()]
    show(
        ["", *(f"{size:,} players" for size in sizes), "Ratio"], *rows, ["The file", *megabytes, ""]
    )


async def past(engine, addresses):
    """Counted work, and the least time of many tries, which other load adds little to."""
    work, times = defaultdict(list), defaultdict(lambda: defaultdict(list))
    async with AsyncExitStack() as opened:
        asks = []
        for size, address in addresses.items():
            database = await opened.enter_async_context(opening.opened(address))
            for name, job in (await history.questions(database, size)).items():
                asks.append((name, size, partial(database.read, GUILD, NOW), job))
        for _, (name, size, read, job) in itertools.product(range(ASKS), asks):
            times[name][size].append(await timed(read(job)))
        # Last, by when PostgreSQL has settled on its plans.
        for name, _, read, job in asks:
            work[name].append(await read(partial(history.work, job=job)))
    rows = []
    for name, by_size in times.items():
        small, large = (1e3 * min(tries) for tries in by_size.values())
        rows.append([name, f"{small:.2f} ms", f"{large:.2f} ms", f"{large / small:.2f}×"])
        if name not in history.COUNTING:
            targets.check(large <= 2 * small, f"{name} on {engine}")
        if name in work:
            less, more = work[name]
            rows[-1] += [f"{less:,}", f"{more:,}", f"{more / less:.2f}×"]
    show(
        [engine, *(f"{size:,} players" for size in addresses), "Ratio", "Work", "", "Ratio"], *rows
    )


async def main(folder, players, tables):
    sizes = (players // 10, players)
    if "sqlite" in tables:
        await past("SQLite", {size: await file_of(folder, size) for size in sizes})
    if "play" in tables:
        await play(folder, (players // 100, players))
    if "postgres" in tables:
        with PrivatePostgres() as postgres:
            urls = {size: postgres.new_database() for size in sizes}
            for size, url in urls.items():
                await history.build(url, size, [("points", "all"), ("wins", "all")])
            await past("PostgreSQL", urls)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--players", type=int, default=1_000_000)
    parser.add_argument("tables", nargs="*", help=", ".join(TABLES))
    asked = parser.parse_args()
    if unknown := set(asked.tables) - set(TABLES):
        parser.error(f"no table {min(unknown)}")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), asked.players, asked.tables or TABLES))
    sys.exit(targets.status())
