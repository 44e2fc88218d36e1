import itertools
import logging
from types import SimpleNamespace

import pytest
from hypothesis import settings

from hunch.services.games import dealing
from hunch.solver import odds
from tests.support.databases import PrivatePostgres
from tests.support.games import seed
from tests.support.world import World

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption(
        "--postgres",
        action="store_true",
        help="run the tests that use a database on a private PostgreSQL, in place of SQLite",
    )


def pytest_collection_modifyitems(config, items):
    """A test that takes `address` runs on both engines, and one that takes `postgres` on that."""
    on_postgres = config.getoption("postgres")

    def wanted(item):
        if on_postgres:
            return not {"address", "postgres"}.isdisjoint(item.fixturenames)
        return "postgres" not in item.fixturenames

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)


@pytest.fixture(scope="session")
def postgres():
    with PrivatePostgres() as server:
        yield server


@pytest.fixture
def address(request, tmp_path):
    """Where a new, empty database is."""
    if not request.config.getoption("postgres"):
        yield tmp_path / "hunch.db"
        return
    server = request.getfixturevalue("postgres")
    url = server.new_database()
    yield url
    server.drop(url)


@pytest.fixture(autouse=True)
def no_logged_errors(caplog):
    """Background failures are only logged. A test that expects one clears the log."""
    yield
    assert not [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


@pytest.fixture
def repeatable_seeds(monkeypatch):
    seeds = map(seed, itertools.count())
    monkeypatch.setattr(dealing, "secrets", SimpleNamespace(token_bytes=lambda _: next(seeds)))


@pytest.fixture
def brief_win_chance(monkeypatch):
    """Every change of rules has the solver play them. Here one game will do; see tests/solver."""
    monkeypatch.setattr(odds, "QUICK_BUDGET", 1)


@pytest.fixture
async def world(address, repeatable_seeds, brief_win_chance):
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
