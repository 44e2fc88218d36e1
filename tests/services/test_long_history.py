"""Looking at a server's past costs no more as it grows, and the shortcuts change no answer."""

import random
from collections import Counter
from functools import partial
from itertools import takewhile
from pathlib import Path

import pytest

from hunch.database import migrations, opening
from hunch.database.postgres import schema as postgres_schema
from hunch.database.sqlite import file as sqlite_file
from hunch.services.scores import large_boards
from hunch.services.upkeep import deadlines as due
from hunch.store import duels
from hunch.store.core import deadlines, erase_server, members, servers
from hunch.store.core.deadlines import Overdue, Subject
from hunch.store.economy import flows, ledger, statements
from hunch.store.economy.ledger import MINT, Reason, wallet_of
from hunch.store.scores import bands, leaderboards
from tests.support import databases, history
from tests.support.history import GUILD, NOW


@pytest.fixture
async def write(address):
    async with opening.opened(address) as database:
        await database.write(GUILD, NOW, servers.ensure)
        yield partial(database.write, GUILD, NOW)


async def test_ten_times_the_history_takes_at_most_twice_the_work(address, request, monkeypatch):
    monkeypatch.setattr(bands, "SIZE", 200)
    # Or how far the ledger is past its latest mark would outweigh its length.
    monkeypatch.setattr(flows, "MARK_EVERY", 16)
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
    assert [name for name, less in work[0].items() if not 0 < work[1][name] <= 2 * less] == [], work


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
    for moment in {NOW - 1, made[-1][0] + 1, *(made[n][0] for n in (*range(0, 400, 31), 127, 128))}:
        sources, sinks = Counter(), Counter()
        for _, why, coins in (each for each in made if each[0] >= moment and each[2]):
            (sources if coins > 0 else sinks)[why] += abs(coins)
        assert await write(partial(statements.flows, since=moment)) == (sources, sinks)


async def test_an_upgrade_works_out_the_totals_that_the_ledger_would_have_left(address, write):
    await write(partial(trade, chance=random.Random(2), count=300))
    totals = "SELECT * FROM flow WHERE total > 0 ORDER BY transfer_id, minted, reason"
    left = databases.sql(address, totals)
    scripts = migrations.scripts("sqlite" if isinstance(address, Path) else "postgres")
    (filling,) = (s for script in scripts for s in script.split(";") if "INSERT INTO flow" in s)
    databases.sql(address, "DELETE FROM flow")
    databases.sql(address, filling)
    assert databases.sql(address, totals) == left != []


async def test_ranks_stay_exact_while_scores_move_between_bands(address, write, monkeypatch):
    monkeypatch.setattr(bands, "SIZE", 8)
    monkeypatch.setattr(bands, "LOOK_EVERY", 25)
    monkeypatch.setattr(large_boards, "CUTS_PER_STEP", 2)
    chance, board, cuts = random.Random(3), ("points", "all"), set()

    async def change(tx):
        for _ in range(40):
            player, reached = chance.randrange(100, 190), await servers.next_number(tx, "score")
            await members.remember(tx, player, "Player")
            how = chance.choice((leaderboards.add, leaderboards.put, leaderboards.raise_to))
            await how(tx, player, {board: chance.randint(-2, 3)}, reached)
        await tx.run("DELETE FROM score WHERE player_id % 7 = $1", chance.randrange(20))
        await due.complete_if_due(tx, Overdue(GUILD, Subject.BOARDS, 0))

    async def check(tx):
        table = await leaderboards.top(tx, *board, 0, 1_000)
        assert [await leaderboards.standing(tx, row.player, *board) for row in table] == table
        cuts.update(await tx.all("SELECT lack, reached FROM band"))

    for _ in range(12):
        await write(change)
        await write(check)
    assert len(cuts) > len(databases.sql(address, "SELECT * FROM band")) > 3
    await write(erase_server.step)
    assert not databases.sql(address, "SELECT * FROM band")


async def test_a_small_board_is_never_cut(address, write):
    async def change(tx):
        await leaderboards.add(tx, 5, {("points", "all"): 1}, 4 * bands.LOOK_EVERY)
        assert await deadlines.of(tx, Subject.BOARDS, 0)
        await due.complete_if_due(tx, Overdue(GUILD, Subject.BOARDS, 0))

    await write(change)
    assert not databases.sql(address, "SELECT 1 FROM band UNION SELECT 1 FROM deadline")


async def test_an_upgrade_finds_each_duels_winner_and_what_has_no_more_use(address, monkeypatch):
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
    for statement in (
        "INSERT INTO guild (id) VALUES (1)",
        """INSERT INTO duel VALUES (1, 1, 5, 6, 'finished', NULL, '{"winner":1}'),
           (1, 2, 5, 0, 'finished', NULL, '{"winner":null}'), (1, 3, 5, 6, 'lapsed', NULL, '{}'),
           (1, 4, 0, 1, 'finished', NULL, '{"winner":0}'), (1, 5, 5, 0, 'offered', NULL, '{}')""",
        """INSERT INTO game (guild_id, id, player_id, channel_id, mode, terms, rules, seed,
                             commitment, started_at, pruned_attempts)
           VALUES (1, 1, 2, 1, '', '', '', ?, '', 0, 3),
           (1, 2, 2, 1, '', '', '', ?, '', 0, NULL)""",
        """INSERT INTO party VALUES (1, 1, 'over', '{"games":[1]}'),
           (1, 2, 'over', '{"games":[1,2]}'),
           (1, 3, 'closed', '{"games":[]}'), (1, 4, 'gathering', '{"games":[]}')""",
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
