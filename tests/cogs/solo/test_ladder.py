import pytest

from hunch.services.servers.presets import RUNGS
from hunch.services.solo import ladder
from hunch.services.solo.refusals import LadderMovedOn
from tests.support.economy import DAY, books_balance, configure, press
from tests.support.world import buttons, text


async def win_rungs(member, count):
    await member.do("ladder")
    await member.hit()
    for _ in range(count - 1):
        await press(member, await member.do("ladder"), "climb")
        await member.hit()


async def test_each_rung_has_other_twists_and_a_larger_prize_and_the_top_banks_itself(world, alice):
    await win_rungs(alice, len(RUNGS))
    played = [world.game(number).rules for number in range(1, len(RUNGS) + 1)]
    assert played == [rung.rules for rung in RUNGS]
    assert len({rules.twists for rules in played}) == len(RUNGS)
    prizes = [rung.prize for rung in RUNGS]
    assert prizes == sorted(set(prizes))
    assert alice.coins == 500
    assert "rung 1 " in await alice.says("ladder")
    assert await books_balance(world)


async def test_banking_pays_the_last_rung_once_even_after_a_restart(world, alice):
    await win_rungs(alice, 2)
    landing, stale = await alice.do("ladder"), await alice.do("ladder")
    assert alice.coins == 0
    await world.restart()
    await press(alice, landing, "bank")
    for action in ("bank", "climb"):
        assert "moved on" in text(await press(alice, stale, action))
    assert alice.coins == 70


@pytest.mark.parametrize("how", ["giving up", "idling"])
async def test_a_loss_forfeits_what_was_not_banked(world, alice, how):
    await win_rungs(alice, 1)
    stale = await alice.do("ladder")
    await press(alice, await alice.do("ladder"), "climb")
    await alice.miss()
    assert "moved on" in text(await press(alice, stale, "bank"))
    assert "only for free" in await alice.says("hint")
    await (alice.do("giveup") if how == "giving up" else world.wait(7 * 3600))
    assert "moved on" in text(await press(alice, stale, "bank"))
    assert "rung 1 " in await alice.says("ladder")
    assert alice.coins == 0


@pytest.mark.parametrize(("first", "paid"), [(ladder.cash_in, 30), (ladder.climb_on, 0)])
async def test_of_many_choices_at_once_only_the_first_counts(world, alice, first, paid):
    await win_rungs(alice, 1)
    choices = [first, *[ladder.cash_in, ladder.climb_on] * 10]
    results = await world.at_once(*((alice, choice, 1) for choice in choices))
    assert sum(isinstance(result, LadderMovedOn) for result in results) == 20
    assert alice.coins == paid


async def test_the_ladder_shares_the_daily_cap_and_can_be_banked_another_day(world, alice):
    await configure(world, daily_cap="80")
    await alice.win()
    await win_rungs(alice, 1)
    asked = await press(alice, await alice.do("ladder"), "bank")
    assert ("Bank only 10 of 30" in text(asked), alice.coins) == (True, 70)
    await alice.press(asked, "Bank 10 now")
    assert alice.coins == 80
    await win_rungs(alice, 1)
    await world.wait(DAY)
    await press(alice, await alice.do("ladder"), "bank")
    assert alice.coins == 110


async def test_banking_after_the_cap_has_filled_does_not_throw_the_prize_away(world, alice):
    await configure(world, daily_cap="70")
    await win_rungs(alice, 1)
    landing = await alice.do("ladder")
    await alice.win()
    await press(alice, landing, "bank")
    await world.wait(DAY)
    await press(alice, await alice.do("ladder"), "bank")
    assert alice.coins == 100


async def test_a_stopped_rung_keeps_the_prize_below_it(admin, alice):
    await win_rungs(alice, 1)
    await press(alice, await alice.do("ladder"), "climb")
    await alice.miss()
    await admin.do("economy stop", member=alice, reason="why")
    await press(alice, await alice.do("ladder"), "bank")
    assert alice.coins == 30


@pytest.mark.usefixtures("full_results")
async def test_a_prize_never_shrinks_by_climbing_to_the_top(world, alice):
    await alice.do("bonus")
    await win_rungs(alice, len(RUNGS))
    assert alice.coins == 50 and "waits for you" in text(world.posts()[-1])
    assert buttons(await alice.do("ladder")) == ["Bank 450", "Home"]
    await world.wait(DAY)
    await press(alice, await alice.do("ladder"), "bank")
    assert alice.coins == 550
