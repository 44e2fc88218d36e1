import pytest

from hunch.store.economy import statements
from hunch.store.economy.ledger import Reason
from tests.support.cards import check_card
from tests.support.economy import (
    allow_payments,
    allow_stakes,
    books_balance,
    buy,
    configure,
    open_log,
    press,
    sell,
    stake,
)
from tests.support.world import SetupError, components, text


async def test_only_admins_run_the_economy(alice):
    with pytest.raises(SetupError):
        await alice.do("economy grant", member=alice, amount="1", reason="mine")
    assert alice.coins == 0


async def test_settings_take_effect_and_are_logged(world, admin, alice):
    last_logged = await open_log(world)
    await configure(world, name="gems", emoji="💎", prize_percent=200, bonus="1k", daily_cap="2k")
    assert "gems" in last_logged()
    assert f"<@{admin.id}>" in last_logged()
    await alice.win()
    await alice.do("bonus")
    assert "💎 1,140 gems" in await alice.says("balance")
    assert "never be sold" in await admin.says("economy set", stakes=True, min_stake="50")
    assert "from 50 to 1,000" in await alice.says("play", stake="49")


async def test_a_setting_out_of_bounds_changes_nothing(world, admin):
    before = world.dump()
    for option, value in [
        ("edge_percent", 0.9),
        ("edge_percent", 10.1),
        ("min_stake", "9"),
        ("min_stake", "1,001"),
        ("max_stake", "2b"),
        ("daily_cap", "-5"),
        ("pay_limit", "all"),
        ("prize_percent", -1),
        ("account_days", 366),
        ("name", "x" * 21),
        ("emoji", "@everyone"),
    ]:
        assert "⚠️" in await admin.says("economy set", bonus="7", **{option: value}), option
    assert world.dump() == before


async def test_grants_and_takes_are_logged_with_their_reason(world, admin, alice):
    last_logged = await open_log(world)
    await admin.do("economy grant", member=alice, amount="2k", reason="a quiz")
    assert all(part in last_logged() for part in ("2,000", "a quiz", f"<@{admin.id}>"))
    for command, amount in (("take", "2001"), ("take", "0"), ("grant", "0"), ("grant", "1000b")):
        assert "⚠️" in await admin.says(
            f"economy {command}", member=alice, amount=amount, reason="x"
        )
    assert alice.coins == 2_000
    await admin.do("economy take", member=alice, amount="all", reason="cheating")
    assert "cheating" in last_logged()
    assert alice.coins == 0
    assert await books_balance(world)


async def test_whoever_is_told_of_too_few_coins_is_told_whose(world, admin, alice, bob):
    await allow_payments(world)
    await admin.do("economy grant", member=alice, amount="5", reason="x")
    assert "You need 9 for that, and you have 5." in await alice.says("pay", member=bob, amount="9")
    taking = await admin.says("economy take", member=alice, amount="9", reason="x")
    assert "That member has only 5" in taking
    assert alice.coins == 5


async def test_a_barred_player_can_neither_play_nor_use_coins(world, admin, alice, bob):
    last_logged = await open_log(world)
    await allow_stakes(world, alice, bob)
    await allow_payments(world)
    await sell(world)
    await alice.do("ladder")
    await alice.hit()
    landing = await alice.do("ladder")
    await alice.do("play")
    await admin.do("economy bar", member=alice, reason="farming")
    assert "farming" in last_logged()
    await alice.hit()
    for answer in (
        await alice.says("play"),
        await alice.says("play", stake="10"),
        await alice.says("bonus"),
        await alice.says("pay", member=bob, amount="1"),
        await bob.says("pay", member=alice, amount="1"),
        await buy(alice),
        text(await press(alice, landing, "bank")),
        text(await press(alice, landing, "climb")),
    ):
        assert "barred" in answer
    assert alice.coins == 1_000
    await admin.do("economy unbar", member=alice, reason="served")
    await alice.do("bonus")
    assert alice.coins == 1_050


async def test_the_chart_shows_where_coins_come_from_and_go(world, admin, alice):
    def pictures(shown):
        return sum(part["type"] == 12 for part in components(check_card(shown)))

    assert pictures(await admin.do("economy show")) == 1
    await allow_stakes(world, alice)
    await sell(world, 30)
    await alice.do("bonus")
    await buy(alice)
    await stake(alice)
    await alice.do("giveup")
    assert await world.write(statements.flows, 0) == (
        {Reason.GRANT: 1_000, Reason.BONUS: 50},
        {Reason.SHOP: 30, Reason.STAKE: 100},
    )
    shown = await admin.do("economy show")
    assert pictures(shown) == 1
    assert "920" in text(shown)
