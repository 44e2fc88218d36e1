import pytest

from tests.support.process.fake_discord import FakeDiscord
from tests.support.process.host import Host


@pytest.fixture
async def discord():
    async with FakeDiscord(servers=4) as fake:
        yield fake


@pytest.fixture
async def host(tmp_path, discord):
    """On SQLite."""
    async with Host(tmp_path, discord, tmp_path / "hunch.db") as running:
        yield running


@pytest.fixture
async def either_host(tmp_path, discord, address):
    """On whichever engine the run is for."""
    async with Host(tmp_path, discord, address) as running:
        yield running
