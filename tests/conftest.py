import asyncio
import gc
import itertools
import logging
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from hypothesis import settings

from hunch.database import opening
from hunch.database.batches import Queued
from hunch.database.sqlite import durable
from hunch.services.games import dealing
from hunch.solver import odds
from hunch_cogs.ui import translation
from tests.support.databases import PrivatePostgres
from tests.support.games import seed
from tests.support.pseudo_language import PseudoLanguages
from tests.support.world import World

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption(
        "--slow",
        action="store_true",
        help="run the tests of the real process and those marked slow, in place of the others",
    )
    parser.addoption(
        "--postgres",
        action="store_true",
        help="run the tests that use a database on a private PostgreSQL, in place of SQLite",
    )
    parser.addoption(
        "--pgbouncer",
        action="store_true",
        help="as --postgres, but through a private PgBouncer in session mode",
    )


def pytest_configure(config):
    config.option.postgres |= config.option.pgbouncer
    gc.set_threshold(50_000)  # Imports and simulated servers make many objects that live long.


def pytest_collection_modifyitems(config, items):
    """A test that takes `address` runs on both engines, and one that takes `postgres` on that.

    One that takes `pgbouncer` runs only with that option. A run of the whole suite on SQLite has
    either the slow tests or the others. Slow ones in simcord would take minutes on PostgreSQL,
    so they run there only if they are marked `slow(on_postgres=True)`.
    """
    on_postgres = config.getoption("postgres")

    def wanted(item):
        if "pgbouncer" in item.fixturenames:
            return config.getoption("pgbouncer")
        marked = item.get_closest_marker("slow")
        if on_postgres:
            if marked and "world" in item.fixturenames:
                return marked.kwargs.get("on_postgres", False)
            return not {"address", "postgres"}.isdisjoint(item.fixturenames)
        slow = marked is not None or item.path.parent.name == "process"
        named = config.args_source is pytest.Config.ArgsSource.ARGS
        return "postgres" not in item.fixturenames and (named or slow == config.getoption("slow"))

    config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
    items[:] = filter(wanted, items)


def pytest_collection_finish():
    """Keep the garbage collector from walking all the imported modules again and again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def postgres(pytestconfig):
    pool_mode = "session" if pytestconfig.getoption("pgbouncer") else None
    with PrivatePostgres(pool_mode=pool_mode) as server:
        yield server


@pytest.fixture
def pgbouncer(postgres):
    return postgres


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    """A file with a self-signed certificate for 127.0.0.1, and its key."""
    if shutil.which("openssl") is None:
        pytest.skip("openssl is not installed")
    folder = tmp_path_factory.mktemp("tls")
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out public -subj /CN=hunch"
        " -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    (folder / "both").write_text((folder / "public").read_text() + (folder / "key").read_text())
    return folder / "both"


@pytest.fixture(scope="session")
def migrated_database(request, tmp_path_factory):
    """An empty database with the current schema. Copying it is much quicker than migrating."""
    if request.config.getoption("postgres"):
        server = request.getfixturevalue("postgres")
        made = server.direct(server.new_database())
    else:
        made = tmp_path_factory.mktemp("migrated") / "hunch.db"

    async def migrate():
        async with opening.opened(made):
            pass

    with ThreadPoolExecutor(1) as thread:  # asyncio.run would unset this thread's event loop.
        thread.submit(asyncio.run, migrate()).result()
    return made


@pytest.fixture
def address(request, tmp_path):
    """The address of a new, empty database. For a test with a `world`, it is already migrated."""
    wants_schema = "world" in request.fixturenames
    template = request.getfixturevalue("migrated_database") if wants_schema else None
    if not request.config.getoption("postgres"):
        if template:
            shutil.copy(template, tmp_path / "hunch.db")
        yield tmp_path / "hunch.db"
        return
    server = request.getfixturevalue("postgres")
    url = server.new_database(f"TEMPLATE {template.url.rpartition('/')[2]}" if template else "")
    yield url
    server.drop(url)


@pytest.fixture(autouse=True)
def no_logged_errors(caplog):
    """Background failures are only logged. A test that expects one clears the log."""
    yield
    assert not [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


@pytest.fixture(autouse=True)
def fresh_wordings():
    """Some tests change a catalogue, which the bot never does."""
    translation.written.cache_clear()


@pytest.fixture
def repeatable_seeds(monkeypatch):
    seeds = map(seed, itertools.count())
    monkeypatch.setattr(dealing, "secrets", SimpleNamespace(token_bytes=lambda _: next(seeds)))


@pytest.fixture
def simulated_time(monkeypatch):
    """On a loaded machine a write's real wait would be added to the test's own clock."""
    monkeypatch.setattr(Queued, "seconds_waited", 0)


@pytest.fixture
def brief_win_chance(monkeypatch):
    """Every change of rules has the solver play them. Here one game will do; see tests/solver."""
    monkeypatch.setattr(odds, "QUICK_BUDGET", 1)


@pytest.fixture
def pseudo_languages(monkeypatch):
    """Tests of the real languages override this."""
    run = PseudoLanguages(monkeypatch)
    yield run
    assert not run.faults, "\n".join(f"{what}: {text!r}" for (what, _), text in run.faults.items())


@pytest.fixture
def no_fsync(monkeypatch):
    """Waiting for the disk guards only against a power cut, which no simulated server has."""
    monkeypatch.setattr(durable, "PRAGMAS", "PRAGMA synchronous = OFF")


@pytest.fixture
async def world(
    address, no_fsync, repeatable_seeds, brief_win_chance, pseudo_languages, simulated_time
):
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


@pytest.fixture
async def full_results(admin):
    """Have the channel get a card for each game's result, in place of a line."""
    await admin.do("settings", results="full")
