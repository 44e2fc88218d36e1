"""A daily from before they were shared keeps its own seed, and counts as that day's try."""

from contextlib import asynccontextmanager
from datetime import date

import pytest

from hunch.database import opening
from hunch.engine import record
from hunch.services.core.backend import Backend, Caller, Location
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.services.daily import playing
from hunch.services.daily.refusals import TryUsed
from hunch.services.games import moves
from hunch.services.games.views import Finished, InPlay
from hunch.services.scores import daily_table
from tests.support.databases import sql
from tests.support.releases.stored import DUMPS, restore, try_each, unpack

DAY = date(2026, 1, 1)
DAILY = "(SELECT id FROM game WHERE mode = 'daily')"


def pytest_generate_tests(metafunc):
    try_each(metafunc, before=12)


@pytest.fixture
def upgraded(stored, facts, address, tmp_path):
    """Change the released database with some SQL, and then open it with this release."""
    old = restore(address, stored) if stored in DUMPS else unpack(tmp_path / "old.db", stored)
    ((player, channel),) = sql(old, "SELECT player_id, channel_id FROM game WHERE mode = 'daily'")

    @asynccontextmanager
    async def opened(*changes):
        for change in changes:
            sql(old, change)
        async with opening.opened(old) as database:
            backend = Backend(database, lambda: facts["now"], Workers(on_a_thread))
            backend.uptime.connected(0, 1)
            ids = iter(range(1, 99))
            yield (
                lambda job, *arguments, who=player: backend.act(
                    Caller(facts["server"], Location(channel), who, "p", next(ids)), job, *arguments
                )
            )
            backend.workers.close()

    return opened


async def solved(tx, _):
    rows = await daily_table.of_week(tx, DAY, 9) + await daily_table.of_day(tx, DAY, 9)
    return [daily_table.score_of(row).solved for row in rows]


async def test_a_finished_one_is_the_days_try_and_counts_in_the_week(upgraded):
    async with upgraded() as act:
        view = await act(playing.enter)
        assert isinstance(view, Finished) and view.game.board.won
        record.verify(record.record(view.game, view.heading.commitment))
        assert await act(solved) == [1, 1]
        newcomer = await act(playing.enter, who=12_345)
        assert newcomer.heading.commitment != view.heading.commitment


async def test_an_open_one_can_be_finished_and_verifies(upgraded):
    async with upgraded(
        f"DELETE FROM move WHERE game_id = {DAILY}",
        "DELETE FROM score WHERE board LIKE 'daily%'",
        "UPDATE game SET ended_at = NULL, ending = NULL, reward = NULL WHERE mode = 'daily'",
    ) as act:
        view = await act(playing.enter)
        assert isinstance(view, InPlay) and not view.heading.terms.sealed_until
        while isinstance(view, InPlay):
            view = await act(moves.make, 1 + len(view.board.rows), view.heading.id)
        assert isinstance(view, Finished)
        record.verify(record.record(view.game, view.heading.commitment))
        assert await act(solved) == [int(view.game.board.won)] * 2


async def test_a_member_who_had_deleted_their_data_has_no_second_try(upgraded):
    async with upgraded(
        "INSERT INTO tally SELECT guild_id, 77, name, day, value FROM tally WHERE name = 'daily'",
        "INSERT INTO deadline SELECT id, 'player', 77, 'forget', 9000000000, 0 FROM guild",
    ) as act:
        with pytest.raises(TryUsed):
            await act(playing.enter, who=77)
