import hashlib
import hmac
from collections import Counter

import pytest

from hunch.cli.solver import faults
from hunch.engine.draws import Draws
from hunch.engine.limits import InvalidRules
from hunch.engine.record import commitment
from hunch.engine.rules import Rules
from hunch.engine.twists import TWISTS, Drift, Liar, Shift
from tests.support.games import seed

PLAIN = {"low": 1, "high": 100, "attempts": 7}


@pytest.mark.parametrize(
    ("high", "attempts"), [(2, 2), (3, 2), (100, 7), (127, 7), (128, 8), (1_000, 10), (10**6, 20)]
)
def test_a_range_gets_the_attempts_that_halving_needs(high, attempts):
    assert Rules.build(1, high).attempts == attempts


def test_twists_add_attempts_up_to_sixty():
    assert Rules.build(1, 100, twists=[Liar()]).attempts > 7
    assert Rules.build(0, 10**9, twists=[twist() for twist in TWISTS.values()]).attempts == 60


def test_the_order_in_which_twists_are_named_does_not_matter():
    assert Rules(1, 9, 4, (Shift(), Drift())).twists == (Drift(), Shift())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "must be an object"),
        ({"low": 1}, "lack high and attempts"),
        (PLAIN | {"high": 1}, "greater than low"),
        (PLAIN | {"low": -1}, "low must be"),
        (PLAIN | {"high": 10**9 + 1}, "high must be"),
        (PLAIN | {"attempts": 61}, "attempts must be"),
        (PLAIN | {"attempts": True}, "attempts must be"),
        (PLAIN | {"lair": {}}, "no twist 'lair'"),
        (PLAIN | {"liar": 0.1}, "object of settings"),
        (PLAIN | {"liar": {"chance": 0.41}}, "chance must be"),
        (PLAIN | {"liar": {"chance": float("nan")}}, "chance must be"),
        (PLAIN | {"liar": {"step": 1}}, "takes chance and max_lies"),
        (PLAIN | {"timer": {"per_guess": None}}, "needs per_guess"),
    ],
)
def test_bad_rules_name_their_cause(data, cause):
    with pytest.raises(
        InvalidRules,
    ) as caught:
        Rules.from_json(data)
    assert cause in faults.of_rules(caught.value)


def test_a_draw_is_the_documented_hmac():
    digest = hmac.new(seed(1), b"secret:0:0", hashlib.sha256).hexdigest()
    assert Draws(seed(1)).below(100, "secret", 0) == int(digest, 16) % 100


def test_draws_have_no_modulo_bias():
    # With this bound, plain modulo would put two draws in three into the lower half.
    bound = 2**256 * 2 // 3
    halves = Counter(Draws(seed(0)).below(bound, "x", turn) < bound // 2 for turn in range(4000))
    assert halves[True] == pytest.approx(2000, abs=130)


def test_the_commitment_is_the_documented_hash_of_seed_and_rules():
    rules = '{"attempts":10,"high":100,"liar":{"chance":0.1,"max_lies":null},"low":1}'
    expected = hashlib.sha256(f"hunch/1\n{seed(1).hex()}\n{rules}".encode()).hexdigest()
    assert commitment(Rules(1, 100, 10, (Liar(),)), seed(1)) == expected
