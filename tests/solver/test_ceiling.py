import pytest

from hunch.engine.rules import Rules
from hunch.engine.twists import Chaos, Drift, Liar, Shift, Timer
from hunch.solver.numbers import ceiling as ceiling_module
from hunch.solver.numbers.ceiling import ceiling
from hunch.solver.numbers.odds import sum_over_answers
from hunch.solver.numbers.strategies import best, halving, median
from tests.support.solver.boards import CLASSIC, lying


@pytest.mark.parametrize(
    ("rules", "known", "places"),
    [
        (CLASSIC, 1, 6),
        (lying(100, 7, 0.1), 0.625229, 6),
        (lying(100, 10, 0.1), 0.866588, 6),
        (lying(100, 10, 0.2), 0.612439, 6),
        (lying(100, 12, 0.2), 0.740093, 6),
        (lying(1000, 13, 0.1), 0.676756, 6),
        (lying(100, 8, 0.1, 1), 0.7587, 4),
        (lying(100, 8, 0.4, 1), 0.7458, 4),
        (lying(133, 10, 0.1, 1), 1, 6),
    ],
)
def test_the_ceiling_has_its_known_values(rules, known, places):
    assert round(ceiling(rules), places) == known


def test_a_pay_table_has_its_known_ceiling():
    rules, table = lying(100, 7), [10, 6, 4, 3, 2, 1.5, 1.2]
    by_attempt = sum_over_answers(rules, median).by_attempt
    assert round(ceiling(rules, table), 6) == 1.261039
    assert round(sum(p * pay for p, pay in zip(by_attempt, table, strict=True)), 6) == 1.230153


@pytest.mark.parametrize(
    ("game", "optimum"),
    [
        ((10, 5, 0.2), 0.8648),
        ((12, 5, 0.1), 0.913733),
        ((16, 5, 0.25), 0.62207),
        ((20, 5, 0.15), 0.706317),
    ],
)
def test_the_true_optimum_lies_between_best_and_the_ceiling(game, optimum):
    rules = lying(*game)
    assert sum_over_answers(rules, best).win - 1e-6 <= optimum <= ceiling(rules) + 1e-6


@pytest.mark.parametrize(
    "twists",
    [
        (),
        (Liar(0.3),),
        (Liar(0.4, 1),),
        (Liar(0.4, 2),),
        (Drift(2, 1),),
        (Liar(0.3, 1), Drift(2, 5)),
    ],
)
@pytest.mark.parametrize("size", [9, 60])
def test_no_real_strategy_beats_the_ceiling(size, twists):
    rules = Rules(1, size, 6, twists)
    for strategy in (halving, median, best):
        by_attempt = sum_over_answers(rules, strategy).by_attempt
        for table in ([1] * 6, [20, 9, 5, 3, 2, 1]):
            returned = sum(p * pay for p, pay in zip(by_attempt, table, strict=True))
            assert returned <= ceiling(rules, table) + 1e-12


@pytest.mark.parametrize("attempts", [1, 5, 29, 30, 60])
def test_the_ceiling_stays_tight_on_the_largest_range(attempts):
    exact = min(1, (2**attempts - 1) / 10**9)
    assert exact <= ceiling(Rules(1, 10**9, attempts)) <= exact * (1 + 1e-6)


@pytest.mark.parametrize("price", [0.0, 0.01, 0.3])
def test_a_wrong_answer_from_the_lp_solver_still_gives_a_bound(monkeypatch, price):
    monkeypatch.setattr(ceiling_module, "_prices", lambda *_: [price] * 7)
    monkeypatch.setattr(ceiling_module, "_ceiling", ceiling_module._ceiling.__wrapped__)
    assert ceiling(lying(100, 7)) >= 0.625229


def test_twists_that_give_information_away_have_no_ceiling():
    found = [ceiling(Rules(1, 100, 7, (twist,))) for twist in (Shift(), Chaos(), Timer())]
    assert found == [None, None, 1]


@pytest.mark.parametrize("table", [[1] * 6, [1] * 6 + [-1], [1] * 6 + [float("nan")]])
def test_a_pay_table_needs_one_amount_for_each_attempt(table):
    with pytest.raises(ValueError, match="7 amounts"):
        ceiling(CLASSIC, table)
