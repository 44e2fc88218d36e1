"""What a guess and a board cost with 1,000,000 players, beside their cost with 10,000.

All are on one server, the worst case. The services are called directly, so that no cost of
Discord's hides a difference. It needs 4 GB of disk. Run: python -m tests.bench.scale
"""

import asyncio
import itertools
import os
import random
import sqlite3
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack, closing
from datetime import UTC, datetime
from pathlib import Path
from statistics import median

from hunch.database.sqlite.connection import SqliteDatabase
from hunch.services.core.backend import Backend, Caller, Place
from hunch.services.core.calendar import Period
from hunch.services.economy import audit
from hunch.services.games import moves
from hunch.services.games.modes import solo
from hunch.services.games.views import InPlay
from hunch.services.scores import leaderboards
from hunch.services.scores.leaderboards import Measure, Table
from hunch.services.solo import free
from tests.support.bench.tables import Targets, show

SIZES = (10_000, 1_000_000)
GUILD, FIRST, NEWCOMER = 1 << 22, 10**9, 5
ROUNDS = 7
NOW = int(time.time())
WON_BOARDS = ("points", "wins", "streak", "coins")

interactions = itertools.count(1)
targets = Targets()


def caller(player):
    return Caller(GUILD, Place(1), player, f"Player {player}", next(interactions))


async def halve(backend, player, took):
    view = (await backend.act(caller(player), free.play, solo.Choice())).view
    while isinstance(view, InPlay):
        left, began = view.board.implied(), time.perf_counter()
        view = await backend.act(caller(player), moves.make, left.nth(left.size // 2))
        took.append(time.perf_counter() - began)
    return view


async def build(path, players):
    """Each player has won two copies of one real game of five moves, and is on every board."""
    async with SqliteDatabase.opened(path) as database:
        backend = Backend(database, lambda: NOW, None)
        while len((model := await halve(backend, 2, [])).game.moves) != 5:
            pass
        last = model.heading.id
    today = datetime.fromtimestamp(NOW, UTC).date()
    boards = [(board, period.key(today, 1)) for board in WON_BOARDS for period in Period]
    boards += [("rating", "all"), ("accuracy", "all"), ("daily", today.isoformat())]
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        indexes = file.execute("SELECT name, sql FROM sqlite_schema WHERE sql LIKE 'CREATE INDEX%'")
        indexes = indexes.fetchall()
        file.executescript(f"""
            PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;
            {"".join(f"DROP INDEX {name};" for name, _ in indexes)}
            CREATE TEMP TABLE n (n INTEGER PRIMARY KEY);
            WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up LIMIT {2 * players})
                INSERT INTO n SELECT n FROM up;
            CREATE TEMP VIEW p AS SELECT {FIRST} + n AS id, n FROM n WHERE n < {players};
            CREATE TEMP VIEW g AS SELECT 1000 + n AS id, {FIRST} + n % {players} AS player FROM n;
            CREATE TEMP TABLE b AS SELECT * FROM (VALUES {str(sorted(boards))[1:-1]});
            INSERT INTO member (guild_id, player_id, name)
                SELECT {GUILD}, id, 'Player ' || id FROM p;
            INSERT INTO game SELECT guild_id, g.id, player, channel_id, mode, terms, rules, seed,
                commitment, started_at, ended_at, ending, reward, 1, 5, 100, 1, NULL
                FROM g CROSS JOIN game WHERE guild_id = {GUILD} AND game.id = {last};
            INSERT INTO move SELECT guild_id, g.id, position, guess, pass, NULL, at
                FROM g CROSS JOIN move WHERE guild_id = {GUILD} AND game_id = {last};
            INSERT INTO account SELECT {GUILD}, id, 'player', id, 100 FROM p;
            INSERT INTO transfer SELECT {GUILD}, id, 'prize:' || id, 1, player, 50, 'prize', player,
                id, {NOW} FROM g;
            UPDATE account SET balance = balance - {100 * players} WHERE kind = 'mint';
            INSERT INTO tally SELECT {GUILD}, id, column1, '2020-01-01', 1
                FROM p CROSS JOIN (VALUES ('games'), ('prizes'));
            INSERT INTO achievement SELECT {GUILD}, id, 'first_find', {NOW} FROM p;
            INSERT INTO score SELECT {GUILD}, id, column1, column2,
                1000000 / (100 + abs(random() % 10000)), 1000 + n FROM p CROSS JOIN b;
            UPDATE counter SET value = {FIRST + 2 * players};
            {";".join(sql for _, sql in indexes)};
        """)
    with path.open("r+b") as written:
        os.fsync(written)  # Or the disk would still be busy with it while guesses are timed.


def cache(path):
    """Read it through: some systems drop idle pages from their cache, even with memory to spare."""
    with path.open("rb") as file:
        while file.read(1 << 20):
            pass


async def timed(work):
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def measure(backend, players, chance, costs):
    crowd = [FIRST + n for n in chance.sample(range(players), 1_030)]
    alone, together, waiting = [], [], iter(crowd[30:])
    for player in crowd[:30]:
        await halve(backend, player, alone)
    costs["A guess, alone"].append(median(alone))

    async def play_on():
        for player in waiting:
            await halve(backend, player, together)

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
    costs["A board, with the last player's own rank"].append(
        await timed(board(player, Measure.RATING))
    )

    async def rank_on():
        while True:
            await board(player, Measure.RATING)

    ranking, beside = asyncio.create_task(rank_on()), []
    for other in crowd[:30]:
        await halve(backend, other, beside)
    ranking.cancel()
    costs["A guess, alone, while that rank is being counted"].append(median(beside))


async def main(folder):
    costs, chance = {size: defaultdict(list) for size in SIZES}, random.Random(1)
    async with AsyncExitStack() as opened:
        backends = {}
        for size in SIZES:
            if not (path := folder / f"{size}.db").exists():
                await build(path, size)
            database = await opened.enter_async_context(SqliteDatabase.opened(path))
            backends[size] = Backend(database, lambda: NOW, None)
        assert await backends[SIZES[0]].read(GUILD, audit.mismatches) == []
        for _, size in itertools.product(range(ROUNDS), SIZES):
            cache(folder / f"{size}.db")
            await measure(backends[size], size, chance, costs[size])
    rows = []
    for name in costs[SIZES[0]]:
        small, large = (1e3 * median(costs[size][name]) for size in SIZES)
        rows.append([name, f"{small:.2f} ms", f"{large:.2f} ms", f"{large / small:.2f}×"])
        targets.check(large <= 1.5 * small or "own rank" in name, name)
    sizes = [f"{(folder / f'{size}.db').stat().st_size / 1e6:,.0f} MB" for size in SIZES]
    head = ["", *(f"{size:,} players" for size in SIZES), "Ratio"]
    show(head, *rows, ["The file", *sizes, ""])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else scratch)))
    sys.exit(targets.status())
