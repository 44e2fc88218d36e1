from random import Random

import pytest

from hunch.competition.race import FIND_BONUS, final_points, points_so_far
from hunch.engine.game import Pass, replay, start, step
from hunch.engine.keypad import is_legal
from hunch.engine.kinds import KINDS
from hunch.engine.rules import Rules
from hunch.engine.twists import Chaos, Drift, Liar, Shift
from tests.support.races import sniping

PLAIN = Rules.for_race(1, 1_024, True, ())
HUNT = Rules.for_race(1, 1_024, False, ())
CODE = Rules.for_race(0, 999, True, (), KINDS["code3"])
LYING = Rules.for_race(1, 1_024, True, (Liar(chance=0, max_lies=1, within=1),))
TWISTED = Rules.for_race(1, 100, True, (Liar(), Drift(), Shift(), Chaos()))


def seed_with(rules, suits):
    seeds = (bytes([number]) * 32 for number in range(256))
    return next(seed for seed in seeds if suits(start(rules, seed).truth.secret))


HIGH = seed_with(PLAIN, lambda secret: 900 < secret < 1_000)


def test_each_halving_earns_ten_points_and_a_guess_that_is_ruled_out_earns_none():
    assert final_points(replay(PLAIN, HIGH, [512, 768, 100, 896])) == [10, 10, 0, 10]


def test_small_steps_earn_exactly_what_one_large_step_does():
    assert sum(final_points(replay(PLAIN, HIGH, range(1, 897)))) == 30
    assert final_points(replay(PLAIN, HIGH, [896])) == [30]


def test_the_last_few_numbers_earn_only_the_bonus():
    secret = start(PLAIN, HIGH).truth.secret
    game = replay(PLAIN, HIGH, [secret - 2, secret + 3, secret + 1, secret])
    assert final_points(game)[2:] == [0, FIND_BONUS]
    assert sum(final_points(game)) == 80 + FIND_BONUS


def test_a_clue_earns_nobody_points_and_a_hunts_misses_narrow_one_number_each():
    secret = start(HUNT, HIGH).truth.secret
    points = final_points(replay(HUNT, HIGH, [1, Pass.CLUE, *range(513, 769), secret]))
    assert (points[:2], sum(points[2:-1]), points[-1]) == ([0, 0], 10, 60 + FIND_BONUS)


def test_a_lie_costs_nobody_points_and_no_points_are_shown_that_would_betray_it():
    guesses = [512, 768, 100, 896]
    lied_to, told_true = replay(LYING, HIGH, guesses), replay(PLAIN, HIGH, guesses)
    assert lied_to.board.rows != told_true.board.rows
    assert final_points(lied_to) == final_points(told_true)
    assert points_so_far(lied_to.board) is None


@pytest.mark.parametrize("rules", [PLAIN, HUNT, CODE, LYING, TWISTED])
def test_points_are_never_negative_and_those_shown_early_are_final(rules):
    random = Random(1)
    for _ in range(20):
        game = start(rules, random.randbytes(32))
        for turn in range(15):
            if turn == 7 and rules.has_clues:
                game = step(game, Pass.CLUE)
            guess = random.choice(rules.secrets)
            if guess != game.truth.secret and is_legal(game.board, guess):
                game = step(game, guess)
        shown, points = points_so_far(game.board), final_points(step(game, game.truth.secret))
        assert min(points) >= 0 and points[-1] >= FIND_BONUS
        assert sum(points) <= 80 + FIND_BONUS
        assert shown == (None if rules.twists else points[:-1])


@pytest.mark.parametrize("rules", [PLAIN, CODE])
def test_a_sniper_earns_less_than_one_who_halves(rules):
    found = sniping(rules, halvers=4, races=50)
    assert 0 < found.sniper < found.halver / 2
