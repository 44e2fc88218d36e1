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
    assert "Which game" in await alice.says("giveup")
    assert endings(world) == [None, None]


@pytest.mark.parametrize("button", ["Hint", "Rules", "Give up", "Type"])
async def test_any_button_of_a_board_makes_it_the_game_that_a_guess_goes_to(world, alice, button):
    solo = await alice.do("play")
    await alice.do("daily")
    await alice.press(solo, button)
    await alice.do("guess", number="50")
    assert (world.game(1).moves, world.game(2).moves) == ((50,), ())


async def test_once_its_game_is_over_a_guess_asks_and_one_press_plays_it(world, alice):
    await alice.do("daily")
    await alice.win()
    asked = await alice.do("guess", number="50")
    assert "Game 2 is over" in text(asked)
    assert world.game(1).moves == ()
    await alice.press(asked, "Guess in game 1")
    assert world.game(1).moves == (50,)


async def test_a_second_giving_up_asks_before_it_takes_the_only_game_left(world, alice):
    await alice.do("play")
    daily = await alice.do("daily")
    await alice.press(await alice.press(daily, "Give up"), "Give up")
    assert "Which game" in await alice.says("giveup")
    assert endings(world) == [None, "gave_up"]


async def test_a_hint_goes_to_the_one_game_that_can_take_it(world, alice):
    await alice.do("play")
    await alice.do("daily")
    assert "marks game 1 as assisted" in await alice.says("hint")


async def test_a_race_takes_a_guess_unasked_only_if_it_began_after_the_last_game(
    world, admin, alice, bob
):
    await alice.win()
    await bob.do("play")
    await admin.do("race start", high=10**9)
    await world.wait(2)
    await bob.hit()
    assert "Race 3" in await alice.says("guess", number="1")
    assert "Where do you guess" in await bob.says("guess", number="2")


@pytest.mark.parametrize("dear", ["daily", "ladder", "stake", "duel"])
async def test_giving_up_asks_first_if_another_is_open(world, alice, bob, dear):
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


async def test_a_guess_just_after_the_clock_has_ended_a_game_costs_nothing_in_another(
    world, admin, alice
):
    await alice.do("daily")
    await admin.do("twist on", name="timer", per_game=10)
    await alice.do("play")
    await world.wait(12)
    assert "Game 2 is over" in await alice.says("guess", number="50")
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


async def test_a_guess_in_a_round_that_is_not_opened_yet_asks_before_it_starts(world):
    cup = await Cup.started(world, "swiss", 4, difficulty="expert")
    first, second, *_ = cup.players
    asked = await first.do("guess", number="1")
    assert endings(world) == []
    assert "Cup, round 1" in text(await first.press(asked, "Start #1 and guess"))
    assert first.game.moves == (1,)
    await second.do("play")
    assert "Play my round" in buttons(await second.do("guess", number="1"))
    assert not world.sql("SELECT 1 FROM game WHERE ended_at IS NOT NULL")


async def test_a_round_that_is_not_opened_yet_is_neither_started_nor_given_up(world):
    cup = await Cup.started(world, "arena")
    assert "Nothing was given up" in await cup.players[0].says("giveup")
    assert endings(world) == []


async def test_continue_asks_before_it_starts_the_next_game_of_a_tournament(world):
    cup = await Cup.started(world, "swiss", best_of=3)
    first, second = cup.players
    won = await cup.play(first)
    await cup.play(second, misses=1)
    await cup.judged()
    asked = await first.press(won, "Continue")
    assert "You won game 1" in text(asked)
    assert None not in endings(world)
    assert "game 2 of 3" in text(await first.press(asked, "Start"))
