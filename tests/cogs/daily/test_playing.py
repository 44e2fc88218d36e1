"""One secret for a server, one try each, and a prize that a spoiler cannot raise."""

import pytest

from hunch.engine.events import Reversal
from hunch.services.daily import playing
from hunch.services.games import dealing
from hunch.services.games.modes.daily import POINTS
from hunch.services.servers.presets import WEEK
from tests.support.daily import MONDAY, TUESDAY, play_well, solve, until
from tests.support.economy import DAY, button, configure, erase, until_midnight
from tests.support.solver.tappers import first_contradictions
from tests.support.taps import tap_the_middle
from tests.support.world import buttons, components, text


def lies(game):
    return [any(isinstance(event, Reversal) for event in row) for row in game.events]


async def test_everyone_has_the_same_secret_and_lies_across_a_restart(world, admin, alice, bob):
    await until(world, MONDAY)
    await solve(alice, misses=5)
    await admin.do("difficulty set", preset="expert")
    await world.restart(60)
    await solve(bob, misses=5)
    assert (alice.game.rules, alice.game.draws.seed) == (bob.game.rules, bob.game.draws.seed)
    assert lies(alice.game) == lies(bob.game) and sum(lies(bob.game)) == 1
    await until_midnight(world)
    await bob.do("daily")
    assert alice.game.draws.seed != bob.game.draws.seed


async def test_only_hints_that_can_be_false_are_offered_for_doubt_and_no_button_names_the_lie(
    world, alice, monkeypatch
):
    await until(world, MONDAY)
    clashed = next(first_contradictions(WEEK[MONDAY], 20))
    monkeypatch.setattr(dealing, "new_seed", lambda: clashed.draws.seed)
    board = await alice.do("daily")
    for _ in clashed.moves:
        board = await tap_the_middle(alice, board)
    assert len(clashed.moves) > 4 and "cannot all be right" in text(board)
    assert not [label for label in buttons(board) if "Doubt" in label]
    (menu,) = (each for each in components(board) if "options" in each)
    assert [option["value"] for option in menu["options"]] == ["0", "1", "2", "3"]


async def test_there_is_one_try_whatever_is_pressed_restarted_or_deleted(world, alice):
    await world.at_once(*[(alice, playing.enter)] * 10)
    await world.restart(60)
    assert "attempts left" in await alice.says("daily")
    assert "only for free solo" in await alice.says("hint")
    assert world.sql("SELECT count(*) FROM game") == [(1,)]
    await erase(alice)
    assert "had your try" in await alice.says("daily")
    await until_midnight(world)
    assert "Play yesterday's" not in buttons(await solve(alice))
    await world.wait(3 * DAY)
    assert world.sql("SELECT * FROM hold") == []


async def test_yesterdays_stays_open_through_today_and_then_closes(world, admin, alice, bob):
    await until(world, MONDAY)
    await solve(alice)
    seed, (strips,) = alice.game.draws.seed, world.posts()
    await until_midnight(world)
    await bob.press(await solve(bob), "Play yesterday's")
    assert bob.game.draws.seed == seed
    assert "of the first 4 hints" in text(await bob.miss())
    await until_midnight(world, plus=60)
    assert "has closed" in text(await admin.press(strips, "Play it"))
    assert "give the answer away" in await admin.says("review", game=1)
    assert "You found" in text(await bob.hit())
    assert "bob · **2 solved" in await bob.says("leaderboard", board="daily")


async def test_an_unfinished_daily_does_not_keep_a_player_from_todays(world, alice, bob):
    await until(world, MONDAY)
    await alice.do("daily")
    await alice.miss()
    await until_midnight(world)
    await solve(bob)
    assert "Mon" in await alice.says("daily")
    assert "Crack the code" in text(await alice.press(world.posts()[-1], "Play it"))
    assert "Play yesterday's" in buttons(await alice.hit())


async def test_a_game_that_is_left_counts_as_lost_when_its_daily_closes(world, alice):
    await until(world, MONDAY)
    await alice.do("daily")
    await alice.miss()
    await world.wait(DAY)
    assert alice.game.ending is None
    await world.wait(DAY)
    assert alice.game.ending == "expired"
    assert "0 solved" in await alice.says("leaderboard", board="daily")


@pytest.mark.parametrize("zone", ["Kiritimati", "Pago Pago"])
async def test_a_change_of_time_zone_brings_no_new_try_and_no_early_answer(
    world, admin, alice, bob, zone
):
    await until(world, MONDAY)
    await solve(alice)
    (closing,) = world.sql("SELECT closes_at FROM daily")[0]
    await admin.confirms("settings", time_zone=zone)
    assert "You found" in await alice.says("daily")
    await world.wait(closing - world.now - 60)
    assert "give the answer away" in await bob.says("verify", game=1)
    await bob.press(world.posts()[0], "Play it")
    assert bob.game.draws.seed == alice.game.draws.seed
    await world.wait(3_600)
    assert "was fair" in await admin.says("verify", game=1)
    assert "has closed" in text(await admin.press(world.posts()[0], "Play it"))


async def test_a_stopped_game_keeps_its_secret_and_goes_on_from_where_it_was(admin, alice):
    await alice.do("daily")
    await alice.miss()
    await alice.miss()
    before = alice.game.board
    await admin.do("economy stop", member=alice, reason="why")
    stopped = await alice.do("guess", number="1", game=1)
    assert "not lost your try" in text(stopped) and " was **" not in text(stopped)
    for command in ("review", "verify"):
        assert "give the answer away" in await alice.says(command)
    await alice.press(stopped, "Continue")
    assert alice.game.board == before
    assert "in 3 attempts" in text(await alice.hit())


async def test_the_prize_and_achievements_do_not_depend_on_the_attempts(world, alice, bob):
    await until(world, MONDAY)
    await solve(alice)
    await solve(bob, misses=8)
    assert alice.coins == bob.coins == POINTS
    assert world.sql("SELECT DISTINCT value FROM score WHERE board = 'points'") == [(POINTS,)]
    assert world.sql("SELECT DISTINCT name FROM achievement") == [("first_find",)]


async def test_the_prize_stops_at_the_cap(world, alice):
    await configure(world, daily_cap="10")
    assert "daily cap" in text(await solve(alice))
    assert alice.coins == 10


@pytest.mark.parametrize("weekday", [MONDAY, TUESDAY])
async def test_the_table_ranks_by_solved_and_then_by_a_skill_that_a_spoiler_lowers(
    world, admin, alice, bob, monkeypatch, weekday
):
    monkeypatch.setattr(playing.dealing, "new_seed", lambda: bytes([3]) * 32)
    await until(world, weekday)
    carol = world.member("carol")
    await solve(admin)
    for member, guesses in ((bob, 2), (carol, 3), (alice, 99)):
        await member.do("daily")
        await play_well(member, guesses)
    await bob.hit()
    await carol.do("giveup")
    while world.sql("SELECT id FROM game WHERE accuracy_version IS NULL"):
        await world.wait(1)
    table = await alice.says("leaderboard", board="daily")
    assert sorted(["admin", "alice", "bob", "carol"], key=table.index) == [
        *("alice", "bob", "admin", "carol")
    ]


async def test_a_whole_week_solved_earns_regular_and_cards_show_only_days_played(world, alice):
    await until(world, MONDAY)
    for day in range(7):
        result = await solve(alice)
        assert ("Regular" in text(result)) == (day == 6)
        assert "🔥" not in text(result) and "📅" in text(result)
        await until_midnight(world, plus=10 * 3_600)
    assert "Nobody" in await alice.says("leaderboard", board="daily")
    assert button(result, "riddle")
