"""What a release stored opens, whole, in every later one, on either engine."""

import hashlib
import json
from pathlib import Path

import pytest

from hunch.cli import main
from hunch.competition.race import FIND_BONUS
from hunch.database import migrations, opening
from hunch.engine import record
from hunch.services.core import outbox
from hunch.services.core.backend import Backend, Caller, Location
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.services.economy import audit
from hunch.services.games import dealing, moves, views
from hunch.services.scores import profiles
from hunch.services.upkeep import deadlines, privacy
from hunch.services.upkeep.scoring import Scorer
from hunch.store.economy import ledger
from tests.support.databases import columns, setting, sql
from tests.support.releases.stored import DUMPS, FILES, FOLDER, restore, unpack

REWRITTEN = {"post", "public_board", "outbox", "deadline"}
"""A migration may put work under way in another form. `test_sent.py` checks these."""
DROPPED = {"band", "flow"}
UPGRADED_JSON = {
    ("guild", "settings"): lambda old: {
        k: v for k, v in old.items() if (k, v) != ("results", "brief")
    },
    ("game", "terms"): lambda old: {key: old[key] for key in old.keys() - {"private"}},
}


def pytest_generate_tests(metafunc):
    """A SQLite file is tried on both engines, and a PostgreSQL dump on its own."""
    if "stored" in metafunc.fixturenames:
        kept = FILES + DUMPS if metafunc.config.getoption("postgres") else FILES
        metafunc.parametrize("stored", kept, ids=lambda file: file.stem)


@pytest.fixture
def facts(stored):
    return json.loads(stored.with_suffix(".json").read_text())


@pytest.fixture
def placed(stored, address, tmp_path):
    if isinstance(address, Path):
        return unpack(address, stored)
    if stored in DUMPS:
        return restore(address, stored)
    assert main(["migrate", str(unpack(tmp_path / "old.db", stored)), setting(address)]) == 0
    return address


@pytest.fixture
async def backend(placed, facts):
    async with opening.opened(placed) as database:
        running = Backend(database, lambda: facts["now"], Workers(on_a_thread))
        running.uptime.connected(0, 1)
        yield running
        running.workers.close()


async def test_every_row_is_there(backend, placed, stored, tmp_path, request):
    if stored in DUMPS:
        before = restore(request.getfixturevalue("postgres").new_database(), stored)
    else:
        before = unpack(tmp_path / "before.db", stored)
    for table, names in columns(before).items():
        if table in REWRITTEN | DROPPED:
            continue
        kept = [n for n in names if (table, n) not in {("member", "boards"), *UPGRADED_JSON}]
        query = f"SELECT {', '.join(kept)} FROM {table}"
        if table == "meta":
            query += " WHERE key <> 'welcomes since'"
        assert sql(before, f"SELECT 1 FROM {table}"), table
        assert set(sql(before, query)) <= set(sql(placed, query)), table
    for (table, column), upgrade in UPGRADED_JSON.items():
        query = f"SELECT {column} FROM {table} ORDER BY id, 1"
        expected = [upgrade(json.loads(text)) for (text,) in sql(before, query)]
        assert [json.loads(text) for (text,) in sql(placed, query)] == expected
    if "boards" in columns(before)["member"]:
        seen = sql(before, "SELECT player_id, boards FROM member")
        latest = {(player, next(iter(json.loads(boards)), 0)) for player, boards in seen}
        assert latest == set(sql(placed, "SELECT player_id, last_game FROM member"))


async def test_every_game_verifies_and_every_balance_stands(backend, facts):
    server = facts["server"]
    for number, secret in facts["secrets"].items():
        saved = await backend.read(server, dealing.load, int(number))
        assert saved.game.truth.secret == secret
        if saved.game.ending is not None:
            record.verify(record.record(saved.game, saved.commitment))
    for player, coins in facts["balances"].items():
        assert await backend.read(server, ledger.balance, ledger.wallet_of(int(player))) == coins
        export = await backend.look(Caller(server, Location(1), int(player), "", 0), privacy.export)
        assert sum(entry["amount"] for entry in export["ledger"]) == coins
    assert await backend.read(server, audit.mismatches) == []


async def test_all_that_was_under_way_can_be_finished(backend, placed, facts):
    server = facts["server"]
    escrow = "SELECT DISTINCT kind FROM account WHERE balance > 0 AND kind <> 'player'"
    assert sorted(sql(placed, escrow)) == [("pool",), ("purchase",), ("stake",), ("wager",)]
    for _ in range(30):
        facts["now"] += 6 * 3_600
        sql(placed, "UPDATE heartbeat SET at = ?", facts["now"])
        await deadlines.DeadlineRunner(backend).tick()
        await (scorer := Scorer(backend)).tick()
        await scorer.finish()
        for _, lane in await backend.survey(outbox.waiting_lanes):
            delivery = await backend.read(server, outbox.next_delivery, lane)
            while delivery:
                delivery = await backend.write(server, outbox.delivered, delivery)
    assert sql(placed, escrow) == sql(placed, "SELECT id FROM game WHERE ended_at IS NULL") == []
    assert await backend.read(server, audit.mismatches) == []


async def test_an_old_race_keeps_its_finder_and_an_open_one_can_be_won(backend, placed, facts):
    server = facts["server"]
    races = "SELECT id FROM game WHERE mode = 'race' AND coalesce(ending, '') = ?"
    ((won,),), ((still_open,),) = sql(placed, races, "won"), sql(placed, races, "")
    view = await backend.read(server, views.view_by_id, won)
    (finder,) = view.heading.contest.racers
    assert (finder.player, finder.found, finder.coins) == (view.heading.player, True, 25)
    saved = await backend.read(server, dealing.load, still_open)
    caller = Caller(server, Location(saved.channel), finder.player, "p", 1)
    await backend.act(caller, moves.make, saved.game.truth.secret, still_open)
    profile = await backend.look(caller, profiles.profile, finder.player)
    assert profile.race_finds == 2 and profile.race_points > FIND_BONUS


def test_no_released_migration_has_been_edited():
    for engine, hashes in json.loads((FOLDER / "migrations.json").read_text()).items():
        found = [hashlib.sha256(each.encode()).hexdigest() for each in migrations.scripts(engine)]
        assert found[: len(hashes)] == hashes
