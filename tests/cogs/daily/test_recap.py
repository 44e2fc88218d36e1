from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from hunch.services.daily import recap_pings
from tests.support.cards import WORST_NAME, check_card
from tests.support.daily import SUNDAY, solve, until
from tests.support.economy import DAY, erase, until_midnight
from tests.support.world import buttons, text

NEW_YORK = ZoneInfo("America/New_York")


@pytest.fixture
async def recap(world, admin):
    """Waits for the next one."""
    news = world.guild.create_text_channel("news")
    await until_midnight(world, plus=10 * 3_600)
    await admin.do("settings", recap_channel=news)

    async def next_morning():
        await until_midnight(world, plus=9 * 3_600)
        await world.wait(2)
        return check_card(world.posts(news)[-1])

    return next_morning


async def settings(member):
    return await member.press(await member.do("hunch"), "Settings")


async def test_one_press_starts_and_stops_a_ping(alice, bob, recap):
    first = await recap()
    assert first.raw_mentions == []
    assert (await alice.press(first, "Ping me")).ephemeral
    await bob.press(await settings(bob), "Ping me")
    second = await recap()
    assert {user.id for user in second.mentions} == {alice.id, bob.id}
    await bob.press(second, "Stop pings")
    await alice.press(await settings(alice), "Stop pings")
    assert "<@" not in text(await recap())


async def test_those_who_left_or_were_erased_are_not_pinged(world, admin, alice, bob, recap):
    for member in (admin, alice, bob):
        await member.press(await settings(member), "Ping me")
    await erase(alice)
    await world.change("remove_member", world.guild.id, bob.id)
    said = text(await recap())
    assert [f"<@{member.id}>" in said for member in (admin, alice, bob)] == [True, False, False]
    assert await world.write(recap_pings.listed) == [admin.id]


async def test_a_full_list_refuses_and_fits_the_card(world, alice, recap):
    crowd = [world.member(f"p{n}", nick=WORST_NAME) for n in range(recap_pings.MAX_PINGED)]
    await world.at_once(*((member, recap_pings.choose, True) for member in crowd))
    full = await recap()
    assert text(full).count("<@") == recap_pings.MAX_PINGED
    assert "list is full" in text(await alice.press(full, "Ping me"))
    assert "will ping you" in text(await crowd[0].press(full, "Ping me"))


async def test_no_ping_is_offered_without_a_recap(admin, alice, recap):
    old = await recap()
    await admin.do("settings", recap_off=True)
    assert "Ping me" not in buttons(await settings(alice))
    assert "no morning recap" in text(await alice.press(old, "Ping me"))


async def test_with_no_weekly_post_the_recap_crowns_the_week_on_tuesday(
    world, admin, alice, bob, recap
):
    await admin.do("settings", weekly_post=False)
    await until(world, SUNDAY - 1)
    await solve(bob)
    await recap()
    await solve(alice)
    monday = await recap()
    assert "Last week, so far" in text(monday) and "👑" not in text(monday)
    await bob.press(monday, "Play yesterday's")
    await bob.hit()
    await solve(alice)
    await world.restart(60)
    crown, this_week = text(await recap()).split("This week")
    assert crown.startswith("## 👑 bob came first in last week's dailies\n2 solved")
    assert "🥇 alice · **1 solved" in this_week and "bob" not in this_week
    assert "-# 👑 bob came first in last week's dailies" in text(await recap())


async def test_a_recap_counts_solvers_only_if_somebody_tried(alice, recap):
    first = text(await recap())
    assert "is ready" in first and "Solved" not in first
    await alice.do("daily")
    await alice.confirms("giveup")
    assert "Solved by 0 of 1 player" in text(await recap())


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
    assert "6 of 6 players" in text(check_card(world.posts(news)[-1]))
    await world.restart(3 * DAY - 4 * 3_600)
    await world.wait(2)
    await world.wait(4 * 3_600)
    assert len(world.posts(news)) == 3
    await admin.do("settings", recap_off=True)
    await world.wait(2 * DAY)
    assert len(world.posts(news)) == 3
