"""What both engines promise."""

import asyncio
from functools import partial

import pytest

from hunch.database import batches, migrations, opening
from hunch.database.base import Busy, UnusableDatabase
from hunch.store.core import deadlines, interactions, members, servers
from hunch.store.core.deadlines import Subject
from hunch.store.economy import ledger
from hunch.store.economy.ledger import MAX_BALANCE, MINT, wallet_of
from tests.support.databases import IntegrityError, sql
from tests.support.transfers import move


@pytest.fixture
async def database(address):
    async with opening.opened(address) as opened:
        await opened.write(1, 0, servers.ensure)
        yield opened


async def test_writes_that_read_first_take_turns(database):
    async def lengthen(tx):
        await members.remember(tx, 5, (await members.get(tx, 5)).name + "x")

    await asyncio.gather(*(database.write(1, 0, lengthen) for _ in range(120)))
    assert (await database.read(1, 0, partial(members.get, player=5))).name == "x" * 120


async def test_what_a_job_remembers_of_its_own_writes_is_what_was_stored(database):
    async def look(tx):
        numbers = [await servers.last_number(tx, name) for name in ("a", "b")]
        return await members.get(tx, 5), await deadlines.of(tx, Subject.GAME, 1), numbers

    async def change(tx):
        await look(tx)
        await members.remember(tx, 5, "Ann")
        await members.set_streak(tx, 5, 3)
        await members.set_streak(tx, 6, 4)
        await members.set_last_game(tx, 5, 9)
        for kind, due in (("expire", 10), ("timeout", 20), ("expire", 30)):
            await deadlines.put(tx, Subject.GAME, 1, kind, due, pauses=True)
        for name in "aba":
            await servers.next_number(tx, name)
        return await look(tx)

    async def change_in_bulk(tx):
        await look(tx)
        await deadlines.move_clocks(tx, Subject.GAME, [1], 5)
        return await look(tx)

    ann = members.Member("Ann", streak=3, last_game=9)
    for job, due in ((change, (30, 20)), (change_in_bulk, (35, 25))):
        expected = ann, dict(zip(("expire", "timeout"), due, strict=True)), [2, 1]
        assert await database.write(1, 0, job) == await database.read(1, 0, look) == expected


async def test_a_write_says_how_many_rows_it_changed(database):
    async def counts(tx):
        claims = [await interactions.claim(tx, number) for number in (7, 8, 7)]
        return claims, await tx.changes("DELETE FROM interaction WHERE guild_id = $1", 1)

    assert await database.write(1, 0, counts) == ([True, True, False], 2)


async def test_a_job_that_fails_is_undone_without_harming_its_batch(database, address):
    jobs = [
        move("a", MINT, wallet_of(5), 10),
        move("overdraft", wallet_of(5), wallet_of(6), 11),
        move("a", MINT, wallet_of(5), 10),
        move("overflow", MINT, wallet_of(5), MAX_BALANCE),
        move("b", wallet_of(5), wallet_of(6), 4),
    ]
    done = await asyncio.gather(*(database.write(1, 0, j) for j in jobs), return_exceptions=True)
    assert [isinstance(d, IntegrityError) for d in done] == [False, True, True, True, False]
    balances = sql(address, "SELECT owner, balance FROM account ORDER BY owner")
    assert balances == [(0, -10), (5, 6), (6, 4)]


async def test_a_job_sees_its_own_writes_to_a_row_that_it_has_read(database):
    async def rename(tx):
        before = await members.get(tx, 5)
        await members.remember(tx, 5, "new")
        return before.name, (await members.get(tx, 5)).name

    assert await database.write(1, 0, rename) == ("", "new")


async def test_a_read_sees_one_moment(database, address):
    async def twice(tx):
        before = await servers.everywhere(tx)
        sql(address, "INSERT INTO guild (id) VALUES (2)")
        return before, await servers.everywhere(tx)

    assert await database.read(1, 0, twice) == ([1], [1])


async def test_any_text_can_be_stored(database):
    await database.write(1, 0, partial(members.remember, player=5, name="'; -- $1 ? 🎲\0"))
    found = await database.read(1, 0, partial(members.get, player=5))
    assert found.name[:-1] == "'; -- $1 ? 🎲"


@pytest.mark.parametrize(
    "change",
    ["UPDATE transfer SET amount = 2", "UPDATE transfer SET actor = 8", "DELETE FROM transfer"],
)
async def test_the_ledger_is_append_only(database, address, change):
    await database.write(1, 0, move("a", MINT, wallet_of(5), 10))
    with pytest.raises(IntegrityError, match="append-only"):
        sql(address, change)


async def test_work_past_the_limit_is_turned_away(database, monkeypatch):
    monkeypatch.setattr(batches, "MAX_WAITING", 20)
    for submit in (database.write, database.read):
        jobs = (submit(1, 0, servers.settings) for _ in range(25))
        done = await asyncio.gather(*jobs, return_exceptions=True)
        assert sum(isinstance(outcome, Busy) for outcome in done) == 5
    assert database.waiting == 0


async def test_writes_that_were_accepted_are_finished_before_closing(address):
    async with opening.opened(address) as database:
        await database.write(1, 0, servers.ensure)
        write = asyncio.create_task(database.write(1, 0, move("a", MINT, wallet_of(5), 3)))
        await asyncio.sleep(0)
    await write
    async with opening.opened(address, read_only=True) as database:
        assert await database.read(1, 0, partial(ledger.balance, account=wallet_of(5))) == 3


async def test_only_old_interactions_are_forgotten(database, address):
    for interaction, at in [(1, 10), (2, 20), (3, 30)]:
        await database.write(1, at, partial(interactions.claim, interaction=interaction))
    await database.write(1, 0, partial(interactions.forget, before=25))
    assert sql(address, "SELECT id FROM interaction") == [(3,)]


async def test_looking_at_a_database_never_migrates_it(database, address, monkeypatch):
    scripts = migrations.scripts
    monkeypatch.setattr(migrations, "scripts", lambda e: [*scripts(e), "DROP TABLE pick;"])
    with pytest.raises(UnusableDatabase, match="older format"):
        async with opening.opened(address, read_only=True):
            pass
    assert sql(address, "SELECT * FROM pick") == []
