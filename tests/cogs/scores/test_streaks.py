import re

import pytest

from hunch.services import streaks
from tests.support.economy import DAY, erase, give, press, until_midnight
from tests.support.events import remove_and_return
from tests.support.world import text

HOUR, NOON = 3_600, DAY // 2


@pytest.fixture(autouse=True)
async def at_noon(world):
    await until_midnight(world, plus=NOON)


async def lose(member):
    await member.do("play")
    await member.miss()
    return text(await member.do("giveup"))


async def days(member):
    return (await member.world.write(streaks.days_played, member.id)).days


async def freezes(member):
    return (await member.world.write(streaks.days_played, member.id)).freezes


async def buy_freeze(member):
    await give(member, 100)
    await press(member, await member.press(await member.do("shop"), "Freezes"), "freeze")


async def test_days_played_is_the_only_streak_on_results_profiles_and_bonuses(world, alice):
    await alice.win()
    await alice.do("bonus")
    await world.wait(DAY)
    cards = text(await alice.win()), await alice.says("profile"), await alice.says("bonus")
    runs = [line for said in cards for line in said.splitlines() if "in a row" in line]
    assert runs and all("play" in line or "On a roll" in line for line in runs)
    assert "with 2" in await alice.says("leaderboard", board="streak")


async def test_a_loss_carries_the_streak_on_and_only_the_first_result_says_so(world, alice):
    assert "A streak starts here" in text(await alice.win())
    await world.wait(DAY)
    first = await lose(alice)
    assert "**2 days** in a row" in first
    assert "Hunch has been played here 2 days" in first
    assert "📅" not in await lose(alice)
    assert "**2 days** in a row" in await alice.says("hunch")
    profile = await alice.says("profile")
    assert "**Days played in a row:** 2 · best 2" in profile
    assert not any("📅" in text(post) for post in world.posts())


async def test_a_day_counts_when_the_guess_is_made(world, alice):
    await alice.lose()
    assert await days(alice) == 0
    await until_midnight(world, plus=-120)
    await alice.do("play")
    await alice.miss()
    assert await days(alice) == 1
    await world.wait(180)
    assert "**2 days** in a row" in text(await alice.hit())


async def test_a_game_left_to_expire_counts_for_the_day_of_its_guess_alone(world, alice):
    await lose(alice)
    await until_midnight(world, plus=22 * HOUR)
    await alice.do("play")
    await alice.miss()
    await world.wait(8 * HOUR)
    assert (alice.game.ending, await days(alice)) == ("expired", 2)


