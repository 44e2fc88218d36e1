import pickle

import pytest

from hunch.engine.rules import Rules
from hunch.engine.twists import Chaos, Drift, Liar, Shift
from hunch.solver.numbers.odds import sum_over_answers
from hunch.solver.numbers.strategies import STRATEGIES, median
from hunch.solver.odds import odds, strategy_odds, win_chance
from hunch.solver.trials import StrategyOdds, play
from tests.support.solver.boards import CLASSIC, lying


def test_the_casino_game_is_worth_4900_to_halving():
    found = pickle.loads(pickle.dumps(odds(CLASSIC))).strategies
    assert found["halving"].by_attempt == (0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.37)
    assert found["halving"].expected_value(5000, 100) == 4900
    assert found["blind"].expected_value(5000, 100) == pytest.approx(250)
    assert found["blind"].house_edge(1000, 100) == pytest.approx(0.3)
    assert found["blind"].house_edge(1000, 0) is None


def test_halving_a_million_takes_its_known_mean():
    found = strategy_odds(Rules(1, 10**6, 20), "best")
    assert (found.win, found.mean_attempts) == pytest.approx((1, 18.951445))


@pytest.mark.parametrize("rules", [Rules(5, 44, 5), Rules(1, 4, 6), lying(4, 6), lying(40, 5)])
def test_closed_forms_agree_with_playing_every_answer_out(rules):
    for name, strategy in STRATEGIES.items():
        played = sum_over_answers(rules, strategy).by_attempt
        assert strategy_odds(rules, name).by_attempt == pytest.approx(played)


def test_exact_odds_agree_with_the_real_engine():
    rules = Rules(1, 30, 6, (Liar(0.2, 1), Chaos(), Drift(2, 1)))
    sample = StrategyOdds.sampled(rules, (play(rules, median, number) for number in range(600)))
    low, high = sample.interval
    assert low < sum_over_answers(rules, median).win < high
    assert high - low == pytest.approx(
        2 * 1.96 * (sample.win * (1 - sample.win) / 600) ** 0.5, 0.01
    )


def test_odds_beyond_the_budget_are_simulated_labelled_and_repeatable():
    rules = Rules.build(1, 1000, twists=[Liar(), Shift()])
    found = odds(rules, ["best"], budget=3_000_000)
    strategy_odds.cache_clear()
    assert odds(rules, ["best"], budget=3_000_000) == found
    sample = found.strategies["best"]
    assert found.ceiling is None
    assert not sample.exact
    assert sample.interval[0] <= sample.win <= sample.interval[1]
    assert 1 < sample.games < strategy_odds(rules, "best", 6_000_000).games


def test_a_random_cut_is_simulated():
    assert not strategy_odds(Rules(1, 100, 5, (Shift(),)), "likeliest", 2_000_000).exact


def test_the_quick_estimate_tells_fair_rules_from_hopeless_ones():
    assert win_chance(Rules(1, 100, 5)) == pytest.approx(0.31)
    assert win_chance(lying(100, 8, 0.3)) < 0.5 < win_chance(lying(100, 8, 0.1))
