import itertools
import json
from pathlib import Path

import pytest

from hunch.cli import main
from hunch.database import opening
from hunch.services.core import outbox
from hunch.services.core.backend import Backend, Caller, Location
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.services.upkeep import deadlines
from hunch.services.upkeep.scoring import Scorer
from tests.support.databases import setting, sql
from tests.support.releases.stored import DUMPS, restore, unpack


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


@pytest.fixture
def act(backend):
    """Apply a player's use case in a channel of a server or chat."""
    interactions = itertools.count(1)
    return lambda place, channel, player, *use_case: backend.act(
        Caller(place, Location(channel), player, "p", next(interactions)), *use_case
    )


@pytest.fixture
def wait(backend, placed, facts):
    """Let time pass with the bot up, and take every note as delivered."""

    async def waited(seconds):
        facts["now"] += seconds
        sql(placed, "UPDATE heartbeat SET at = ?", facts["now"])
        await deadlines.DeadlineRunner(backend).tick()
        await (scorer := Scorer(backend)).tick()
        await scorer.finish()
        for place, lane in await backend.survey(outbox.waiting_lanes):
            delivery = await backend.read(place, outbox.next_delivery, lane)
            while delivery:
                delivery = await backend.write(place, outbox.delivered, delivery)

    return waited
