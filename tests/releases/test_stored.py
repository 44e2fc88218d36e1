"""What a release stored opens, whole, in every later one, on either engine."""

import hashlib
import json

from hunch.competition.race import FIND_BONUS
from hunch.database import migrations
from hunch.engine import record
from hunch.services.core.backend import Caller, Location
from hunch.services.economy import audit
from hunch.services.games import dealing, moves, views
from hunch.services.races import racing
from hunch.services.scores import profiles
from hunch.services.upkeep import privacy
from hunch.store.economy import ledger
from tests.support.databases import columns, sql
from tests.support.releases.stored import DUMPS, FOLDER, format_of, restore, try_each, unpack

REWRITTEN_IN_0011 = {"post", "public_board", "outbox", "deadline"}
"""A migration may put work under way in another form. `test_sent.py` checks these."""
DROPPED_IN_0011 = {"band", "flow"}
JSON_UPGRADED_IN_0011 = {
    ("guild", "settings"): lambda old: {
        k: v for k, v in old.items() if (k, v) != ("results", "brief")
    },
    ("game", "terms"): lambda old: {key: old[key] for key in old.keys() - {"private"}},
}


def pytest_generate_tests(metafunc):
    try_each(metafunc)


def secrets_by_place(facts):
    chats = {int(chat): secrets for chat, secrets in facts.get("chats", {}).items()}
    return {facts["server"]: facts["secrets"], **chats}


async def test_every_row_is_there(backend, placed, stored, tmp_path, request):
    if stored in DUMPS:
        before = restore(request.getfixturevalue("postgres").new_database(), stored)
    else:
        before = unpack(tmp_path / "before.db", stored)
    is_old = format_of(stored) < 11
    upgraded_json = JSON_UPGRADED_IN_0011 if is_old else {}
    for table, names in columns(before).items():
        if is_old and table in REWRITTEN_IN_0011 | DROPPED_IN_0011:
            continue
        kept = [n for n in names if (table, n) not in {("member", "boards"), *upgraded_json}]
        query = f"SELECT {', '.join(kept)} FROM {table}"
        if table == "meta":
            query += " WHERE key <> 'welcomes since'"
        assert sql(before, f"SELECT 1 FROM {table}"), table
        assert set(sql(before, query)) <= set(sql(placed, query)), table
    for (table, column), upgrade in upgraded_json.items():
        query = f"SELECT {column} FROM {table} ORDER BY id, 1"
        expected = [upgrade(json.loads(text)) for (text,) in sql(before, query)]
        assert [json.loads(text) for (text,) in sql(placed, query)] == expected
    if is_old and "boards" in columns(before)["member"]:
        seen = sql(before, "SELECT player_id, boards FROM member")
        latest = {(player, next(iter(json.loads(boards)), 0)) for player, boards in seen}
        assert latest == set(sql(placed, "SELECT player_id, last_game FROM member"))


async def test_every_game_verifies_and_every_balance_stands(backend, placed, facts):
    server, found = facts["server"], {}
    for place, number in sql(placed, "SELECT guild_id, id FROM game"):
        saved = await backend.read(place, dealing.load, number)
        found.setdefault(place, {})[str(number)] = saved.game.truth.secret
        if saved.game.ending is not None:
            record.verify(record.record(saved.game, saved.commitment))
    assert found == secrets_by_place(facts)
    for player, coins in facts["balances"].items():
        assert await backend.read(server, ledger.balance, ledger.wallet_of(int(player))) == coins
        export = await backend.look(Caller(server, Location(1), int(player), "", 0), privacy.export)
        assert sum(entry["amount"] for entry in export["ledger"]) == coins
    assert await backend.read(server, audit.mismatches) == []


async def test_all_that_was_under_way_can_be_finished(backend, placed, facts, wait):
    server = facts["server"]
    escrow = "SELECT DISTINCT kind FROM account WHERE balance > 0 AND kind <> 'player'"
    assert sorted(sql(placed, escrow)) == [("pool",), ("purchase",), ("stake",), ("wager",)]
    open_in = "SELECT DISTINCT guild_id FROM game WHERE ended_at IS NULL"
    assert {place for (place,) in sql(placed, open_in)} == secrets_by_place(facts).keys()
    for _ in range(30):
        await wait(6 * 3_600)
    for channel, terms in sql(placed, "SELECT channel_id, terms FROM game WHERE mode = 'race'"):
        if json.loads(terms).get("repeat"):  # It goes on until an admin stops it.
            await backend.write(server, racing.close_channel, channel)
    assert sql(placed, escrow) == sql(placed, open_in) == []
    for table in ("duel", "party"):
        assert sql(placed, f"SELECT id FROM {table} WHERE stage = 'playing'") == []
    for place, number in sql(placed, "SELECT guild_id, id FROM game"):
        saved = await backend.read(place, dealing.load, number)
        record.verify(record.record(saved.game, saved.commitment))
    assert await backend.read(server, audit.mismatches) == []


async def test_an_old_race_keeps_its_finder_and_an_open_one_can_be_won(backend, placed, facts, act):
    server = facts["server"]
    races = "SELECT min(id), max(id) FROM game WHERE mode = 'race'"
    ((won, still_open),) = sql(placed, races)
    view = await backend.read(server, views.view_by_id, won)
    (finder,) = view.heading.contest.racers
    assert (finder.player, finder.found, finder.coins) == (view.heading.player, True, 25)
    saved = await backend.read(server, dealing.load, still_open)
    in_the_race = server, saved.channel, finder.player
    before = await act(*in_the_race, profiles.profile, finder.player)
    await act(*in_the_race, moves.make, saved.game.truth.secret, still_open)
    after = await act(*in_the_race, profiles.profile, finder.player)
    assert (before.race_finds, after.race_finds) == (1, 2)
    assert after.race_points > before.race_points + FIND_BONUS


def test_no_released_migration_has_been_edited():
    for engine, hashes in json.loads((FOLDER / "migrations.json").read_text()).items():
        found = [hashlib.sha256(each.encode()).hexdigest() for each in migrations.scripts(engine)]
        assert found[: len(hashes)] == hashes
