import discord
import pytest

from hunch.services.economy import shop
from hunch.services.economy.shop import MAX_LISTINGS
from hunch.store.economy.ledger import MAX_BALANCE
from hunch.store.economy.shop import Listing
from tests.support.cards import check_card
from tests.support.economy import (
    DAY,
    GRANT_ROLE,
    REVOKE_ROLE,
    books_balance,
    buy,
    configure,
    erase,
    give,
    has_role,
    in_escrow,
    open_log,
    press,
    sell,
)
from tests.support.world import buttons, text


@pytest.fixture
async def alice(world):
    await give(world.alice, 250)
    return world.alice


async def test_a_role_for_good_is_paid_for_once_and_kept(world, admin, alice, bob):
    role = await sell(world)
    window, second = await alice.do("shop"), await alice.do("shop")
    await world.restart()
    await press(alice, window, "buy")
    await world.wait(400 * DAY)
    assert "already" in text(await press(alice, second, "buy"))
    assert "⚠️" in await buy(bob)
    await admin.do("economy unsell", role=role)
    assert buttons(await alice.do("shop")) == ["Titles", "Boards", "Freezes", "Home"]
    assert (alice.coins, has_role(alice, role), has_role(bob, role)) == (150, True, False)
    assert in_escrow(world) == 0
    assert await books_balance(world)


async def test_after_a_purchase_the_shop_has_the_new_balance_and_no_buy(world, alice):
    role = await sell(world)
    window = await alice.do("shop")
    await press(alice, window, "buy")
    assert f"{role.mention} is yours" in text(check_card(window))
    assert "150 coins" in text(window) and buttons(window) == ["Shop", "Home"]
    await world.wait(DAY)
    await alice.press(window, "Shop")
    assert "You own this" in text(window) and "Buy" not in buttons(window)
    await world.change("remove_member_role", world.guild.id, alice.id, role.id)
    assert "Buy" in buttons(await alice.do("shop"))


async def test_a_role_for_a_time_ends_even_if_the_bot_was_down_then(world, alice):
    role = await sell(world, days=2)
    await buy(alice)
    await world.wait(2 * DAY - 100)
    assert has_role(alice, role)
    await world.restart(down_for=200)
    await world.wait(3)
    assert (alice.coins, has_role(alice, role)) == (150, False)


async def test_twenty_presses_at_once_buy_once(world, alice):
    role = await sell(world)
    await world.at_once(*[(alice, shop.buy, Listing(role.id, 100, None), False)] * 20)
    await world.wait(2)
    assert (alice.coins, has_role(alice, role)) == (150, True)


async def test_a_refused_grant_is_refunded_and_logged(world, alice):
    role, last_logged = await sell(world), await open_log(world)
    world.env.inject_error(*GRANT_ROLE, status=403, code=50013)
    assert "refunded" in await buy(alice)
    assert (alice.coins, has_role(alice, role), in_escrow(world)) == (250, False, 0)
    assert role.mention in last_logged()
    await buy(alice)
    assert (alice.coins, has_role(alice, role)) == (150, True)


async def test_the_price_waits_in_escrow_until_the_last_try_has_failed(world, alice):
    await sell(world)
    world.env.inject_error(*GRANT_ROLE, status=503, times=None)
    await buy(alice)
    await world.restart()
    for _ in range(6):
        assert (alice.coins, in_escrow(world)) == (150, 100)
        assert await books_balance(world)
        await world.wait(3601)
    assert (alice.coins, in_escrow(world)) == (250, 0)


async def test_a_role_that_gained_powers_since_it_was_listed_is_not_granted(world, alice):
    role = await sell(world)
    powers = {"permissions": discord.Permissions(ban_members=True).value}
    await world.change("edit_role", world.guild.id, role.id, powers)
    await buy(alice)
    assert (alice.coins, has_role(alice, role)) == (250, False)


async def test_an_old_button_buys_nothing_at_another_price_or_once_the_role_is_gone(
    world, admin, alice
):
    role = await sell(world)
    window = await alice.do("shop")
    await admin.do("economy sell", role=role, price="200")
    assert "changed" in text(await press(alice, window, "buy"))
    await world.change("delete_role", world.guild.id, role.id)
    assert "not for sale" in text(await press(alice, window, "buy"))
    assert alice.coins == 250


async def test_a_role_with_powers_or_above_the_lister_or_the_bot_cannot_be_listed(world, admin):
    create = world.guild.create_role
    powers = ("administrator", "kick_members", "manage_messages", "moderate_members")
    refused = [(create(p, permissions=discord.Permissions(**{p: True})), "powers") for p in powers]
    local, senior, plain = create("local"), create("senior"), create("plain")
    allowed = discord.PermissionOverwrite(manage_messages=True)
    world.guild.create_text_channel("theirs", overwrites={local: allowed})
    refused += [(local, "powers"), (create("managed", managed=True), "grant")]
    refused += [(create("top", position=99), "my highest")]
    await world.env.settle()
    for role, why in refused:
        assert why in await admin.says("economy sell", role=role, price="1")
    await world.change("edit_role", world.guild.id, world.admins.id, {"position": 1})
    assert "your own" in await admin.says("economy sell", role=senior, price="1")
    await world.change("edit_role", world.guild.id, world.admins.id, {"position": 8})
    for price in ("0", "9" * 30):
        assert "`price`" in await admin.says("economy sell", role=plain, price=price)
    assert world.sql("SELECT * FROM listing") == []


async def test_deleting_while_a_grant_waits_does_not_win_a_timed_role_for_good(world, alice):
    role = await sell(world, days=1)
    world.env.inject_error(*GRANT_ROLE, status=503)
    await buy(alice)
    await erase(alice)
    await world.wait(2 * DAY)
    assert not has_role(alice, role)
    assert await books_balance(world)


async def test_a_late_revocation_does_not_take_a_role_that_was_bought_again(world, alice):
    role = await sell(world, days=1)
    await buy(alice)
    world.env.inject_error(*REVOKE_ROLE, status=503)
    await world.wait(DAY + 1)
    await world.change("remove_member_role", world.guild.id, alice.id, role.id)
    await buy(alice)
    await world.wait(100)
    assert (alice.coins, has_role(alice, role)) == (50, True)


async def test_the_largest_shop_fits_discords_limits(world, admin, alice):
    await configure(world, name="*" * 20, emoji=f"<a:{'e' * 32}:{'9' * 20}>")
    for _ in range(MAX_LISTINGS):
        await sell(world, MAX_BALANCE, days=365)
    extra = world.guild.create_role("extra")
    assert "at most" in await admin.says("economy sell", role=extra, price="1")
    assert buttons(check_card(await alice.do("shop"))).count("Buy") == MAX_LISTINGS
