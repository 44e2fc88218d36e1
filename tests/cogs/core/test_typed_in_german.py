"""What is typed in German reaches the cogs as it was meant."""

import re
from dataclasses import replace

import pytest
from simcord import interactions

from hunch.settings import TypedGuesses
from hunch.store.core import servers
from tests.support.tournaments import Cup


@pytest.fixture
def in_german(monkeypatch, world):
    payload = interactions.base_payload

    def german(*arguments, **named):
        record, sent = payload(*arguments, **named)
        return record, sent | {"locale": "de"}

    monkeypatch.setattr(interactions, "base_payload", german)


@pytest.fixture
def pseudo_languages():
    """These tests are of the real ones."""


async def channels_speak(world, code):
    async def choose(tx):
        await servers.save_settings(tx, replace(await servers.settings(tx), language=code))

    await world.write(choose)


async def test_a_german_plays_and_hosts_in_german(world, admin, in_german):
    await admin.do("play", difficulty="expert")
    await admin.do("guess", number="500.000")
    assert admin.game.moves == (500_000,)
    await admin.do("guess", number="vielleicht fünfzig?")
    assert admin.game.moves == (500_000, 50)
    await admin.do("limits", daily_loss="1,5k Münzen")
    assert re.search("1[.,]500", await admin.says("limits"))
    options = {"twists": "Lügner", "split": "70 und 30 Prozent", "start": "morgen 20 Uhr"}
    await admin.do("host create", name="Pokal", format="swiss", **options)
    plan = Cup(world, 1, []).details["plan"]
    assert (list(plan["twists"]), plan["split"]) == (["liar"], [70, 30])
    assert plan["start"] == (world.now // 86_400 + 1) * 86_400 + 20 * 3_600
    offered = await admin.actor.autocomplete(world.channel, "host create", "start", "")
    assert [choice["value"] for choice in offered][1:] == ["morgen 19 Uhr", "jeden Freitag 20 Uhr"]
    assert offered[2]["name"] == "Fr., 2. Jan. 20:00 UTC, dann wöchentlich"


async def test_a_german_names_a_time_zone_in_german(world, admin, in_german):
    offered = await admin.actor.autocomplete(world.channel, "settings", "time_zone", "Schwei")
    assert [choice["value"] for choice in offered] == ["Europe/Zurich"]
    assert "`Europe/Zurich`" in await admin.says("settings", time_zone="Schweiz")


async def test_an_english_member_may_copy_a_german_channels_number(world, admin):
    await admin.do("play", difficulty="expert")
    assert "more than one way" in await admin.says("guess", number="500.000")
    await channels_speak(world, "de")
    await admin.do("guess", number="500.000")
    assert admin.game.moves == (500_000,)


async def test_chat_is_read_in_the_channels_language(world, admin):
    world.options["typed_guesses"] = TypedGuesses.ALL
    await world.restart()
    await admin.do("race start", high=10**9)
    await channels_speak(world, "de")
    for said in ("1,000", "2.000"):
        await admin.actor.send(world.channel, said)
    await world.member("Uwe").actor.send(world.channel, f"{world.bot.user.mention} 1,5 Tsd.")
    assert world.game(1).moves == (2_000, 1_500)
