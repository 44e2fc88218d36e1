"""The connection to the gateway is lost, and comes back."""

import asyncio
import time

from tests.support.process.fake_discord import DEFERRED
from tests.support.process.fake_gateway import INVALID_SESSION, RECONNECT
from tests.support.process.host import eventually
from tests.support.process.plays import guess_due, start_timed, win


async def test_the_bot_comes_back_hears_what_it_missed_and_gives_the_gap_back(host, discord):
    began, bot, gateway = time.time(), await host.start(), discord.gateway
    due = await start_timed(discord)
    await discord.ask("play", server=1, high=10**9, twist="liar")

    async with gateway.outage(gateway.tell_all(RECONNECT)):
        discord.patient.add(missed := await discord.send("guess", server=1, number="1"))
    assert "**1**" in await discord.answer(missed)
    await eventually(lambda: gateway.resumes == 1)

    before = await guess_due(discord)
    async with gateway.outage(gateway.drop_all()):
        discord.expired.add(await discord.send("guess", server=1, number="3"))
        discord.patient.add(missed := await discord.send("guess", server=1, number="2"))
        await asyncio.sleep(2)
    assert "**2**" in await discord.answer(missed)
    await eventually(lambda: gateway.resumes == 2)
    await host.until(
        f"SELECT max(due) >= {before + 2} FROM deadline WHERE kind = 'timeout'", [(1,)]
    )
    assert host.sql("SELECT guess FROM move ORDER BY position") == [(1,), (2,)]

    before = await guess_due(discord)
    gateway.ready.clear()
    async with gateway.outage(gateway.tell_all(INVALID_SESSION)):
        await asyncio.sleep(1)
    await eventually(gateway.ready.is_set)
    after = await guess_due(discord)
    assert before < after <= due + (time.time() - began) + 1

    discord.clock_behind = 60  # A host's fast clock costs one deferral, and drops no command.
    first = await discord.send("balance")
    assert (await discord.reply(first))["type"] == DEFERRED
    assert "coins" in await discord.answer(first)
    assert (await discord.reply(await discord.send("balance")))["type"] != DEFERRED

    game = await win(host, server=2)
    await eventually(lambda: discord.results()[game] == 1)
    assert (gateway.resumes, discord.syncs) == (2, 1)
    await host.stop(bot)
