"""Each fact in a review's reasons, against counting or against games on the real engine."""

from math import prod

import pytest

from hunch.engine.board import Board, Hint, Row
from hunch.engine.game import start, step
from hunch.engine.rules import Rules
from hunch.engine.twists import Drift, Liar
from hunch.solver.grades import Grade
from hunch.solver.numbers import strategies
from hunch.solver.numbers.moments import Slip, moments
from hunch.solver.review import review
from tests.support.games import nearest_legal, seed

CLASSIC, LYING = Rules(1, 100, 7), Rules(1, 30, 8, (Liar(0.2),))


def board_of(rules, *hints):
    rows = (Row(abs(n), Hint.HIGHER if n > 0 else Hint.LOWER, rules.span) for n in hints)
    return Board(rules, tuple(rows))


def explained(board):
    return moments(board, review(board, False))


def careless(rules, number):
    game = start(rules, seed(number))
    while game.ending is None:
        slip = game.draws.below(13, "slip", len(game.moves)) - 6
        game = step(game, nearest_legal(game.board, strategies.halving(game.board) + slip))
    return game.board


def counted(rows):
    weights = {
        n: prod(0 if n == r.guess else 0.8 if n in r.points_to(LYING.span) else 0.2 for r in rows)
        for n in range(1, 31)
    }
    return {n: weight / sum(weights.values()) for n, weight in weights.items()}


@pytest.mark.slow
def test_every_stated_chance_and_slip_is_true():
    slips = set()
    for board in (careless(LYING, number) for number in range(60)):
        found, grades = explained(board), review(board, False).grades
        assert len(found) <= 2
        assert bool(found) == any(graded.grade is not Grade.BEST for graded in grades)
        for moment in found:
            slips.add(moment.slip)
            chances = counted(board.rows[: moment.row])
            assert moment.played.guess == board.rows[moment.row].guess
            for option in (moment.played, moment.better):
                below = sum(p for n, p in chances.items() if n < option.guess)
                assert (option.below, option.hit) == pytest.approx((below, chances[option.guess]))
                assert option.below + option.hit + option.above == pytest.approx(1)
            assert moment.better.win >= moment.played.win - 1e-9
            ruled_out = chances[moment.played.guess] == 0 and moment.row < LYING.attempts - 1
            assert (moment.slip is Slip.RULED_OUT) == ruled_out
            if hint := moment.hint:
                said = hint.points_to(LYING.span)
                assert moment.against == pytest.approx(
                    sum(p for n, p in chances.items() if n not in said)
                )
                trusted = moment.slip is Slip.TRUSTED
                assert (moment.played.guess in said, moment.better.guess in said) == (
                    trusted,
                    not trusted,
                )
    assert slips == set(Slip)


def test_a_classic_opening_at_the_edge_costs_what_counting_says():
    (moment,) = explained(board_of(CLASSIC, 10))
    # The nine below, the guess itself, and the 63 of those above that six attempts can search.
    assert (moment.played.win, moment.better.win) == (0.73, 1)


@pytest.mark.parametrize("rules", [Rules(1, 12, 4, (Liar(0.2),)), Rules(1, 12, 4, (Drift(2, 2),))])
def test_the_chances_of_winning_are_what_the_engine_gives(rules):
    (moment,) = explained(board_of(rules, 1))
    for option in (moment.played, moment.better):
        games = [step(start(rules, seed(number)), option.guess) for number in range(1_500)]
        for index, game in enumerate(games):
            while game.ending is None:
                games[index] = game = step(game, strategies.best(game.board))
        assert sum(game.board.won for game in games) / 1_500 == pytest.approx(option.win, abs=0.04)