@pytest.mark.slow(on_postgres=True)
@pytest.mark.parametrize("start", [-1, 1])
async def test_a_visit_each_evening_keeps_every_streak_wherever_midnight_falls(world, alice, start):
    await until_midnight(world)
    first_midnight, counts = world.now + DAY, []
    for evening, side in enumerate([start, -1, 1, -1, 1, 1, -1, -1, 1]):
        await world.wait(first_midnight + evening * DAY + side * HOUR // 2 - world.now)
        await alice.do("bonus")
        await lose(alice)
        (row,) = world.sql("SELECT played_days, bonus_streak FROM member")
        counts.append((*row, await world.write(streaks.server_days)))
    assert all(list(streak) == sorted(streak) for streak in zip(*counts, strict=True))
    assert min(counts[-1]) >= 6
    assert counts[-1][0] == (9 if start < 0 else 8)


async def test_asking_for_the_bonus_again_on_the_same_date_keeps_its_streak(world, alice):
    await until_midnight(world, plus=HOUR // 2)
    for hours in (23, 25, 0):
        await alice.do("bonus")
        await world.wait(hours * HOUR or 1)
    assert world.sql("SELECT bonus_streak FROM member") == [(2,)]


async def test_a_gap_of_over_thirty_hours_that_skips_a_date_ends_a_streak(world, alice):
    await until_midnight(world, plus=-HOUR)
    await lose(alice)
    await world.wait(30 * HOUR)
    assert await days(alice) == 1
    await world.wait(HOUR)
    assert await days(alice) == 0


async def test_a_day_off_ends_a_members_streak_while_others_keep_the_servers(world, alice, bob):
    for member in (alice, alice, bob):
        await lose(member)
        await world.wait(DAY)
    home = await alice.says("hunch")
    assert "📅" not in home
    assert "Hunch has been played here 3 days" in home
    assert "**Days played in a row:** 0 · best 2" in await alice.says("profile")
    await world.wait(DAY)
    assert await world.write(streaks.server_days) == 0
    assert "A streak starts here" in await lose(alice)


async def test_a_race_counts_for_all_who_guessed(world, admin, alice, bob):
    await admin.do("race start")
    ((race,),) = world.sql("SELECT id FROM game")
    secret = world.game(race).truth.secret
    await alice.do("guess", number=str(secret - 1 if secret > 1 else 2))
    won = await bob.says("guess", number=str(secret))
    assert "A streak starts here" in won
    assert [await days(member) for member in (alice, bob, admin)] == [1, 1, 0]


async def test_a_duels_round_shows_the_day(world, alice, bob):
    await alice.do("duel", member=bob)
    await bob.press(world.posts()[-1], "Accept")
    assert "A streak starts here" in text(await bob.hit())


async def test_nobody_without_a_record_starts_the_servers_streak(world, alice):
    await alice.do("bonus")
    assert await world.write(streaks.count_day, 1) is None
    assert await world.write(streaks.server_days) == 0


@pytest.mark.parametrize("away", ["down", "removed"])
async def test_days_without_the_bot_break_no_streak_and_use_no_freeze(world, alice, away):
    await lose(alice)
    await buy_freeze(alice)
    await (world.restart(5 * DAY) if away == "down" else remove_and_return(world, 5 * DAY))
    await world.wait(2)
    await world.wait(DAY)
    said = await lose(alice)
    assert "**2 days** in a row" in said
    assert "Hunch has been played here 2 days" in said
    assert await freezes(alice) == 1


@pytest.mark.parametrize(("day_off_first", "down_for"), [(False, 600), (True, 3_600)])
async def test_a_restart_excuses_no_day_and_an_outage_only_its_own(
    world, alice, day_off_first, down_for
):
    await lose(alice)
    await world.wait(DAY * (1 + day_off_first))
    await world.restart(down_for)
    await world.wait(2)
    await world.wait(DAY)
    assert await days(alice) == 0


async def test_a_change_of_zone_does_not_move_an_outage_to_another_day(world, admin, alice):
    await lose(alice)
    await world.wait(DAY)
    await world.restart(3_600)
    await world.wait(2)
    await world.wait(DAY)
    await admin.do("settings", time_zone="Pacific/Kiritimati")
    await world.wait(3_600)
    assert await days(alice) == 1


@pytest.mark.parametrize("zones", [("UTC-12", "UTC+14"), ("UTC+14", "UTC-12")])
async def test_a_change_of_zone_breaks_no_streak(world, admin, alice, zones):
    await admin.do("settings", time_zone=zones[0])
    await alice.do("play")
    await world.write(streaks.count_day, alice.id)
    await admin.do("settings", time_zone=zones[1])
    seen = []
    for _ in range(5):
        await world.wait(DAY)
        if counted := await world.write(streaks.count_day, alice.id):
            seen.append(counted.days)
    assert len(seen) >= 3
    assert seen == list(range(2, 2 + len(seen)))


async def test_freezes_cover_a_day_each_and_are_kept_if_they_cannot(world, alice):
    await lose(alice)
    await buy_freeze(alice)
    await buy_freeze(alice)
    await world.wait(2 * DAY)
    assert (await days(alice), await freezes(alice)) == (1, 1)
    assert re.search(r"\*\*2 days.*\n🧊 A freeze covered", await lose(alice))
    await world.wait(3 * DAY)
    assert "freeze" not in await lose(alice)
    assert (await days(alice), await freezes(alice)) == (1, 1)


async def test_a_freeze_does_not_buy_back_a_streak(world, alice):
    await lose(alice)
    await world.wait(2 * DAY)
    await buy_freeze(alice)
    assert (await days(alice), await freezes(alice)) == (0, 1)


async def test_deleting_ends_a_members_streak_and_not_the_servers(world, alice):
    await lose(alice)
    await erase(alice)
    assert (await days(alice), await world.write(streaks.server_days)) == (0, 1)


async def test_days_without_the_bot_break_no_bonus_streak(world, alice):
    for down_for in (3 * DAY, 0):
        await alice.do("bonus")
        await lose(alice)
        await world.restart(down_for)
        await world.wait(2)
    assert world.sql("SELECT bonus_streak FROM member") == [(2,)]
