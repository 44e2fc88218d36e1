from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from hunch.services.servers.presets import DAILIES
from hunch.services.solo import daily
from tests.support.cards import WORST_NAME, check_card
from tests.support.economy import DAY, configure, erase, until_midnight
from tests.support.world import text

NEW_YORK = ZoneInfo("America/New_York")


async def solve(member, misses=0):
    await member.do("daily")
    for _ in range(misses):
        await member.miss()
    return await member.hit()


async def test_everyone_has_the_days_rules_and_a_seed_of_their_own(world, admin, alice, bob):
    await alice.do("daily")
    await admin.do("difficulty set", preset="expert")
    await bob.do("daily")
    assert alice.game.rules == bob.game.rules
    assert alice.game.draws.seed != bob.game.draws.seed


def test_the_rules_rotate_through_the_twists():
    days = [daily.rules_for(date(2026, 1, 1) + timedelta(n)) for n in range(len(DAILIES))]
    assert len(set(days)) == len(days)
    names = {twist.name for rules in days for twist in rules.twists}
    assert names == {"liar", "drift", "shift", "chaos", "timer"}


async def test_there_is_one_try_whatever_is_pressed_restarted_or_deleted(world, alice):
    await world.at_once(*[(alice, daily.enter)] * 10)
    await world.restart(60)
    assert "attempts left" in await alice.says("daily")
    assert "only for free solo" in await alice.says("hint")
    assert world.sql("SELECT count(*) FROM game") == [(1,)]
    await erase(alice)
    assert "today's try" in await alice.says("daily")
    await until_midnight(world)
    assert "attempts left" in await alice.says("daily")


async def test_an_admins_stop_gives_the_try_back(admin, alice):
    await alice.do("daily")
    await admin.do("economy stop", member=alice, reason="why")
    assert "You found" in text(await solve(alice))


async def test_the_strip_shows_the_play_and_no_number(alice):
    await solve(alice, misses=2)
    heading, strip = (await alice.says("daily")).split("```")[1].strip().splitlines()
    assert heading.endswith(f"3/{alice.game.rules.attempts}")
    assert (len(strip), strip[-1]) == (3, "🎯")


async def test_a_streak_counts_days_and_ends_with_a_loss_or_a_gap(world, alice):
    streaks = []
    for act in ("win", "win", "rest", "win", "lose", *["win"] * 7):
        if act != "rest":
            await alice.do("daily")
            await (alice.hit() if act == "win" else alice.do("giveup"))
            streaks += world.sql("SELECT daily_streak FROM member")[0]
        assert bool(world.sql("SELECT 1 FROM achievement WHERE name = 'regular'")) == (7 in streaks)
        await until_midnight(world)
    assert streaks == [1, 2, 1, 0, 1, 2, 3, 4, 5, 6, 7]


async def test_the_days_board_ranks_by_attempts_and_prizes_stop_at_the_cap(world, alice, bob):
    await configure(world, daily_cap="10")
    await solve(alice, misses=2)
    await solve(bob)
    board = await alice.says("leaderboard", board="daily")
    assert "🥇 bob" in board
    assert "🥈 alice" in board
    assert (alice.coins, bob.coins) == (10, 10)
    await until_midnight(world)
    assert "Nobody" in await alice.says("leaderboard", board="daily")


async def test_the_recap_comes_at_eight_local_time_across_both_clock_changes(world, admin):
    news = world.guild.create_text_channel("news")
    await admin.do("settings", time_zone="New York", recap_channel=news)
    year = datetime.fromtimestamp(world.now, UTC).year + 1
    for month, sunday in ((3, 8), (11, 1)):
        change = date(year, month, sunday)
        change += timedelta(6 - change.weekday())
        for offset in (-2, -1, 0, 1):
            day = change + timedelta(offset)
            eight = int(datetime(day.year, day.month, day.day, 8, tzinfo=NEW_YORK).timestamp())
            await world.wait(eight - world.now - 2)
            before = len(world.posts(news))
            await world.wait(4)
            assert len(world.posts(news)) == before + 1
            assert (
                offset == -2
                or sum(text(post) == text(world.posts(news)[-1]) for post in world.posts(news)) == 1
            )


async def test_a_long_outage_brings_one_recap_and_never_the_same_twice(world, admin):
    news = world.guild.create_text_channel("news")
    await until_midnight(world, plus=10 * 3_600)
    await admin.do("settings", recap_channel=news)
    await world.restart(5 * DAY)
    await world.wait(2)
    assert len(world.posts(news)) == 1
    for _ in range(6):
        await solve(world.member("p", nick=WORST_NAME))
    await world.restart(DAY - 5 * 3_600)
    await world.wait(2)
    await world.wait(4 * 3_600)
    assert "6 players solved" in text(check_card(world.posts(news)[-1]))
    await world.restart(3 * DAY - 4 * 3_600)
    await world.wait(2)
    await world.wait(4 * 3_600)
    assert len(world.posts(news)) == 3
    await admin.do("settings", recap_off=True)
    await world.wait(2 * DAY)
    assert len(world.posts(news)) == 3
