"""A server with a long past, on either engine, and counting the work that a question takes."""

import itertools
import os
import random
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from hunch.database import opening
from hunch.database.sqlite import file as sqlite_file
from hunch.services import home, insights
from hunch.services.coach import review
from hunch.services.core.backend import Backend, Caller, Location
from hunch.services.core.calendar import DAY, Period
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.services.economy import admin, wallet
from hunch.services.games import moves
from hunch.services.games.modes import solo
from hunch.services.games.views import InPlay
from hunch.services.scores import leaderboards, profiles
from hunch.services.scores.leaderboards import Measure, Table
from hunch.services.solo import free
from hunch.services.upkeep import privacy
from tests.support import databases

GUILD, FIRST = 1 << 22, 10**9
NOW = 1_800_000_000
DAYS = 60
WON_BOARDS = ("points", "wins", "streak", "coins")
_PERIODS = [period.key(datetime.fromtimestamp(NOW, UTC).date(), 1) for period in Period]
ALL_BOARDS = [
    *itertools.product(WON_BOARDS, _PERIODS),
    *(("rating", "all"), ("accuracy", "all")),
    ("daily", datetime.fromtimestamp(NOW, UTC).date().isoformat()),
]

_interactions = itertools.count(1)
_ROWS_READ = """SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class
                WHERE relnamespace = 'public'::regnamespace"""


def caller(player):
    return Caller(GUILD, Location(1), player, f"Player {player}", next(_interactions))


