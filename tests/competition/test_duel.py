from itertools import product

import pytest

from hunch.competition.duel import Effort, Margin, is_decided, leader, round_winner


@pytest.mark.parametrize(
    ("better", "worse", "margin"),
    [
        (Effort(True, 7, 1, 500), Effort(False, 1, 100, 1), Margin.FOUND),
        (Effort(True, 4, 1, 500), Effort(True, 5, 100, 1), Margin.ATTEMPTS),
        (Effort(True, 5, 90.1, 500), Effort(True, 5, 90, 1), Margin.ACCURACY),
        (Effort(True, 5, 90, 10), Effort(True, 5, 90.01, 11), Margin.TIME),
    ],
)
def test_finding_comes_first_then_attempts_then_accuracy_then_time(better, worse, margin):
    assert round_winner(better, worse) == (0, margin)
    assert round_winner(worse, better) == (1, margin)


def test_two_failures_draw_and_so_do_equal_efforts():
    assert round_winner(Effort(False, 1, 100, 1), Effort(False, 7, 0, 99)) is None
    assert round_winner(Effort(True, 3, 50, 9), Effort(True, 3, 50, 9)) is None


@pytest.mark.parametrize("best_of", [1, 3, 5])
def test_a_duel_ends_exactly_when_no_rounds_left_could_change_it(best_of):
    for played in range(1, best_of + 1):
        for rounds in product((0, 1, None), repeat=played):
            futures = product((0, 1, None), repeat=best_of - played)
            outcomes = {leader((*rounds, *future)) for future in futures}
            assert is_decided(rounds, best_of) == (len(outcomes) == 1)
    assert [leader([0, None]), leader([1, 0, 1]), leader([0, 1])] == [0, 1, None]
