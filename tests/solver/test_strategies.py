import pickle

import pytest
from hypothesis import given, settings

from hunch.engine.board import Board, GameOver
from hunch.engine.rules import Rules
from hunch.engine.twists import Chaos, Drift, Liar, Shift
from hunch.services.servers.presets import PRESETS
from hunch.solver.base import ImpossibleHistory
from hunch.solver.numbers.advice import Why, advise
from hunch.solver.numbers.belief import believe
from hunch.solver.numbers.lookahead import plan
from hunch.solver.numbers.odds import sum_over_answers
from hunch.solver.numbers.strategies import STRATEGIES, best, blind, likeliest
from hunch.solver.trials import play
from tests.support.games import histories, is_legal
from tests.support.solver.adversary import LARGEST, beats_every_liar
from tests.support.solver.boards import CLASSIC, CORRECT, HIGHER, LOWER, TIMEOUT, board_of, lying
from tests.support.solver.dense import rollout_win


@pytest.mark.parametrize(
    ("rules", "wins"),
    [
        (lying(100, 7, 0), {"likeliest": 0.07, "halving": 1, "median": 1, "blind": 0.07}),
        (lying(100, 7, 0.1), {"likeliest": 0.0604, "halving": 0.6093, "median": 0.6151}),
        (lying(100, 10, 0.2), {"likeliest": 0.0703, "halving": 0.3813, "median": 0.5599}),
    ],
)
def test_simple_strategies_win_at_their_known_rates(rules, wins):
    found = {name: sum_over_answers(rules, STRATEGIES[name]).win for name in wins}
    assert found == pytest.approx(wins, abs=5e-5)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "rollout"),
    [(lying(100, 7, 0.1), 0.6195), (lying(100, 10, 0.1), 0.8552), (lying(100, 10, 0.2), 0.5872)],
)
def test_best_wins_as_often_as_the_known_one_step_rollouts(rules, rollout):
    assert sum_over_answers(rules, best).win >= rollout


@pytest.mark.parametrize("game", [(50, 8, 0.15), (70, 7, 0.3), (33, 8, 0.05)])
def test_best_keeps_up_with_a_rollout_of_every_guess(game):
    assert sum_over_answers(lying(*game), best).win >= rollout_win(*game) - 0.002


@pytest.mark.parametrize(("size", "attempts", "mean"), [(100, 7, 5.8), (1000, 10, 8.987)])
def test_best_is_as_quick_as_halving_when_hints_are_true(size, attempts, mean):
    odds = sum_over_answers(Rules(1, size, attempts), best)
    assert (odds.win, odds.mean_attempts) == pytest.approx((1, mean))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "attempts", "cap"),
    [
        (15, 6, 1),
        (25, 7, 1),
        (42, 8, 1),
        (43, 8, 1),
        (133, 10, 1),
        (11, 7, 2),
        (24, 9, 2),
        (25, 9, 2),
    ],
)
def test_best_wins_whatever_a_capped_liar_does(size, attempts, cap):
    assert beats_every_liar(lying(size, attempts, 0.1, cap))


@pytest.mark.parametrize("cap", LARGEST)
def test_a_win_is_proved_up_to_the_largest_winnable_range_and_no_further(cap):
    for attempts, largest in LARGEST[cap].items():
        for size in range(max(2, largest - 10), largest + 2):
            proved = plan(Board(lying(size, attempts, 0.1, cap)), 80_000).sure
            assert proved == (size <= largest), (size, attempts)


@settings(max_examples=30)
@given(histories())
def test_no_strategy_proposes_a_guess_that_is_refused(states):
    for game in states[:-1]:
        board = game.board
        assert believe(board).chance(game.truth.secret) > 0
        guesses = [strategy(board) for strategy in STRATEGIES.values() if strategy is not best]
        assert all(is_legal(board, guess) for guess in (*guesses, best(board, 20_000)))


@pytest.mark.parametrize("budget", [0, 5_000, 100_000])
def test_best_keeps_to_its_budget_and_never_varies(budget):
    board = board_of(lying(100, 10), (50, HIGHER), (80, LOWER))
    first = plan(board, budget)
    plan.cache_clear()
    believe.cache_clear()
    assert plan(board, budget) == first
    assert first.work <= budget


@pytest.mark.slow
@pytest.mark.parametrize(
    ("twists", "least"),
    [([Liar()], 0.75), ([Drift()], 0.75), ([Shift()], 0.75), ([Chaos()], 0.75), (None, 0.5)],
)
def test_the_default_twists_leave_a_classic_game_winnable(twists, least):
    preset = PRESETS["classic"]
    twists = twists or [Liar(), Drift(), Shift(), Chaos()]
    rules = Rules.build(preset.low, preset.high, preset.attempts, twists)
    wins = sum(play(rules, lambda board: best(board, 30_000), n).board.won for n in range(100))
    assert wins >= 100 * least


def test_the_likeliest_number_rule_walks_up_from_the_bottom():
    assert likeliest(board_of(CLASSIC, (1, HIGHER), (2, HIGHER))) == 3


def test_blind_play_ignores_the_hints():
    assert blind(board_of(CLASSIC, (50, HIGHER))) == blind(board_of(CLASSIC, (50, LOWER)))


def test_best_refuses_finished_and_impossible_boards():
    with pytest.raises(GameOver):
        best(board_of(CLASSIC, (50, CORRECT)))
    with pytest.raises(ImpossibleHistory):
        best(board_of(CLASSIC, (50, HIGHER), (51, LOWER)))


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        (board_of(CLASSIC), Why.HALVES),
        (board_of(CLASSIC, (50, HIGHER), (52, LOWER)), Why.ONLY_NUMBER),
        (board_of(CLASSIC, *[TIMEOUT] * 6), Why.LAST_ATTEMPT),
        (board_of(lying(100, 10, 0.1, 1)), Why.SURE_WIN),
        (board_of(lying(10**6, 40)), Why.EVEN_SPLIT),
        (board_of(lying(9, 30), *[(4, HIGHER), (6, LOWER)] * 3), Why.LIKELIEST),
    ],
)
def test_advice_gives_the_best_guess_and_its_reason(board, reason):
    advice = pickle.loads(pickle.dumps(advise(board)))
    assert (advice.guess, advice.reason) == (best(board), reason)
    assert advice.hit + advice.higher + advice.lower == pytest.approx(1)
    assert advice.pieces == believe(board).pieces()
