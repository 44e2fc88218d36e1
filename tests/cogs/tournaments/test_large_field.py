from functools import partial
from pathlib import Path

import pytest

from hunch.store.tournaments import entrants
from tests.support import history
from tests.support.tournaments import Cup


async def test_finding_a_players_round_does_not_read_the_field(world):
    if not isinstance(world.address, Path):
        pytest.skip("PostgreSQL rightly reads the whole of so small a table")
    cup = await Cup.started(world, "arena")
    job = partial(entrants.in_open_rounds, player=cup.players[0].id)
    few = await world.write(history.work, job)
    columns = [row[1] for row in world.sql("PRAGMA table_info(entrant)")]
    copied = ", ".join("n" if name in ("seat", "player_id") else name for name in columns)
    world.sql(
        f"""WITH RECURSIVE up(n) AS (SELECT 100 UNION ALL SELECT n + 1 FROM up LIMIT 1000)
            INSERT INTO entrant SELECT {copied} FROM up, entrant WHERE seat = 1"""
    )
    assert len(await world.write(job)) == 1
    assert await world.write(history.work, job) <= 2 * few
