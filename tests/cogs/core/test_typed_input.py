"""What the parsers understand reaches the commands, and two readings become a question."""

from datetime import UTC, datetime

import pytest

from tests.support.economy import allow_payments, allow_stakes, configure, give
from tests.support.tournaments import Cup
from tests.support.world import buttons, components, text

CUP = {"name": "Cup", "format": "arena"}


def menus(shown):
    return {each["placeholder"]: each for each in components(shown) if "options" in each}


async def pick(admin, shown, placeholder, value):
    menu = menus(shown)[placeholder]
    assert value in [option["value"] for option in menu["options"]]
    return await admin.choose(shown, value, custom_id=menu["custom_id"])


async def test_an_unread_start_is_picked_from_menus_and_keeps_the_other_options(world, admin):
    await admin.do("settings", time_zone="UTC+2")
    shown = await admin.do("host create", start="after dinner", rounds=3, **CUP)
    assert "not a time that I can read" in text(shown)
    shown = await pick(admin, shown, "Pick a time", "20")
    shown = await pick(admin, shown, "Pick a day", "1")
    assert buttons(shown) == ["Cancel"]
    shown = await pick(admin, shown, "Pick a day", "2026-02-06")
    shown = await pick(admin, shown, "Minutes", "45")
    assert not world.sql("SELECT 1 FROM tournament")
    await admin.press(shown, "Fri 6 Feb 20:45 UTC+02, then weekly")
    plan = Cup(world, 1, []).details["plan"]
    assert plan["start"] == datetime(2026, 2, 6, 18, 45, tzinfo=UTC).timestamp()
    assert (plan["rounds"], plan["every_days"]) == (3, 7)


async def test_the_menus_offer_no_past_start_and_no_repeat_against_the_option(admin):
    shown = await admin.do("host create", start="friday 7:30", repeat="daily", **CUP)
    shown = await pick(admin, shown, "Pick a day", "2026-01-01")
    shown = await pick(admin, shown, "Pick a time", "0")
    assert ("has passed" in text(shown), buttons(shown)) == (True, ["Cancel"])
    shown = await pick(admin, shown, "Pick a time", "23")
    assert buttons(shown) == ["Thu 1 Jan 23:00 UTC", "Cancel"]


async def test_an_unknown_time_zone_is_picked_from_a_menu(admin):
    asked = await admin.do("settings", time_zone="Atlantis Prime", boards="public")
    said = text(await pick(admin, asked, "Europe and Africa", "Europe/Rome"))
    assert "`Europe/Rome`" in said and "**Boards:** public" in said


async def test_a_start_with_two_readings_offers_both_and_keeps_the_other_options(world, admin):
    asked = await admin.do("host create", start="friday 7:30", rounds=3, split="50-30-20", **CUP)
    assert not world.sql("SELECT 1 FROM tournament")
    assert buttons(asked) == ["Fri 2 Jan 07:30 UTC", "Fri 2 Jan 19:30 UTC", "Cancel"]
    assert "is announced" in text(await admin.press(asked, "Fri 2 Jan 19:30 UTC"))
    plan = Cup(world, 1, []).details["plan"]
    assert (plan["start"] % 86_400, plan["rounds"]) == (19.5 * 3_600, 3)


async def test_a_start_can_say_that_it_repeats_but_not_against_the_option(world, admin):
    series = {"start": "every friday 8pm", **CUP}
    assert "contradict" in await admin.says("host create", repeat="daily", **series)
    assert "then weekly" in await admin.says("host create", **series)


async def test_a_start_is_shown_as_it_was_understood_while_it_is_typed(world, admin):
    async def suggested(typed):
        return await admin.actor.autocomplete(world.channel, "host create", "start", typed)

    assert [choice["name"] for choice in await suggested("1900 hrs")] == ["Thu 1 Jan 19:00 UTC"]
    assert await suggested("soonish") == []
    _, evening = await suggested("7:30")
    assert "is announced" in await admin.says("host create", start=evening["value"], **CUP)


async def test_a_time_zone_with_several_readings_is_a_choice(admin):
    asked = await admin.do("settings", time_zone="San Juan", boards="public")
    label = next(label for label in buttons(asked) if "Puerto_Rico" in label)
    said = text(await admin.press(asked, label))
    assert "`America/Puerto_Rico`" in said and "**Boards:** public" in said
    assert "`UTC+2`" in await admin.says("settings", time_zone="utc+2")


@pytest.mark.parametrize(
    ("typed", "paid"), [("half", 500), ("25%", 250), ("💎 7", 7), ("7 gems", 7), ("max", 600)]
)
async def test_an_amount_may_be_a_share_or_carry_the_currency(world, alice, bob, typed, paid):
    await allow_payments(world, name="gems", emoji="💎", pay_limit="600")
    await give(alice, 1_000)
    await alice.do("pay", member=bob, amount=typed)
    assert bob.coins == paid


async def test_the_largest_stake_is_what_every_limit_allows(world, alice):
    await allow_stakes(world, alice, max_stake="300")
    assert "Stake 300" in buttons(await alice.do("play", stake="max"))
    await alice.do("limits", daily_loss="120 coins")
    assert "Stake 120" in buttons(await alice.do("play", stake="max"))


async def test_a_currency_has_exactly_one_emoji(world, admin):
    assert "not one emoji" in await admin.says("economy set", emoji="💎💎💎")
    await configure(world, emoji="1️⃣")
    assert "1️⃣" in await admin.says("balance")
