"""Deleting one's data, second accounts, a new time zone and removing the bot all gain nothing."""

import pytest

from tests.support.duels import begin, stages
from tests.support.economy import (
    DAY,
    allow_payments,
    allow_stakes,
    books_balance,
    configure,
    erase,
    give,
    stake,
    until_midnight,
)
from tests.support.events import remove_and_return
from tests.support.privacy import tables_naming
from tests.support.tournaments import FEE, PURSE, Cup
from tests.support.world import text

HOUR = 3_600


async def test_a_races_cooldown_outlasts_a_deletion_and_is_then_forgotten(world, admin, alice):
    await admin.do("race start", cooldown=HOUR, high=10**6, clue_minutes=1_440)
    await alice.do("guess", number="1")
    for _ in range(2):
        await erase(alice)
        assert "Not so fast" in await alice.says("guess", number="2")
    await world.wait(HOUR)
    assert "Higher" in await alice.says("guess", number="2")
    await erase(alice)
    await world.wait(2 * DAY + 1)
    assert tables_naming(world, alice) == set()


@pytest.mark.parametrize("disqualified", ["no", "before the start", "in a round"])
async def test_a_deletion_opens_no_way_back_into_an_arena(world, disqualified):
    cup = await Cup.announced(world, "arena", 3)
    sly = cup.players[0]
    if disqualified == "before the start":
        await cup.host("disqualify", member=sly)
    await cup.host("start")
    await cup.open(sly)
    if disqualified == "in a round":
        await cup.host("disqualify", member=sly)
    await erase(sly)
    assert (await cup.join(sly)).startswith("⚠️")
    assert not world.sql("SELECT 1 FROM entrant WHERE player_id = ?", sly.id)
    await cup.host("cancel")
    assert not world.sql("SELECT 1 FROM hold")


async def test_a_deletion_does_not_let_a_losing_host_cancel(world, admin):
    cup = await Cup.announced(world, "arena", paid=True)
    await give(admin, PURSE)
    await cup.join(admin)
    await cup.until("start")
    await erase(admin)
    assert "only another host" in await cup.host("cancel")


async def test_an_entry_fee_obeys_the_age_rule_and_the_limit_on_payments(world, admin, alice):
    cup = await Cup.announced(world, "arena", 0, paid=True)
    await give(alice, PURSE)
    await configure(world, member_days=7)
    assert "7 days on this server" in await cup.join(alice)
    await allow_payments(world, pay_limit="150")
    await alice.do("pay", member=admin, amount="51")
    assert "99 is left" in await cup.join(alice)
    too_dear = {"name": "Dear", "format": "arena", "start": "in 1 hour", "fee": "151"}
    assert "150 a day" in await admin.says("host create", **too_dear)
    assert alice.coins == PURSE - 51


async def test_fees_of_accounts_that_walk_out_pass_no_more_than_a_payment_could(world):
    await configure(world, pay_limit="250")
    cup = await Cup.started(world, "arena", 8, paid=True, budget="40")
    last, *mules = cup.players
    for mule in mules:
        await cup.leave(mule)
    await cup.play(last)
    await cup.run_out()
    assert cup.coins == [PURSE + 250 + 40, *[PURSE - FEE] * 7]
    assert "Nobody wins more than 250 a day" in text(world.posts()[-1])


async def test_what_the_limit_cuts_from_a_prize_goes_back_to_those_who_finished(world):
    await configure(world, pay_limit="100")
    cup = await Cup.started(world, "arena", 5, paid=True, rounds=1, split="100")
    await cup.play_all()
    await cup.run_out()
    assert cup.coins == [PURSE + 100, *[PURSE - 25] * 4]


@pytest.mark.parametrize(
    "zones",
    [
        ("UTC", "Pacific/Kiritimati"),
        ("Pacific/Pago_Pago", "Pacific/Kiritimati"),
        ("Pacific/Kiritimati", "Pacific/Pago_Pago"),
        ("UTC", "Europe/Berlin"),
        ("Asia/Kolkata", "UTC"),
    ],
)
async def test_a_new_time_zone_resets_no_limit_and_breaks_no_streak(world, admin, alice, zones):
    await admin.do("settings", time_zone=zones[0])
    await allow_stakes(world, alice)
    await until_midnight(world, plus=23 * HOUR)
    await alice.do("limits", daily_loss="100")
    await stake(alice)
    await alice.do("giveup")
    await alice.do("bonus")
    await alice.do("daily")
    await alice.hit()
    assert "Today still ends" in await admin.says("settings", time_zone=zones[1])
    assert "today's bonus" in await alice.says("bonus")
    assert "loss limit" in await alice.says("play", stake="10")
    assert "You found" in await alice.says("daily")
    for _ in range(4):
        await world.wait(DAY)
        await alice.do("bonus")
        if "You found" not in await alice.says("daily"):
            await alice.hit()
    ((bonuses,),) = world.sql("SELECT count(*) FROM transfer WHERE reason = 'bonus'")
    streaks = world.sql("SELECT bonus_streak FROM member WHERE player_id = ?", alice.id)
    assert streaks == [(bonuses,)] and 3 <= bonuses <= 5
    assert world.sql("SELECT count(*) FROM game WHERE mode = 'daily'") == [(bonuses,)]


async def test_an_admin_is_told_what_a_new_time_zone_does_to_a_weekly_event(world, admin):
    cup = await Cup.announced(world, "arena", 0, start="friday 19:00", repeat="weekly")
    said = await admin.says("settings", time_zone="Asia/Kolkata")
    assert f"<t:{cup.due('start')}:F>" in said and "00:30" in said


@pytest.mark.parametrize("bot_is", ["up", "down"])
async def test_removing_the_bot_refunds_nothing_and_costs_nobody_time(
    world, admin, alice, bob, bot_is
):
    cup = await Cup.started(world, "knockout", paid=True, repeat="weekly")
    await cup.play(cup.players[1])
    await allow_stakes(world, admin, alice, bob)
    await begin(admin, alice, wager="100")
    await alice.hit()
    await stake(bob)
    await bob.do("daily")
    await bob.miss()
    await remove_and_return(world, 3 * DAY, bot_is)
    assert (admin.coins, alice.coins, bob.coins, cup.coins) == (900, 900, 900, [PURSE - FEE] * 2)
    assert (stages(world), cup.phase, bob.game.ending) == (["playing"], "round", None)
    assert 280 < cup.due("end_round") - world.now <= 300
    await cup.run_out()
    await world.wait(600)
    await world.wait(2)
    assert (admin.coins, alice.coins, cup.coins[1]) == (900, 1_100, PURSE + FEE)
    assert await books_balance(world)


async def test_a_hint_hides_no_earlier_guess_from_the_accuracy_board(world, alice, bob):
    for member in (alice, bob):
        await member.do("play", high=10**6)
        for number in ("1", "2"):
            await member.do("guess", number=number)
    await alice.press(await alice.do("hint"), "Show the hint")
    await alice.do("guess", number="500000")
    for member in (alice, bob):
        await member.do("giveup")
    await world.wait(2)
    counted = "SELECT board, value FROM score WHERE player_id = ? AND period = 'all' ORDER BY board"
    assert world.sql(counted, alice.id) == world.sql(counted, bob.id)
    assert ("accuracy games", 1) in world.sql(counted, alice.id)
