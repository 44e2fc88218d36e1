import pytest

from hunch.services.solo import daily, recap_pings
from hunch.solver.numbers.lookahead import BUDGET, plan
from tests.support.cards import WORST_NAME, check_card
from tests.support.economy import erase, until_midnight
from tests.support.world import buttons, text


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


async def test_the_best_played_daily_is_not_the_luckiest(world, alice, bob, recap, monkeypatch):
    monkeypatch.setattr(daily, "DAILIES", daily.DAILIES[:1])  # Whatever the date.
    await alice.win()
    await recap()
    careless = world.member("careless")
    for member in (careless, alice, bob):
        await member.do("daily")
    await alice.hit()
    for _ in range(3):
        await careless.miss()
    await careless.hit()
    while bob.game.ending is None:
        await bob.do("guess", number=str(plan(bob.game.board, BUDGET).guess))
    await world.admin.win(misses=4)
    await world.wait(5)
    said = text(await recap())
    best, luckiest = said.split("Luckiest")
    assert "🥇 bob · **100.0**" in best
    assert "🥈 careless" in best
    assert "alice" not in best
    assert "admin" not in best
    assert "🥇 alice" in luckiest
    assert "This server has played 2 days" in said


async def test_a_recap_says_that_nobody_solved_it_only_if_somebody_tried(alice, recap):
    first = text(await recap())
    assert "is ready" in first and "solved" not in first
    await alice.do("daily")
    await alice.confirms("giveup")
    assert "Nobody solved it." in text(await recap())
