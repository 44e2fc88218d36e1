from datetime import timedelta

import pytest

from hunch.services.core import calendar
from hunch.services.games import dealing, race_results
from hunch.services.games.modes.race import CHECK_SECONDS, RESTART_SECONDS
from hunch.services.scores import leaderboards
from hunch.services.scores.leaderboards import Measure
from hunch_cogs.races.following import STAYS_SECONDS
from tests.support.channel import hide_private_replies, race, sent, win_race
from tests.support.economy import DAY, books_balance, configure, erase
from tests.support.world import text

SEED = bytes([6]) * 32


@pytest.fixture(autouse=True)
def known_secret(monkeypatch):
    monkeypatch.setattr(dealing, "new_seed", lambda: SEED)


async def start(world, **options):
    await world.admin.do("race start", high=1_024, cooldown=1, **options)
    assert 896 < race(world).truth.secret < 1_022


async def guess(member, number):
    await member.world.wait(1)
    return await member.says("guess", number=str(number))


async def close_in(member):
    """Leave three numbers."""
    secret = race(member.world).truth.secret
    await guess(member, secret - 2)
    await guess(member, secret + 2)


async def test_a_repeating_race_is_shared_by_points_through_a_restart_in_every_phase(
    world, alice, bob
):
    sniper = world.member("sniper")
    await start(world, prize="180", repeat=True)
    await world.restart(30)
    assert "+10 points" in await guess(alice, 512)
    await world.restart(30)
    await guess(alice, 768)
    await close_in(bob)
    await world.redrawn()
    assert "alice · +10" in text(world.posts()[0])
    await win_race(sniper)
    await world.restart()
    await world.redrawn()
    assert (alice.coins, bob.coins, sniper.coins) == (40, 120, 20)
    over = text(world.posts()[0])
    for news in ("**sniper** won race 1", "**bob** helped most", "+120 coins", "next race starts"):
        assert news in over
    await world.restart(RESTART_SECONDS)
    await world.wait(5)
    assert "next race starts" not in text(world.posts()[0])
    assert "0 guesses" in text(world.posts()[-1])
    assert await books_balance(world)
    table = await alice.says("leaderboard", board="races")
    assert "bob · **60**" in table and "You are **#2** with 20" in table
    profile = await sniper.says("profile")
    assert "1 found · 10 points" in profile and "0 of 0" not in profile


async def test_a_share_that_is_capped_unranked_or_erased_goes_to_nobody(world, admin, alice, bob):
    gone, cheat = world.member("gone"), world.member("cheat")
    await configure(world, daily_cap="50")
    await admin.confirms("moderate unrank", member=cheat, reason="a script")
    await start(world, prize="90", repeat=True)
    await guess(gone, 512)
    await guess(cheat, 768)
    await close_in(bob)
    await erase(gone)
    result = text(await win_race(alice))
    assert (gone.coins, cheat.coins, bob.coins, alice.coins) == (0, 0, 50, 10)
    assert "daily cap" in result and "gone" not in result
    assert "cheat" not in await alice.says("leaderboard", board="races")


async def test_a_single_race_pays_its_finder_and_a_stopped_one_scores_nothing(world, alice, bob):
    await start(world, prize="90")
    await guess(alice, 512)
    await world.admin.do("race stop")
    await start(world, prize="90")
    await guess(alice, 512)
    await win_race(bob)
    assert (alice.coins, bob.coins) == (0, 90)
    assert "with 10" in await alice.says("leaderboard", board="races")


async def test_a_race_with_lies_shows_no_points_until_it_ends(world, admin, alice, bob):
    await admin.do("twist on", name="liar")
    await start(world)
    answer = await guess(alice, 512)
    await world.redrawn()
    assert "+10" not in answer + text(world.posts()[0])
    assert "alice · +10 points" in text(await win_race(bob))


async def test_a_race_for_a_code_is_scored_too(world, admin, alice, bob):
    await admin.do("difficulty set", preset="code3")
    await admin.do("race start", prize="100", repeat=True)
    assert "1 elsewhere · alice · +15" in await guess(alice, "012")
    game = race(world)
    await bob.do("guess", number=game.rules.kind.text(game.truth.secret))
    assert alice.coins > 0 and alice.coins + bob.coins == 100


async def test_only_a_days_first_races_count_and_a_past_week_has_its_winner(
    world, alice, bob, monkeypatch
):
    monkeypatch.setattr(race_results, "SCORED_RACES_PER_DAY", 1)
    for finder in (alice, bob, bob):
        await start(world)
        await win_race(finder)
    day = await world.write(calendar.today)
    await world.wait(7 * DAY)
    winner = await world.write(leaderboards.winner_of_week, Measure.RACES, day)
    assert (winner.player, winner.value) == (alice.id, 90)
    assert not await world.write(leaderboards.winner_of_week, Measure.RACES, day + timedelta(7))


@pytest.mark.parametrize("in_lobby", [False, True])
async def test_the_board_and_the_result_come_down_below_chat(
    world, admin, alice, bob, monkeypatch, in_lobby
):
    hide_private_replies(monkeypatch)
    await admin.do(
        "settings", results="off", **{"lobby_channel": world.channel} if in_lobby else {}
    )
    await start(world, prize="90", repeat=True)
    before, secret = sent(world), race(world).truth.secret
    for member, number, news in ((alice, 512, "1 guess"), (bob, secret, "+80 coins")):
        await member.actor.send(world.channel, "hmm")
        await world.wait(STAYS_SECONDS)
        await guess(member, number)
        await world.redrawn()
        *chat, card = world.posts()
        assert news in text(card) and {line.content for line in chat} == {"hmm"}
    assert sent(world) == before + 2


async def test_a_board_that_is_buried_between_guesses_comes_down(world, alice, monkeypatch):
    hide_private_replies(monkeypatch)
    await start(world)
    await guess(alice, 512)
    for seconds in (CHECK_SECONDS[0], CHECK_SECONDS[1] - CHECK_SECONDS[0]):
        await alice.actor.send(world.channel, "your go")
        await world.wait(seconds + 2)
        await world.redrawn()
        assert "1 guess" in text(world.posts()[-1])
