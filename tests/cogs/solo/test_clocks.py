from hunch.engine.clock import IDLE_SECONDS
from hunch.engine.game import Ending, Pass
from hunch.services.games import moves
from hunch.services.upkeep import deadlines
from hunch.store.core.deadlines import Subject
from hunch_cogs.core.request import Request
from tests.support.world import text


async def test_a_slow_guess_costs_an_attempt_and_the_board_says_so(world, admin, alice):
    await admin.do("twist on", name="timer", per_guess=10)
    board = await alice.do("play")
    assert f"guess due <t:{world.now + 10}:R>" in text(board)
    await world.wait(9)
    assert alice.game.moves == ()
    await world.wait(2)
    assert alice.game.moves == (Pass.TIMEOUT,)
    assert "Out of time" in text(board)
    assert "6 attempts left" in text(board)


async def test_the_game_clock_ends_the_game_whatever_is_guessed(world, admin, alice):
    await admin.do("settings", results="brief")
    await admin.do("twist on", name="timer", per_game=20)
    await alice.do("play")
    await world.wait(15)
    board = await alice.miss()
    assert "guess due" not in text(board)
    await world.wait(6)
    assert alice.game.ending is Ending.OUT_OF_TIME
    assert "ran out of time" in text(board)
    assert "ran out of time" in text(world.posts()[-1])


async def test_a_hit_after_the_deadline_is_late_even_before_the_next_tick(world, admin, alice):
    await admin.do("twist on", name="timer", per_game=10)
    await alice.do("play")
    await world.wait(9)
    world.bot.get_cog("Upkeep").tick.cancel()
    await world.wait(1)
    assert alice.game.ending is None
    assert "ran out of time" in text(await alice.hit())
    assert alice.coins == 0


async def test_an_idle_game_expires_as_a_loss(world, alice):
    await alice.win()
    await alice.do("play")
    await world.wait(IDLE_SECONDS - 100)
    await alice.miss()
    await world.wait(IDLE_SECONDS - 100)
    assert alice.game.ending is None
    await world.wait(101)
    assert alice.game.ending is Ending.EXPIRED
    await alice.win()
    assert world.sql("SELECT streak FROM member WHERE streak > 0") == [(1,)]


async def test_downtime_is_not_charged_to_a_players_clock(world, alice):
    await alice.do("play", twist="timer")
    await world.wait(10)
    await world.restart(down_for=86_400)
    await world.wait(18)
    assert alice.game.moves == ()
    await world.wait(5)
    assert alice.game.moves == (Pass.TIMEOUT,)


async def test_a_guess_that_comes_before_the_first_tick_is_not_charged_either(world, alice):
    await alice.do("play", twist="timer")
    await world.restart(down_for=3600)
    await alice.hit()
    assert len(alice.game.moves) == 1


async def test_a_lost_connection_stops_the_clocks(world, alice):
    await alice.do("play", twist="timer")
    with world.env._bot_scope():
        world.bot.dispatch("shard_disconnect", 0)
    await world.wait(50)
    with world.env._bot_scope():
        world.bot.dispatch("shard_resumed", 0)
    await world.wait(25)
    assert alice.game.moves == ()
    await world.wait(8)
    assert alice.game.moves == (Pass.TIMEOUT,)


async def test_one_failing_deadline_does_not_stop_the_others(
    world, alice, bob, monkeypatch, caplog
):
    async def fails_for_the_first(tx, game):
        await moves.time_passed(tx, game)
        assert game != 1

    monkeypatch.setitem(deadlines._EFFECTS, Subject.GAME, fails_for_the_first)
    await alice.do("play", twist="timer")
    await bob.do("play", twist="timer")
    await world.wait(35)
    assert (alice.game.moves, bob.game.moves) == ((), (Pass.TIMEOUT,))
    assert caplog.text.count("Could not complete") == 1
    caplog.clear()


async def test_a_slow_board_is_never_redrawn_over_the_result_that_was_pressed(
    world, alice, monkeypatch
):
    await alice.win(twist="timer")
    act = Request.write

    async def act_late(ask, *arguments):
        await ask.reply.acknowledge()
        return await act(ask, *arguments)

    monkeypatch.setattr(Request, "write", act_late)
    slow = await alice.press(world.posts()[-1], "Play again")
    assert slow.deferred
    await world.wait(32)
    assert "Out of time" in text(slow)
    assert "alice found" in text(world.posts()[-1])
