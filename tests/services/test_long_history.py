"""A long history gives exact answers, and most of them cost no more as it grows."""

import json
import random
from collections import Counter
from datetime import timedelta
from functools import partial
from itertools import takewhile
from pathlib import Path

import pytest

from hunch.database import migrations, opening
from hunch.database.postgres import schema as postgres_schema
from hunch.database.sqlite import file as sqlite_file
from hunch.services import insights
from hunch.services.core import calendar
from hunch.store import duels
from hunch.store import insights as stored_insights
from hunch.store.core import members, servers
from hunch.store.economy import ledger, statements
from hunch.store.economy.ledger import MINT, Reason, wallet_of
from hunch.store.insights import Figure, Key
from hunch.store.scores import leaderboards
from tests.support import databases, history
from tests.support.history import GUILD, NOW


@pytest.fixture
async def write(address):
    async with opening.opened(address) as database:
        await database.write(GUILD, NOW, servers.ensure)
        yield partial(database.write, GUILD, NOW)


@pytest.mark.slow
async def test_ten_times_the_history_takes_at_most_twice_the_work(address, request):
    on_sqlite = isinstance(address, Path)
    larger = (
        address.with_name("larger.db")
        if on_sqlite
        else request.getfixturevalue("postgres").new_database()
    )
    work = []
    for place, players in ((address, 1_280), (larger, 12_800)):
        await history.build(place, players, [("points", "all")])
        if not on_sqlite:  # It rightly reads the whole of a table of a few pages.
            databases.sql(
                place, f"ALTER DATABASE {place.url.split('/')[-1]} SET enable_seqscan = off"
            )
        async with opening.opened(place) as database:
            read, jobs = (
                partial(database.read, GUILD, NOW),
                await history.questions(database, players),
            )
            work.append({k: await read(partial(history.work, job=job)) for k, job in jobs.items()})
            assert (await read(jobs["The last player's rank"]))[0].own.rank == players
    grown = {name for name, less in work[0].items() if not 0 < work[1][name] <= 2 * less}
    assert grown <= set(history.COUNTING), work


async def test_older_counts_add_no_work_to_insights(address, write):
    async def fill(tx, first, last):
        today = await calendar.today(tx)
        for day in (today - timedelta(ago) for ago in range(first, last)):
            keys = (Key(day, Figure.TIMES, str(900 * quarter)) for quarter in range(96))
            await stored_insights.add(tx, dict.fromkeys(keys, 1))

    async def work(tx):
        if not isinstance(address, Path):
            await tx.run("SET LOCAL enable_seqscan = off")
        return await history.work(tx, partial(insights.show, admin=None))

    await write(partial(fill, first=0, last=insights.DAYS))
    alone = await write(work)
    await write(partial(fill, first=insights.DAYS, last=10 * insights.DAYS))
    assert 0 < await write(work) <= 1.05 * alone


async def trade(tx, chance, count):
    """Returns each transfer's time, reason, and the coins that it took out of the mint."""
    made = []
    for _ in range(count):
        tx.now += chance.choice((0, 0, 1, 50))
        amount, why = chance.randint(1, 99), chance.choice((Reason.PRIZE, Reason.POOL, Reason.SHOP))
        sides = [(MINT, wallet_of(5)), (wallet_of(5), MINT), (wallet_of(5), wallet_of(6))]
        way = chance.randrange(3) if await ledger.balance(tx, wallet_of(5)) > 99 else 0
        await ledger.transfer(tx, chance.random(), *sides[way], amount, why, None)
        made.append((tx.now, why, (amount, -amount, 0)[way]))
    return made


async def test_flows_are_the_sums_of_the_transfers_since_any_moment(write):
    made = await write(partial(trade, chance=random.Random(1), count=400))
    for moment in {NOW - 1, made[-1][0] + 1, *(made[n][0] for n in range(0, 400, 31))}:
        sources, sinks = Counter(), Counter()
        for _, why, coins in (each for each in made if each[0] >= moment and each[2]):
            (sources if coins > 0 else sinks)[why] += abs(coins)
        assert await write(partial(statements.flows, since=moment)) == (sources, sinks)


async def test_each_rank_is_the_players_place_on_the_board(write):
    chance, board = random.Random(3), ("points", "all")

    async def change(tx):
        for _ in range(40):
            player, reached = chance.randrange(100, 190), await servers.next_number(tx, "score")
            await members.remember(tx, player, "Player")
            how = chance.choice((leaderboards.add, leaderboards.put, leaderboards.raise_to))
            await how(tx, player, {board: chance.randint(-2, 3)}, reached)
        await tx.run("DELETE FROM score WHERE player_id % 7 = $1", chance.randrange(20))
        await members.set_presence(tx, player, None)

    async def check(tx):
        table = await leaderboards.top(tx, *board, 0, 1_000)
        assert [await leaderboards.standing(tx, row.player, *board) for row in table] == table

    for _ in range(12):
        await write(change)
        await write(check)


