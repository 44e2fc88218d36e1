import pickle

import pytest
from hypothesis import given, settings

from hunch.engine.rules import Rules
from hunch.engine.twists import Chaos, Drift, Liar, Shift
from hunch.solver.grades import Grade
from hunch.solver.numbers.belief import believe
from hunch.solver.numbers.strategies import best
from hunch.solver.review import accuracy, review
from hunch.solver.trials import play
from tests.support.games import creep, histories
from tests.support.solver.boards import CLASSIC, CORRECT, HIGHER, LOWER, TIMEOUT, board_of, lying


@pytest.mark.parametrize(
    "twists", [(), (Liar(),), (Liar(0.2, 1),), (Drift(),), (Liar(), Chaos(), Drift(), Shift())]
)
def test_the_best_moves_score_100_won_or_lost(twists):
    boards = [play(Rules(1, 150, 7, twists), best, number).board for number in range(25)]
    assert {board.won for board in boards} == {True, False}
    assert {accuracy(board, forfeited=False) for board in boards} == {100}


def first_score(rules, guess):
    return accuracy(board_of(rules, (guess, CORRECT)), forfeited=False)


def test_every_opening_as_good_as_halving_scores_100():
    assert [n for n in range(1, 101) if first_score(CLASSIC, n) == 100] == list(range(37, 65))


@pytest.mark.parametrize("rules", [lying(100, 10), lying(100, 8, 0.2), lying(100, 30)])
def test_mirror_images_score_the_same(rules):
    for guess in (best(board_of(rules)), 30):
        assert first_score(rules, guess) == pytest.approx(first_score(rules, 101 - guess))


@pytest.mark.parametrize("rules", [CLASSIC, Rules(1, 100, 20), lying(100, 10), lying(100, 30)])
def test_a_more_lopsided_guess_scores_less(rules):
    assert 100 > first_score(rules, 25) > first_score(rules, 10) > first_score(rules, 1)


def test_a_guess_that_the_hints_rule_out_is_a_blunder():
    graded = review(board_of(CLASSIC, (50, HIGHER), (20, HIGHER)), forfeited=False).grades[1]
    assert (graded.best, graded.score, graded.grade) == (75, 0, Grade.BLUNDER)


def test_timeouts_and_forfeited_attempts_score_zero():
    board = board_of(CLASSIC, (50, HIGHER), TIMEOUT)
    assert accuracy(board, forfeited=False) == 50
    assert accuracy(board, forfeited=True) == pytest.approx(100 / 7)
    assert accuracy(board_of(CLASSIC), forfeited=True) == 0
    assert review(board, forfeited=True).grades[1].grade is Grade.TIMED_OUT


def test_a_lucky_hit_is_luck_and_not_accuracy():
    hit, miss = (review(board_of(CLASSIC, (3, hint)), False) for hint in (CORRECT, HIGHER))
    assert hit.accuracy == miss.accuracy < 30
    assert hit.luck > 6 > 0 > miss.luck


@pytest.mark.parametrize("guess", [60, 75, 10])
def test_luck_averages_zero_for_any_guess(guess):
    rules, opening = lying(100, 6), (50, HIGHER)
    answers = believe(board_of(rules, opening)).answers(guess)
    luck = {h: review(board_of(rules, opening, (guess, h)), False).grades[1].luck for h in answers}
    assert sum(answers[hint] * luck[hint] for hint in answers) == pytest.approx(0, abs=1e-9)


def test_creeping_scores_badly():
    assert accuracy(play(CLASSIC, creep, 0).board, forfeited=False) < 70


def test_a_review_shows_the_belief_narrowing():
    board = board_of(CLASSIC, (50, LOWER), (25, CORRECT))
    assert review(board, forfeited=False).left == (100, 49, 1)


@settings(max_examples=12)
@given(histories())
@pytest.mark.slow
def test_a_review_agrees_with_the_stored_score(states):
    board = states[-1].board
    full = pickle.loads(pickle.dumps(review(board, forfeited=False)))
    assert full.accuracy == accuracy(board, forfeited=False)
    assert all(0 <= graded.score <= 100 for graded in full.grades)
    assert len(full.grades) + 1 == len(full.left) == len(board.rows) + 1
