import asyncio
import re
import signal
import sqlite3
import urllib.request
from contextlib import closing

import pytest

from hunch_cogs.core.install import PERMISSIONS
from tests.support.process.fake_discord import DEFERRED, HANG_UP, TOKEN
from tests.support.process.fake_gateway import INVALID_SESSION
from tests.support.process.payloads import guild_id


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_stops_the_bot_cleanly_and_the_log_holds_no_secret(host, discord, stop):
    bot = await host.start(HUNCH_LOG_LEVEL="debug")
    await discord.ask("play")
    bot.send_signal(stop)
    status, output = await host.outcome(bot)
    assert status == 0
    assert f"client_id=11&scope=bot+applications.commands&permissions={PERMISSIONS.value}" in output
    assert not host.database.with_name("hunch.db-wal").exists()
    ((seed,),) = host.sql("SELECT seed FROM game")
    for unwanted in ("Traceback", TOKEN, "secret-", seed.hex()):
        assert unwanted not in output


async def test_a_guess_that_was_answered_survives_a_kill(host, discord):
    bot = await host.start()
    await discord.ask("play", high=10**9)
    assert "29 attempts left" in await discord.ask("guess", number="1")
    bot.kill()
    await host.start()
    assert "28 attempts left" in await discord.ask("guess", number="2")
    assert discord.syncs == 1


async def test_an_interaction_delivered_twice_is_applied_once(host, discord):
    await host.start()
    await discord.ask("play", high=10**9, twist="liar")
    first = await discord.send("guess", number="1")
    await discord.send("guess", interaction=first, number="1")
    await discord.ask("guess", number="2")
    assert host.sql("SELECT guess FROM move") == [(1,), (2,)]


async def test_a_stalled_database_is_acknowledged_meanwhile_and_applied_once(host, discord):
    await host.start()
    await discord.ask("play", high=10**9)
    with closing(sqlite3.connect(host.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        interaction = await discord.send("guess", number="1")
        assert (await discord.reply(interaction))["type"] == DEFERRED
        await asyncio.sleep(2.2)
        assert discord.replies[interaction].empty()
    assert "29 attempts left" in str(await discord.reply(interaction))
    assert host.sql("SELECT guess FROM move") == [(1,)]


@pytest.mark.parametrize(
    ("settings", "status", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, 2, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "expired.token"}, 2, "Discord rejected DISCORD_TOKEN"),
        ({"HUNCH_LOG_LEVEL": "loud"}, 2, "HUNCH_LOG_LEVEL is not valid"),
        ({"HUNCH_DATABASE": "."}, 2, "is a folder"),
    ],
)
async def test_a_bad_start_is_one_clear_line(host, settings, status, cause):
    exit_status, output = await host.outcome(await host.launch("run", **settings))
    (complaint,) = (line for line in output.splitlines() if " INFO " not in line)
    assert exit_status == status and cause in complaint
    assert "expired.token" not in output


async def test_the_demo_serves_on_loopback_and_leaves_the_real_database_alone(host):
    demo = await host.launch("demo", "--no-browser", "--language", "pt-BR")
    line = await asyncio.wait_for(demo.stdout.readline(), 60)
    (url,) = re.findall(r"http://127\.0\.0\.1:\S+", line.decode())
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with await asyncio.to_thread(direct.open, url) as page:
        assert page.status == 200
    demo.send_signal(signal.SIGINT)
    status, output = await host.outcome(demo)
    assert (status, "Traceback" in output, host.database.exists()) == (0, False, False)


async def test_the_solver_runs_in_a_worker_that_stops_with_the_bot(host, discord):
    bot = await host.start()
    await discord.ask("play", twist="liar")
    await discord.ask("giveup")
    await host.until("SELECT accuracy FROM game", [(0.0,)])
    bot.kill()
    # The output ends only when every process that shares it has gone.
    assert (await host.outcome(bot))[0] == -signal.SIGKILL


async def test_a_reply_whose_connection_drops_is_sent_again(host, discord):
    await host.start()
    await discord.ask("play", high=10**9)
    discord.faults["callback"].append(HANG_UP)
    assert "29 attempts left" in await discord.ask("guess", number="1")


async def test_a_chart_follows_its_acknowledgement(host, discord):
    await host.start()
    interaction = await discord.send("odds")
    assert (await discord.reply(interaction))["type"] == DEFERRED
    (chart,) = (await discord.reply(interaction, within=60))["attachments"]
    assert (chart["filename"], bool(chart["description"])) == ("odds.png", True)


async def test_a_removal_between_two_sessions_is_noticed(host, discord):
    await host.start()
    await discord.ask("play")
    discord.gateway.servers.remove(0)
    await discord.gateway.tell_all(INVALID_SESSION)
    await host.until("SELECT id FROM guild WHERE left_at IS NOT NULL", [(int(guild_id(0)),)])
