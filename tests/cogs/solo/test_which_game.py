"""A command never lands on the wrong game."""

import pytest

from hunch.engine.game import Ending
from tests.support.duels import begin
from tests.support.economy import allow_stakes, stake
from tests.support.tournaments import Cup
from tests.support.world import buttons, text


def endings(world):
    return [ending for (ending,) in world.sql("SELECT ending FROM game ORDER BY id")]


@pytest.mark.parametrize("other", ["daily", "ladder"])
async def test_commands_act_on_the_board_last_shown_and_name_it(world, alice, other):
    await alice.do("play")
    await alice.do(other)
    assert "or give up" in await alice.says("play")
    await world.restart()
    assert "Game 1" in await alice.says("guess", number="1")
    assert "game 1" in await alice.says("hint")
    assert "-# Game 1" in await alice.says("giveup")
    assert endings(world) == ["gave_up", None]


async def test_of_three_games_the_one_shown_before_comes_next(world, alice):
    for command in ("daily", "ladder", "daily", "play"):
        await alice.do(command)
    await alice.hit()
    assert "Game 1" in await alice.says("guess", number="1")


@pytest.mark.parametrize("dear", ["daily", "ladder", "stake", "duel"])
async def test_giving_up_what_cannot_be_replayed_asks_first_if_another_is_open(
    world, alice, bob, dear
):
    await allow_stakes(world, alice)
    await alice.do("daily" if dear == "stake" else "play")
    await {"stake": lambda: stake(alice), "duel": lambda: begin(bob, alice)}.get(
        dear, lambda: alice.do(dear)
    )()
    asked = await alice.do("giveup")
    assert set(endings(world)) == {None}
    assert "Nothing has changed" in text(await alice.press(asked, "Cancel"))
    await alice.press(await alice.do("giveup"), "Give up game 1")
    assert endings(world)[:2] == ["gave_up", None]


async def test_a_command_sent_twice_does_not_reach_the_next_game(world, alice):
    await alice.do("daily")
    await alice.do("play")
    for _ in range(2):
        assert "You found" in text(await alice.hit())
    await alice.do("play")
    await alice.do("giveup")
    assert "Which game" in await alice.says("giveup")
    assert world.game(1).moves == ()


async def test_a_guess_just_after_the_clock_has_ended_a_game_costs_nothing_in_another(
    world, admin, alice
):
    await alice.do("daily")
    await admin.do("twist on", name="timer", per_game=10)
    await alice.do("play")
    await world.wait(12)
    assert "ran out of time" in await alice.says("guess", number="50")
    assert (world.game(1).moves, world.game(2).ending) == ((), Ending.OUT_OF_TIME)


async def test_a_guess_beside_a_race_says_where_it_went_and_offers_the_race(world, admin, alice):
    await admin.do("race start", high=10**6, cooldown=1)
    await alice.do("play", high=10**6)
    shown = await alice.do("guess", number="1")
    assert "went to game 2" in text(shown)
    await alice.submit(await alice.press(await alice.press(shown, "Go to the race"), "Type"), 2)
    await world.wait(2)
    assert "Race 1" in await alice.says("guess", number="3")
    assert (world.game(1).moves, world.game(2).moves) == ((2, 3), (1,))


async def test_a_guess_in_a_round_that_is_not_opened_yet_gets_its_board(world):
    cup = await Cup.started(world, "swiss", 4, difficulty="expert")
    first, second, *_ = cup.players
    assert "Cup, round 1" in await first.says("guess", number="1")
    await second.do("play")
    assert "Play my round" in buttons(await second.do("guess", number="1"))
    assert not world.sql("SELECT 1 FROM game WHERE ended_at IS NOT NULL")


async def test_a_round_that_is_not_opened_yet_is_shown_and_not_given_up(world):
    cup = await Cup.started(world, "arena")
    assert "Nothing was given up" in await cup.players[0].says("giveup")
    assert endings(world) == [None]
