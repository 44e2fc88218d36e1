"""Discord takes a first reply for three seconds only, whatever the host's clock says."""

import json
import sqlite3
from contextlib import closing

from tests.support.process.fake_discord import DEFERRED, HANG_UP
from tests.support.process.host import eventually

MODAL = 9


async def test_a_guess_behind_a_lock_is_not_applied_if_its_deferral_was_refused(host, discord):
    await host.start()
    await discord.ask("play", high=10**9)
    with closing(sqlite3.connect(host.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        discord.expired.add(dead := await discord.send("guess", number="1"))
        await eventually(lambda: dead in discord.too_late)
    assert "29 attempts left" in await discord.ask("guess", number="2")
    assert host.sql("SELECT guess FROM move") == [(2,)]


async def test_old_guesses_are_not_applied_though_an_acknowledgement_is_hung_up_on(host, discord):
    await host.start()
    await discord.ask("play", high=10**9)
    discord.faults["callback"].append(HANG_UP)
    for number in range(1, 7):
        old = await discord.send("guess", interaction=discord.new_id(age=20), number=str(number))
        await eventually(lambda old=old: old in discord.too_late)
    assert "29 attempts left" in await discord.ask("guess", number="7")
    assert host.sql("SELECT guess FROM move") == [(7,)]


async def test_pop_ups_open_and_guesses_count_on_a_host_whose_clock_is_fast(host, discord):
    await host.start()
    await discord.ask("play", high=10**9)
    discord.clock_behind = 2.2
    assert json.loads(await discord.answer(await discord.press("guess:1")))["type"] == MODAL
    assert "29 attempts left" in await discord.ask("guess", number="1")
    # That reply has shown the bot how far its clock is out.
    assert (await discord.reply(await discord.send("guess", number="2")))["type"] != DEFERRED
