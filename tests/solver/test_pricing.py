import pickle
from dataclasses import replace
from itertools import pairwise

import pytest

from hunch.engine.rules import Rules
from hunch.engine.twists import Chaos, Drift, Shift
from hunch.solver.numbers.ceiling import ceiling
from hunch.solver.pricing import NoOffer, Obstacle, price
from tests.support.solver.boards import CLASSIC, lying

OFFERED = [
    CLASSIC,
    Rules(1, 50, 8),
    Rules(1, 1000, 10),
    Rules(1, 10**6, 20),
    Rules(1, 2, 60),
    Rules(1, 100, 9, (Drift(),)),
    lying(100, 10),
    lying(100, 10, 0.4, 1),
]


@pytest.mark.parametrize("rules", OFFERED)
@pytest.mark.parametrize(("stake", "edge"), [(10, 0.03), (11, 0.1), (137, 0.01), (10**9, 0.03)])
def test_a_table_falls_pays_for_every_win_and_cannot_be_beaten(rules, stake, edge):
    offer = pickle.loads(pickle.dumps(price(rules, stake, edge)))
    assert len(offer.payouts) == len(offer.by_attempt) == offer.attempts <= rules.attempts
    assert all(earlier > later for earlier, later in pairwise(offer.payouts))
    assert 10 * offer.payouts[-1] >= 11 * stake
    bound = ceiling(replace(rules, attempts=offer.attempts), offer.payouts) / stake
    # Rounding down costs each payout less than a coin.
    assert 1 - edge - 1 / stake < bound <= 1 - edge + 1e-9
    assert 0.8 <= offer.best_return <= offer.ceiling_return == pytest.approx(bound)


def test_rules_that_are_too_easy_lose_attempts_and_others_keep_them():
    assert [price(Rules(1, 100, n), 100).attempts for n in (3, 6, 7, 60)] == [3, 6, 6, 6]


@pytest.mark.parametrize("twist", [Shift(), Chaos()])
def test_there_is_no_stake_without_a_ceiling(twist):
    assert price(Rules(1, 100, 9, (twist,)), 100) == NoOffer(Obstacle.NO_CEILING)


def test_there_is_no_stake_where_the_best_known_play_gets_back_too_little():
    refused = price(Rules(1, 100, 6, (Drift(2, 20),)), 100)
    assert refused.reason is Obstacle.POOR_RETURN
    assert refused.best_return < 0.8


def test_the_least_stake_is_ten():
    assert price(CLASSIC, 9) == NoOffer(Obstacle.STAKE_TOO_SMALL)


@pytest.mark.parametrize("edge", [0, 0.009, 0.11, float("nan")])
def test_the_edge_is_from_one_to_ten_percent(edge):
    with pytest.raises(ValueError, match="edge"):
        price(CLASSIC, 100, edge)
