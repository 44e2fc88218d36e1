import re

from hunch.services.economy import wallet
from hunch.services.economy.refusals import BonusTaken
from hunch.services.economy.wallet import Payment
from hunch.store.economy.ledger import MAX_BALANCE
from tests.support.cards import check_card
from tests.support.economy import (
    DAY,
    allow_payments,
    allow_stakes,
    books_balance,
    buy,
    configure,
    give,
    sell,
    stake,
)
from tests.support.world import Member, buttons, text


async def test_twenty_bonus_claims_at_once_pay_once(world, alice):
    results = await world.at_once(*[(alice, wallet.claim_bonus)] * 20)
    assert sum(isinstance(result, BonusTaken) for result in results) == 19
    assert alice.coins == 50


async def test_the_bonus_comes_once_a_day_by_the_servers_time_zone(world, admin, alice):
    await admin.do("settings", time_zone="Asia/Kolkata")
    await alice.do("bonus")
    midnight = world.now - world.now % DAY + DAY - 19_800
    await world.wait(midnight - world.now - 1)
    assert f"<t:{midnight}:R>" in await alice.says("bonus")
    assert alice.coins == 50
    await world.wait(1)
    await alice.do("bonus")
    await admin.do("settings", time_zone="UTC")  # Which turns the date back.
    await alice.do("bonus")
    assert alice.coins == 110


async def test_a_streak_raises_the_bonus_to_double_and_a_missed_day_ends_it(world, alice):
    paid = []
    for days in (1, 1, 1, 1, 1, 1, 2, 1):
        before = alice.coins
        await alice.do("bonus")
        paid.append(alice.coins - before)
        await world.wait(days * DAY)
    assert paid == [50, 60, 70, 80, 90, 100, 100, 50]


async def test_the_bonus_counts_toward_the_daily_cap(world, alice):
    await configure(world, daily_cap="100")
    await alice.win()
    assert "cap" in await alice.says("bonus")
    assert alice.coins == 100


async def test_an_amount_may_be_grouped_short_or_all_and_nothing_looser(world, alice, bob):
    await allow_payments(world, pay_limit="1m")
    await give(alice, 4_000)
    before = world.dump()
    for amount in ("-5", "-5a", "1e3", "²", "9" * 5000, "9" * 30, "0", "1.5", "4001"):
        assert "⚠️" in await alice.says("pay", member=bob, amount=amount)
    assert world.dump() == before
    for amount, total in (("1,500", 1_500), ("2k", 3_500), ("ALL", 4_000), ("all", 4_000)):
        await alice.do("pay", member=bob, amount=amount)
        assert (alice.coins, bob.coins) == (4_000 - total, total)


async def test_paying_needs_an_old_enough_account_and_membership(world, alice, bob):
    async def pays(member):
        before = bob.coins
        await member.do("pay", member=bob, amount="1")
        return bob.coins > before

    old_account = world.env.create_user("old")
    await give(alice, 10)
    await world.wait(29 * DAY)
    newcomer = Member(world, world.guild.add_member(old_account))
    await give(newcomer, 10)
    assert not await pays(alice)
    await world.wait(DAY + 60)
    assert (await pays(alice), await pays(newcomer)) == (True, False)
    await world.wait(6 * DAY)
    assert await pays(newcomer)


async def test_the_daily_limit_holds_for_the_sender_and_for_the_receiver(world, admin, alice, bob):
    await allow_payments(world, pay_limit="100")
    for member in (alice, admin):
        await give(member, 500)
    await alice.do("pay", member=bob, amount="60")
    assert "can send" in await alice.says("pay", member=admin, amount="41")
    assert "can receive" in await admin.says("pay", member=bob, amount="41")
    await admin.do("pay", member=bob, amount="40")
    await world.wait(DAY)
    await alice.do("pay", member=bob, amount="100")
    assert (alice.coins, admin.coins, bob.coins) == (340, 460, 200)


async def test_payments_at_once_cannot_overdraw(world, alice, bob):
    await give(alice, 100)
    await world.at_once(*[(alice, wallet.pay, Payment(bob.id, True, 30))] * 20)
    assert (alice.coins, bob.coins) == (10, 90)
    assert await books_balance(world)


async def test_nobody_pays_themselves_a_bot_or_a_full_balance(world, alice, bob):
    await allow_payments(world)
    await give(alice, 100)
    await give(bob, MAX_BALANCE)
    robot = Member(world, world.guild.add_member(world.env.create_user("robot", bot=True)))
    for member, why in ((alice, "yourself"), (robot, "bots"), (bob, "limit")):
        assert why in await alice.says("pay", member=member, amount="1")
    assert alice.coins == 100


async def test_a_payers_name_stays_text(world, bob):
    await allow_payments(world)
    payer = world.member("payer", nick="@everyone `x`")
    await give(payer, 1)
    await payer.do("pay", member=bob, amount="1")
    assert "@\u200beveryone \\`x\\`" in text(world.posts()[-1])


async def test_history_gives_each_entry_its_reason_newest_first(world, admin, alice, bob):
    await allow_payments(world)
    await allow_stakes(world)
    role = await sell(world, 5)
    await alice.do("bonus")
    await alice.win()
    table = await stake(alice, 10)
    await alice.hit()
    await alice.do("pay", member=bob, amount="7")
    await buy(alice)
    await admin.do("economy take", member=alice, amount="2", reason="a fine")
    expected = [
        ("-2", "a fine"),
        ("-5", role.mention),
        ("-7", f"<@{bob.id}>"),
        (f"+{table[0]}", "payout"),
        ("-10", "stake"),
        ("+70", "prize"),
        ("+50", "bonus"),
    ]
    rows = re.findall(r"\*\*([+-]\d+)\*\*(.*)", await alice.says("history"))
    for (amount, line), (due, reason) in zip(rows, expected, strict=True):
        assert amount == due
        assert reason in line.lower()
    assert f"<@{alice.id}>" in await bob.says("history")


async def test_history_is_paged_and_its_largest_page_fits(world, admin, alice):
    for _ in range(11):
        await admin.do("economy grant", member=alice, amount="90b", reason="*😀" * 100)
    page = check_card(await alice.do("history"))
    assert (text(page).count("+90,000,000,000"), buttons(page)[:-2]) == (10, ["Next"])
    await alice.press(page, "Next")
    assert (text(page).count("+90,000,000,000"), buttons(page)[:-2]) == (1, ["Previous"])
