import pytest

from hunch.services.economy import extras
from hunch.services.economy.refusals import LookNotOwned, PriceChanged
from hunch.store.core.looks import Style, Title
from hunch_cogs.ui.card import Tone
from tests.support.cards import check_card
from tests.support.economy import books_balance, erase, give, press
from tests.support.privacy import export
from tests.support.world import buttons, components, text


@pytest.fixture
async def alice(world):
    await give(world.alice, 1_000)
    return world.alice


async def shelf(member, label):
    return check_card(await member.press(await member.do("shop"), label))


async def test_a_title_is_bought_worn_changed_and_taken_off(world, admin, alice):
    shown = await press(alice, await shelf(alice, "Titles"), "look")
    assert "Number Fan" in await world.bob.says("profile", member=alice)
    shown = await press(alice, shown, "look")
    assert "Night Owl" in await alice.says("play")
    assert "Night Owl" in text(await alice.do("giveup"))
    shown = await alice.press(shown, "Wear")
    assert "Number Fan" in await alice.says("profile")
    await alice.press(shown, "Take off")
    assert "Number Fan" not in await alice.says("profile")
    assert alice.coins == 600
    assert "**-300** Bought the title 🦉 Night Owl" in await alice.says("history")
    assert await books_balance(world)


async def test_a_style_changes_the_pictures_and_edge_of_ones_own_board_only(alice, bob):
    await press(alice, await shelf(alice, "Boards"), "look")
    styled, plain = await alice.do("play"), await bob.do("play")
    assert buttons(styled) == buttons(plain)
    assert [components(s)[0]["accent_color"] for s in (styled, plain)] == [Tone.GARDEN, Tone.PLAIN]
    guess = alice.wrong
    said = text(await alice.miss())
    assert f"**{guess}** 🦋 Higher" in said or f"**{guess}** 🥕 Lower" in said
    assert "🌻 Correct" in text(await alice.hit())
    assert "✅ Correct" in text(await bob.hit())


@pytest.mark.parametrize(
    "purchase", [(extras.buy_look, Title.NUMBER_FAN, 100), (extras.buy_freeze, 0, 100)]
)
async def test_a_double_press_buys_once(world, alice, purchase):
    await world.at_once((alice, *purchase), (alice, *purchase))
    assert alice.coins == 900
    assert await books_balance(world)


async def test_a_member_holds_two_freezes_at_most(alice):
    first, second, third = [await shelf(alice, "Freezes") for _ in range(3)]
    assert "1 of 2" in text(await alice.press(first, "Buy"))
    assert "nothing was paid" in text(await alice.press(second, "Buy"))
    await alice.press(await shelf(alice, "Freezes"), "Buy")
    assert "the limit" in text(await alice.press(third, "Buy"))
    assert "Buy" not in buttons(await shelf(alice, "Freezes"))
    assert alice.coins == 800
    assert "Bought a streak freeze" in await alice.says("history")


async def test_nothing_is_had_without_paying_the_price(world, admin, alice, bob):
    assert "⚠️" in text(await press(bob, await shelf(bob, "Titles"), "look"))
    refused = await world.at_once(
        (alice, extras.buy_look, Style.SPACE, 1), (alice, extras.wear, Style.SPACE)
    )
    assert [type(each) for each in refused] == [PriceChanged, LookNotOwned]
    await admin.confirms("economy bar", member=alice, reason="why")
    assert "barred" in text(await press(alice, await shelf(alice, "Titles"), "look"))
    assert alice.coins == 1_000


async def test_what_was_bought_is_exported_and_deleted(world, alice):
    await press(alice, await shelf(alice, "Boards"), "look")
    assert (await export(alice))["member"][0]["looks"] == ["garden"]
    await erase(alice)
    assert buttons(await shelf(alice, "Boards"))[:3] == ["Buy"] * 3
    assert await books_balance(world)


@pytest.mark.parametrize(("label", "left"), [("Titles", 900), ("Boards", 800), ("Freezes", 900)])
async def test_a_purchase_replaces_the_shelf_with_its_old_balance_and_buy(alice, label, left):
    shown = await shelf(alice, label)
    buy = next(c["custom_id"] for c in components(shown) if c.get("label") == "Buy")
    await alice.press(shown, custom_id=buy)
    assert f"{left} coins" in text(shown) and "1,000" not in text(shown)
    assert buy not in [c.get("custom_id") for c in components(shown)]
