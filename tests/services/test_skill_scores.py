"""What a win is worth on each range, and what a skill arena makes of a wasted guess."""

from dataclasses import replace
from functools import reduce
from statistics import fmean

import pytest

from hunch.competition import skill_score
from hunch.engine.board import Board
from hunch.engine.game import step
from hunch.engine.rules import Rules
from hunch.engine.twists import Drift, Liar, Timer
from hunch.services.games.rewards import worth
from hunch.services.servers.presets import DEFAULT
from hunch.solver.numbers.strategies import halving
from hunch.solver.review import accuracy
from hunch.solver.trials import play

CLASSIC = DEFAULT.rules([])


def points_a_game(rules):
    boards = (play(rules, halving, number).board for number in range(40))
    return fmean(worth(rules, len(board.rows)) * board.won for board in boards)


def test_a_classic_win_is_worth_40_to_70():
    assert [worth(CLASSIC, used) for used in range(1, 8)] == [70, 65, 60, 55, 50, 45, 40]


@pytest.mark.parametrize("high", [50, 128, 256, 512, 4_096, 2**29, 10**9])
def test_no_range_pays_half_as_much_again_as_classic(high):
    rules = Rules.build(1, high)
    assert points_a_game(rules) <= 1.5 * points_a_game(CLASSIC)
    assert worth(rules, 1) <= 1.5 * worth(CLASSIC, 1)


def test_a_twist_adds_points_only_with_the_attempts_that_it_needs():
    assert worth(DEFAULT.rules([Timer()]), 7) == worth(CLASSIC, 7)
    drifting = DEFAULT.rules([Drift()])
    assert worth(CLASSIC, 7) < worth(drifting, 7) < worth(CLASSIC, 6)
    lying = DEFAULT.rules([Liar()])
    assert worth(lying, lying.attempts) == worth(CLASSIC, CLASSIC.attempts)


def test_dragging_a_game_out_lowers_the_skill_score():
    def skill(game):
        marks = skill_score.marks(game, accuracy(game.board, game.forfeited))
        return skill_score.score(marks, CLASSIC.attempts, skill_score.spared(game))

    games = (play(CLASSIC, halving, number) for number in range(60))
    early = [game for game in games if len(game.board.rows) < 7 and game.truth.secret > 50]
    assert early
    for game in early:
        *before, hit = game.moves
        start = replace(game, board=Board(CLASSIC), events=(), moves=(), ending=None)
        assert skill(reduce(step, [*before, 1, hit], start)) < skill(game)
