"""Turning parts of the set-up off, and the language that it starts from."""

import json

import pytest

from hunch.services.games.modes.race import RESTART_SECONDS
from tests.support.economy import until_midnight
from tests.support.setup import Panel, set_up
from tests.support.world import components, text


@pytest.fixture
def pseudo_languages():
    """These tests read the real catalogues."""


def settings(world):
    return json.loads(world.sql("SELECT settings FROM guild")[0][0])


def open_races(world):
    return [game for (game,) in world.sql("SELECT id FROM game WHERE ended_at IS NULL")]


def offered(panel):
    options = (option for part in components(panel.shown) for option in part.get("options", []))
    return {option["value"]: option.get("default", False) for option in options}


async def test_the_lobby_race_and_recap_are_turned_off_and_come_back_together(world, admin):
    await set_up(admin)
    for part, news in (
        ("lobby", "The lobby is turned off"),
        ("race", "The race is stopped"),
        ("recap", "The daily recap is turned off"),
    ):
        panel = await (await Panel.open(admin)).pick(part)
        assert news in panel.text and part not in offered(panel)
        await world.wait(3)
    assert (settings(world)["lobby_channel"], settings(world)["recap_channel"]) == (None, None)
    before = len(world.posts())
    await until_midnight(world, plus=9 * 3_600)
    assert not open_races(world)
    assert not any("aily" in text(post) for post in world.posts()[before:])
    await panel.press("Change set-up", "Next", "Confirm")
    assert {"lobby", "race", "recap"} <= offered(panel).keys() and open_races(world)


async def test_the_race_is_stopped_between_two_rounds_and_with_no_lobby(world, admin, alice):
    panel = await (await set_up(admin)).pick("lobby")
    await alice.do("guess", number=str(world.game(*open_races(world)).truth.secret))
    await panel.pick("race")
    await world.wait(RESTART_SECONDS + 2)
    assert not open_races(world)


async def test_a_giveaway_is_not_offered_to_be_stopped(admin):
    panel = await (await set_up(admin)).pick("race")
    await admin.do("race start", prize="900")
    panel = await Panel.open(admin)
    assert "lobby" in offered(panel) and "race" not in offered(panel)


async def finish(panel):
    """Go through the steps by custom id, since the labels are in the admin's language."""

    async def press(action):
        ids = (part["custom_id"] for part in components(panel.shown) if part["type"] == 2)
        pressed = next(each for each in ids if each.startswith(action))
        panel.shown = await panel.member.press(panel.shown, custom_id=pressed)

    await press("draft:check")
    await panel.pick("Europe/Paris")
    await press("confirm-setup")


async def test_set_up_starts_from_the_admins_language_and_stores_it_on_confirming(world, admin):
    world.locales[admin.id] = "pt-BR"
    panel = await Panel.open(admin)
    assert offered(panel)["pt-BR"] and not world.sql(
        "SELECT 1 FROM guild WHERE settings LIKE '%pt%'"
    )
    await finish(panel)
    assert settings(world)["language"] == "pt-BR"
    assert "Weekly Cup" not in world.sql("SELECT details FROM tournament")[0][0]


@pytest.mark.parametrize("chosen_by", ["menu", "command", "an earlier set-up", "a community"])
async def test_english_that_was_chosen_is_kept(world, admin, chosen_by):
    if chosen_by == "command":
        await admin.do("settings", language="en-US")
    elif chosen_by == "an earlier set-up":
        await set_up(admin, "Europe/London")
    elif chosen_by == "a community":
        world.bot.get_guild(world.guild.id).features.append("COMMUNITY")
    world.locales[admin.id] = "pt-BR"
    panel = await Panel.open(admin)
    if chosen_by == "menu":
        await panel.pick("en-US")
    assert offered(panel)["en-US"]
    if chosen_by != "an earlier set-up":
        await finish(panel)
    assert settings(world)["language"] in (None, "en-US")


async def test_the_race_can_be_stopped_after_the_lobby_has_moved_away(world, admin):
    await set_up(admin)
    await admin.do("settings", lobby_channel=world.guild.create_text_channel("hall"))
    assert "**Race:** off" in (await (await Panel.open(admin)).pick("race")).text
    assert not open_races(world)