async def halve(backend, player, guess=lambda making: making):
    view = (await backend.act(caller(player), free.play, solo.Choice())).view
    while isinstance(view, InPlay):
        left = view.board.implied()
        view = await guess(
            backend.act(caller(player), moves.make, left.nth(left.size // 2), view.heading.id)
        )
    return view


async def build(address, players, boards=ALL_BOARDS):
    """Each player has won two copies of one real game of five moves, and is on every board.

    One in ten has also duelled, raced, set a trap, and sat at a party and in a tournament.
    """
    async with opening.opened(address) as database:
        backend = Backend(database, lambda: NOW - DAYS * DAY, Workers(on_a_thread))
        while len((model := await halve(backend, 44)).game.moves) != 5:
            pass
        await backend.write(GUILD, lambda tx: tx.run("DELETE FROM deadline"))
    _run(address, _copies(model.heading.id, players, boards))
    if not isinstance(address, Path):
        databases.script(address, "VACUUM ANALYZE")


def _copies(model, players, boards):
    counted = "ended_at, ending, reward, counted, won_in, accuracy, accuracy_version"
    same = "channel_id, mode, terms, rules, seed, commitment, started_at"
    return f"""
        CREATE TEMP TABLE n AS WITH RECURSIVE up(n) AS (
            SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n + 1 < {2 * players}
        ) SELECT n FROM up;
        CREATE TEMP VIEW p AS SELECT {FIRST} + n AS id, n FROM n WHERE n < {players};
        CREATE TEMP VIEW few AS SELECT id, 1024 + n AS game FROM p WHERE n % 10 = 0;
        CREATE TEMP VIEW g AS SELECT 1024 + n AS id, {FIRST} + n % {players} AS player, n FROM n;
        CREATE TEMP TABLE b AS SELECT * FROM (VALUES {str(sorted(boards))[1:-1]}) AS listed;
        INSERT INTO member (guild_id, player_id, name) SELECT {GUILD}, id, 'Player ' || id FROM p;
        INSERT INTO game (guild_id, id, player_id, {same}, {counted})
            SELECT guild_id, g.id, player, {same}, ended_at, ending, reward, 1, 5, 100, 1
            FROM g CROSS JOIN game WHERE guild_id = {GUILD} AND game.id = {model};
        INSERT INTO move SELECT guild_id, g.id, position, guess, pass,
            CASE WHEN n % 10 = 0 AND position = 1 THEN player END, at
            FROM g CROSS JOIN move WHERE guild_id = {GUILD} AND game_id = {model};
        INSERT INTO account SELECT {GUILD}, id, 'player', id, 100 FROM p;
        INSERT INTO transfer SELECT {GUILD}, id, 'prize:' || id, 1, player, 50, 'prize', player,
            NULL, {NOW - DAYS * DAY} + n * {DAYS * DAY} / {2 * players} FROM g;
        UPDATE account SET balance = balance - {100 * players} WHERE kind = 'mint';
        INSERT INTO tally SELECT {GUILD}, id, column1, '2020-01-01', 1
            FROM p CROSS JOIN (VALUES ('games'), ('prizes')) AS listed;
        INSERT INTO achievement SELECT {GUILD}, id, 'first_find', {NOW} FROM p;
        INSERT INTO score SELECT {GUILD}, id, column1, column2,
            1000000 / (100 + n * 7919 % 10000), 1000 + n FROM p CROSS JOIN b;
        INSERT INTO duel (guild_id, id, first_id, second_id, stage, rated_at, details)
            SELECT {GUILD}, id, id + 1, id + 2, 'decided', NULL, '{{}}' FROM few;
        INSERT INTO trap SELECT {GUILD}, game, id, 0, 0 FROM few;
        INSERT INTO party (guild_id, id, stage, details)
            SELECT {GUILD}, id, 'over', '{{}}' FROM few;
        INSERT INTO seat SELECT {GUILD}, id, 0, id FROM few;
        INSERT INTO tournament (guild_id, id, phase, details)
        SELECT {GUILD}, id, 'cancelled', '{{}}' FROM few;
        INSERT INTO entrant (guild_id, tournament_id, seat, player_id, fee, paid_on, checked_in,
                seed, points, accuracy, games, missed, prize)
            SELECT {GUILD}, id, 1, id, 0, '', 0, 0, 0, 0, 0, 0, 0 FROM few;
        INSERT INTO purchase SELECT {GUILD}, id, id, 1, 1, NULL, 1 FROM few;
        UPDATE counter SET value = {FIRST + 2 * players} WHERE name <> 'transfer';
        UPDATE counter SET value = {1023 + 2 * players} WHERE name = 'transfer';
    """


def _run(address, script):
    if not isinstance(address, Path):
        databases.script(address, f"SET session_replication_role = replica; {script}; ANALYZE")
        return
    with closing(sqlite3.connect(address, isolation_level=None)) as file:
        indexes = file.execute("SELECT name, sql FROM sqlite_schema WHERE sql LIKE 'CREATE INDEX%'")
        indexes = indexes.fetchall()
        file.executescript(f"""
            PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;
            {"".join(f"DROP INDEX {name};" for name, _ in indexes)}
            {script}
            {";".join(sql for _, sql in indexes)};
        """)
    with address.open("r+b") as written:
        os.fsync(written)  # Or the disk would still be busy with it while guesses are timed.


COUNTING = ("`/economy show`", "The last player's rank", "Ten ranks at random")
"""These questions read a range of an index, so their cost follows the size of the server."""


async def questions(database, players):
    """Return jobs that look at the past, by name."""

    async def ranked(*places):
        jobs = [await page(skip) for skip in places]

        async def each(tx):
            return [await job(tx) for job in jobs]

        return each

    async def page(skip):
        sql = """SELECT player_id FROM score WHERE guild_id = $1 AND board = 'points'
                 AND period = 'all' ORDER BY value DESC, reached LIMIT 1 OFFSET $2"""
        player = caller(await database.read(GUILD, NOW, lambda tx: tx.number(sql, GUILD, skip)))
        return lambda tx: leaderboards.page(tx, player, Table(Measure.POINTS, Period.ALL), 1)

    return {
        "An export": lambda tx: privacy.export(tx, caller(FIRST)),
        "A profile": lambda tx: profiles.profile(tx, caller(FIRST), FIRST),
        "Home": lambda tx: home.home(tx, caller(FIRST)),
        "`/history`": lambda tx: wallet.history(tx, caller(FIRST), 1),
        "The latest game, for `/review`": lambda tx: review.finished(tx, caller(FIRST + 1), None),
        "`/insights`": lambda tx: insights.show(tx, caller(FIRST)),
        "`/economy show`": lambda tx: admin.overview(tx, caller(FIRST)),
        "The last player's rank": await ranked(players - 1),
        "Ten ranks at random": await ranked(*random.Random(1).sample(range(players), 10)),
    }


async def work(tx, job):
    """Steps of SQLite's machine, or the rows and index entries that PostgreSQL reads."""
    if isinstance(tx._connection, sqlite3.Connection):
        steps = itertools.count()
        tx._connection.set_progress_handler(lambda: next(steps) and 0, 1)
        try:
            await job(tx)
        finally:
            tx._connection.set_progress_handler(None, 1)
        return next(steps)
    await tx.run("SET LOCAL max_parallel_workers_per_gather = 0")  # Theirs would not be counted.
    before = await tx.number(_ROWS_READ)
    await job(tx)
    return await tx.number(_ROWS_READ) - before


def grown(path, megabytes):
    """A sound SQLite file of at least that size."""
    sqlite_file.prepare(path)
    filler = """WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT ?)
                INSERT INTO meta SELECT printf('%09d', n), printf('%500d', n) FROM up"""
    databases.sql(path, filler, megabytes * 2_000)
    return path
