import asyncio
import json
import socket

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.databases import sql
from tests.support.process import payloads
from tests.support.process.fake_discord import TOKEN, FakeDiscord, as_json


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


async def get(port, page):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{page}") as response:
        return response.status, await response.text()


async def test_a_running_bot_is_watched_backed_up_and_left_alone(host, discord, port):
    settings = {"HUNCH_MONITOR": str(port), "HUNCH_BACKUP_HOURS": "1", "HUNCH_LOG_FORMAT": "json"}
    bot = await host.start(**settings)
    await discord.ask("play")
    await discord.ask("guess", number="no")
    await discord.answer(await discord.press("made-up:123456"))

    second, backup = await host.launch("run", **settings), await host.launch("backup", "copy.db")
    status, output = await host.outcome(second)
    assert (status, "in use by another Hunch" in json.loads(output)["message"]) == (2, True)
    assert (await host.outcome(backup))[0] == 0
    assert sql(host.folder / "copy.db", "SELECT count(*) FROM game") == [(1,)]

    async with asyncio.timeout(60):
        while await get(port, "health") != (200, "ok\n"):  # noqa: ASYNC110 - another process.
            await asyncio.sleep(0.1)
    _, page = await get(port, "metrics")
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(page)
        for sample in family.samples
    }
    assert samples["hunch_interactions_total", "/play", "answered"] == 1
    assert samples["hunch_interactions_total", "/guess", "refused"] == 1
    assert samples["hunch_interaction_seconds_count", "unknown"] == 1
    assert (samples["hunch_servers",], samples["hunch_shards_connected",]) == (4, 1)
    assert samples["hunch_event_loop_lag_seconds_count",] > 0
    assert samples["hunch_queue_wait_seconds_count", "writes"] >= 2
    assert samples["hunch_queue_wait_seconds_count", "reads"] > 0
    assert payloads.guild_id(0) not in str(samples.keys())

    bot.terminate()
    status, output = await host.outcome(bot)
    messages = "\n".join(json.loads(line)["message"] for line in output.splitlines())
    assert (status, "Invite Hunch" in messages, TOKEN in output) == (0, True, False)
    assert len(list(host.folder.glob("backups/hunch-scheduled-*.db"))) == 1


async def test_a_server_that_is_down_is_worth_a_restart_and_bad_settings_are_not(host):
    down = {"HUNCH_DATABASE": "postgresql://me:sesame@127.0.0.1:1/hunch"}
    starts = [
        await host.launch("run", HUNCH_LOG_FORMAT="JSON", **settings)
        for settings in (down, {"HUNCH_MONITOR": "sesame"})
    ]
    for process, expected in zip(starts, (1, 2), strict=True):
        status, output = await host.outcome(process)
        assert (status, json.loads(output)["level"]) == (expected, "ERROR")
        assert "sesame" not in output


async def test_a_start_that_backs_off_opens_no_session_and_can_be_stopped(host, discord, port):
    spent = FakeDiscord()

    async def few_left(_):
        limit = {"total": 1000, "remaining": 500, "reset_after": 3_600_000, "max_concurrency": 1}
        return as_json({"url": discord.gateway.url, "shards": 1, "session_start_limit": limit})

    spent._shards = few_left
    async with spent, asyncio.timeout(60):
        bot = await host.launch(
            "run", "--back-off", HUNCH_API_URL=spent.api_url, HUNCH_MONITOR=str(port)
        )
        while b"this start waits 3600 s" not in (line := await bot.stdout.readline()):
            assert line
        assert await get(port, "health") == (503, "not connected to Discord\n")
        bot.terminate()
        assert ((await host.outcome(bot))[0], discord.gateway.sessions) == (0, [])
