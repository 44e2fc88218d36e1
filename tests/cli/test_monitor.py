import socket
from types import SimpleNamespace

import pytest

from hunch.cli.serve import monitor
from hunch.client import Hunch
from hunch.database import opening
from hunch.database.base import StorageUnavailable
from hunch.services.core.queues.workers import Workers, on_a_thread
from hunch.settings import BadSettings, Listener


@pytest.fixture
async def bot(address):
    async with opening.opened(address) as database:
        yield Hunch(database, Workers(on_a_thread), shard_count=4, shard_ids=[1, 2])


async def test_health_needs_every_shard_of_the_process_and_a_recent_heartbeat(bot, monkeypatch):
    uptime, time = bot.app.backend.uptime, SimpleNamespace(now=10**9)
    monkeypatch.setattr(uptime, "_clock", lambda: time.now)
    assert monitor.health_problem(bot) == "not connected to Discord"
    uptime.connected(1, 4)
    assert monitor.health_problem(bot).endswith("Discord: 2")
    uptime.connected(2, 4)
    assert "no heartbeat" in monitor.health_problem(bot)
    await uptime.beat()
    assert monitor.health_problem(bot) is None
    time.now += monitor.MAX_SILENCE + 1
    assert "for 16 s" in monitor.health_problem(bot)
    await uptime.beat()
    uptime.disconnected(1)
    assert monitor.health_problem(bot).endswith("Discord: 1")


async def test_the_metrics_outlast_the_database(bot, monkeypatch):
    async def down(*_):
        raise StorageUnavailable

    metrics = monitor.Metrics(bot.app, lambda: False)
    assert b"hunch_outbox_lanes_waiting 0.0" in await metrics.page()
    monkeypatch.setattr(bot.app.backend.database, "read", down)
    page = await metrics.page()
    assert b"hunch_outbox_lanes_waiting NaN" in page and b"hunch_healthy 0.0" in page


async def test_a_port_in_use_is_a_bad_setting(bot):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(BadSettings, match="in use"),
    ):
        async with monitor.serving(bot, Listener(*taken.getsockname())):
            pass