async def make_last_release(address, monkeypatch):
    scripts = migrations.scripts
    with monkeypatch.context() as older:
        older.setattr(
            migrations,
            "scripts",
            lambda engine: [*takewhile(lambda s: "expires_at" not in s, scripts(engine))],
        )
        if isinstance(address, Path):
            sqlite_file.prepare(address)
        else:
            await postgres_schema.prepare(address, read_only=False)


async def test_an_upgrade_keeps_chosen_results_and_drops_unused_keys(address, monkeypatch):
    await make_last_release(address, monkeypatch)
    terms = {"name": 'a,"private":true\0', "best_of": 1}
    databases.sql(address, """INSERT INTO guild (id) VALUES (1)""")
    for guild, results in enumerate(("brief", "full", "off"), 2):
        settings = json.dumps({"results": results})
        databases.sql(address, "INSERT INTO guild (id, settings) VALUES (?, ?)", guild, settings)
    databases.sql(address, "INSERT INTO meta VALUES ('welcomes since', '1')")
    databases.sql(address, "INSERT INTO deadline VALUES (1, 'boards', 0, 'cut', 0, 0)")
    databases.sql(
        address,
        """INSERT INTO game (guild_id, id, player_id, channel_id, mode, terms, rules, seed,
                             commitment, started_at)
           VALUES (1, 1, 2, 1, 'tournament', ?, '', ?, '', 0)""",
        *(json.dumps(terms | {"private": True}), b"seed"),
    )
    async with opening.opened(address) as database:
        chosen = [(await database.read(n, NOW, servers.settings)).results for n in (1, 2, 3, 4)]
    assert chosen == ["notable", "notable", "full", "off"]
    assert json.loads(databases.sql(address, "SELECT terms FROM game")[0][0]) == terms
    assert not databases.sql(address, "SELECT 1 FROM meta WHERE key = 'welcomes since'")
    assert not databases.sql(address, "SELECT 1 FROM deadline")


async def test_after_an_upgrade_whoever_has_played_is_not_new(address, monkeypatch):
    await make_last_release(address, monkeypatch)
    for statement in (
        "INSERT INTO guild (id) VALUES (1)",
        """INSERT INTO member (guild_id, player_id, name, played_day) VALUES (1, 5, 'a', NULL),
           (1, 6, 'b', NULL), (1, 7, 'c', '2020-01-01'), (1, 8, 'd', NULL)""",
        """INSERT INTO game (guild_id, id, player_id, channel_id, mode, terms, rules, seed,
                             commitment, started_at) VALUES (1, 1, 5, 1, '', '', '', ?, '', 0)""",
        "INSERT INTO move VALUES (1, 1, 1, 50, NULL, 6, 86400)",
    ):
        databases.sql(address, statement, *[b"seed"] * statement.count("?"))
    async with opening.opened(address) as database:
        for player in (5, 6, 7, 8):
            count = partial(insights.count, player=player, mode="solo", begins_game=True)
            await database.write(1, NOW, count)
        found = await database.read(1, NOW, partial(insights.show, admin=None))
    assert (found.new, found.returning) == (1, 3)


async def test_an_upgrade_finds_each_duels_winner_and_what_has_no_more_use(address, monkeypatch):
    await make_last_release(address, monkeypatch)
    for statement in (
        "INSERT INTO guild (id) VALUES (1)",
        """INSERT INTO duel VALUES (1, 1, 5, 6, 'finished', NULL, '{"winner":1}'),
           (1, 2, 5, 0, 'finished', NULL, '{"winner":null}'), (1, 3, 5, 6, 'lapsed', NULL, '{}'),
           (1, 4, 0, 1, 'finished', NULL, '{"winner":0}'),
           (1, 5, 5, 0, 'offered', NULL, '{"channel":1}')""",
        """INSERT INTO game (guild_id, id, player_id, channel_id, mode, terms, rules, seed,
                             commitment, started_at, pruned_attempts)
           VALUES (1, 1, 2, 1, '', '', '', ?, '', 0, 3),
           (1, 2, 2, 1, '', '', '', ?, '', 0, NULL)""",
        """INSERT INTO party VALUES (1, 1, 'over', '{"games":[1]}'),
           (1, 2, 'over', '{"games":[1,2]}'),
           (1, 3, 'closed', '{"games":[]}'), (1, 4, 'gathering', '{"channel":1,"games":[]}')""",
        """WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 2100)
           INSERT INTO pick SELECT 1, 1, 5000, n, n FROM up""",
    ):
        databases.sql(address, statement, *[b"seed"] * statement.count("?"))
    async with opening.opened(address) as database:
        assert await database.read(1, NOW, partial(duels.record, player=5)) == (0, 1, 1)
        assert await database.read(1, NOW, partial(duels.record, player=6)) == (1, 0, 0)
    expiring = "SELECT id FROM {} WHERE expires_at IS NOT NULL ORDER BY id"
    assert databases.sql(address, expiring.format("duel")) == [(3,), (4,)]
    assert databases.sql(address, expiring.format("party")) == [(1,), (3,)]
    assert databases.sql(address, "SELECT count(*), min(times) FROM pick") == [(2_000, 101)]
