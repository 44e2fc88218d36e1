import itertools
from types import SimpleNamespace

import pytest

from hunch.services import games
from hunch.solver import odds
from tests.cogs.world import World
from tests.engine.games import seed


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    seeds = map(seed, itertools.count())
    monkeypatch.setattr(games, "secrets", SimpleNamespace(token_bytes=lambda _: next(seeds)))


@pytest.fixture(autouse=True)
def brief_win_chance(monkeypatch):
    """Every change of rules has the solver play them. Here one game will do; see tests/solver."""
    monkeypatch.setattr(odds, "QUICK_BUDGET", 1)


@pytest.fixture
async def world(address):
    async with World.running(address) as running:
        yield running


@pytest.fixture
def alice(world):
    return world.alice


@pytest.fixture
def bob(world):
    return world.bob


@pytest.fixture
def admin(world):
    return world.admin
