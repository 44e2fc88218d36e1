from hunch.services.upkeep import after_restore
from hunch.services.upkeep.after_restore import Stopped
from tests.support.duels import begin, stages
from tests.support.economy import allow_stakes, books_balance
from tests.support.tournaments import FEE, PURSE, Cup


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
