import pytest

from hunch.services.upkeep import after_restore
from hunch.services.upkeep.after_restore import Stopped
from tests.support.channel import race, race_id, win_race
from tests.support.daily import solve
from tests.support.duels import begin, stages
from tests.support.economy import DAY, allow_stakes, books_balance, erase
from tests.support.tournaments import FEE, PURSE, Cup
from tests.support.world import text


async def test_after_a_restore_no_old_seed_is_in_play_and_all_that_was_paid_in_is_back(
    world, admin, alice, bob
):
    await allow_stakes(world, alice, bob, account_days=0, member_days=0)
    playing = await Cup.started(world, "knockout", paid=True)
    await playing.open(playing.players[0])
    waiting = await Cup.announced(world, "arena", players=1, paid=True, name="Next")
    await begin(alice, bob, wager="50")
    await admin.do("race start")
    await admin.do("daily")
    assert await world.write(after_restore.stop_open_games) == Stopped(games=6, tournaments=1)
    await world.wait(3)
    assert world.sql("SELECT DISTINCT ending FROM game") == [("stopped",)]
    assert (playing.phase, waiting.phase, stages(world)) == ("cancelled", "sign_up", ["void"])
    assert [alice.coins, bob.coins, *playing.coins] == [1_000, 1_000, PURSE, PURSE]
    assert (waiting.coins, await books_balance(world)) == ([PURSE - FEE], True)
    assert "restored from a backup" in playing.news
    assert "admin's reason" not in playing.news


async def test_whoever_has_a_try_left_at_the_daily_gets_a_secret_that_nobody_has_seen(
    world, admin, alice, bob
):
    await solve(alice)
    await solve(gone := world.member("gone"))
    await erase(gone)
    await bob.do("daily")
    await bob.miss()
    await world.write(after_restore.stop_open_games)
    await bob.do("daily")
    assert not bob.game.board.rows
    await bob.hit()
    await solve(admin)
    assert alice.game.draws.seed != bob.game.draws.seed == admin.game.draws.seed
    assert "You have had your try" in await gone.says("daily")
    for reader, seen in ((alice, ["alice"]), (bob, ["admin", "bob"])):
        compared = await reader.press(await reader.do("daily"), "Compare games")
        said = text(await reader.press(compared, "Show as text"))
        assert [name for name in ("admin", "alice", "bob") if name in said] == seen


@pytest.mark.parametrize(
    ("options", "goes_on"),
    [
        ({"repeat": True}, True),
        ({"title": "A mug", "start": "in 2 days"}, True),
        ({"title": "A mug", "start": "in 2 hours"}, False),
        ({"title": "A mug"}, False),
    ],
)
async def test_a_race_is_run_again_only_if_it_repeats_or_cannot_have_begun(
    world, admin, alice, options, goes_on
):
    await admin.do("race start", prize="10", **options)
    old = race(world).draws.seed

    async def a_day_later(tx):
        tx.now += DAY
        await after_restore.stop_open_games(tx)

    await world.write(a_day_later)
    await world.wait(DAY + 5)
    await world.wait(DAY + 5)
    assert (race_id(world), race(world).draws.seed != old) == (1 + goes_on, goes_on)
    if goes_on:
        assert "restored" not in text(await win_race(alice))
    assert alice.coins == 10 * goes_on


async def test_a_series_goes_on_though_its_running_tournament_is_called_off(world):
    cup = await Cup.started(world, "open", repeat="weekly")
    await cup.open(cup.players[0])
    await world.write(after_restore.stop_open_games)
    assert world.sql("SELECT phase FROM tournament ORDER BY id") == [("cancelled",), ("sign_up",)]
    start = Cup(world, 2, []).due("start")
    assert start == cup.details["plan"]["anchor"] + 7 * DAY
