"""A button spends only the amount that it showed. If that has changed, it offers the new one."""

import pytest

from hunch.services.economy import extras
from hunch.store.core.looks import Title
from tests.support.cards import check_card
from tests.support.economy import allow_stakes, configure, pay_table, press, sell
from tests.support.tournaments import Cup
from tests.support.world import text


@pytest.fixture
async def alice(world):
    await allow_stakes(world, world.alice, account_days=0, member_days=0)
    return world.alice


@pytest.mark.parametrize(("shown", "now"), [(0, 200), (100, 200), (100, 0)])
async def test_a_join_from_before_the_fee_was_edited_asks_again(world, admin, alice, shown, now):
    cup = await Cup.announced(world, "arena", 0, fee=str(shown))
    old = await alice.choose(await alice.do("tournament list"), str(cup.number))
    await cup.host("edit", fee=str(now))
    asked = check_card(await press(alice, old, "join"))
    assert f"from 🪙 {shown} coins to 🪙 {now} coins" in text(asked)
    assert (alice.coins, world.sql("SELECT * FROM entrant")) == (1_000, [])
    assert "You are in" in text(await press(alice, asked, "join"))
    assert alice.coins == 1_000 - now


@pytest.mark.parametrize(("price", "days"), [(200, {}), (100, {"days": 3})])
async def test_a_role_on_other_terms_is_offered_again(world, admin, alice, price, days):
    role = await sell(world)
    old = await alice.do("shop")
    await admin.do("economy sell", role=role, price=str(price), **days)
    asked = check_card(await press(alice, old, "buy"))
    assert f"{price} coins" in text(asked) and ("3 days" in text(asked)) == bool(days)
    assert alice.coins == 1_000
    await press(alice, asked, "buy")
    assert alice.coins == 1_000 - price


async def test_an_extra_at_another_price_is_offered_again(alice, monkeypatch):
    titles = await alice.press(await alice.do("shop"), "Titles")
    freezes = await alice.press(await alice.do("shop"), "Freezes")
    monkeypatch.setitem(extras.PRICES, Title.NUMBER_FAN, 150)
    monkeypatch.setattr(extras, "FREEZE_PRICE", 120)
    assert "It is now 🪙 120 coins" in text(check_card(await press(alice, freezes, "freeze")))
    asked = check_card(await press(alice, titles, "look"))
    assert "It is now 🪙 150 coins" in text(asked) and alice.coins == 1_000
    await press(alice, asked, "look")
    assert alice.coins == 850


async def test_a_stake_whose_pay_table_has_changed_is_offered_again(world, alice):
    offer = await alice.do("play", stake="100")
    table = pay_table(offer)
    await configure(world, edge_percent=10)
    await press(alice, offer, "stake")
    assert pay_table(offer) != table and alice.coins == 1_000
    await press(alice, offer, "stake")
    assert alice.coins == 900


async def test_a_fee_or_wager_past_the_loss_limit_is_not_called_a_stake(world, alice, bob):
    await alice.do("limits", daily_loss="50")
    cup = await Cup.announced(world, "arena", 0, paid=True)
    for said in (await cup.join(alice), await alice.says("duel", member=bob, wager="100")):
        assert "loss limit of 50" in said and "stake" not in said
    assert alice.coins == 1_000
