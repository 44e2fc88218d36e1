from collections import Counter
from itertools import combinations

import pytest

from hunch.engine.events import Reversal
from hunch.engine.game import Pass, start, step
from hunch.engine.limits import InvalidRules
from hunch.engine.record import format_of
from hunch.engine.rules import Rules, twist_from_json
from hunch.engine.twists import Chaos, Drift, Liar
from hunch.engine.twists.drift import Drifted
from tests.support.games import nearest_legal, seed


def missed(twist, number, aim=1, timeouts=0):
    """Play six misses, and return the events of each."""
    game = start(Rules(1, 100, 12, (twist,)), seed(number))
    for _ in range(timeouts):
        game = step(game, Pass.TIMEOUT)
    for _ in range(6):
        game = step(game, nearest_legal(game.board, aim, avoid=game.truth.secret))
    return game.events[timeouts:]


def false_turns(events):
    return tuple(t for t, row in enumerate(events, 1) if any(isinstance(e, Reversal) for e in row))


@pytest.mark.parametrize("lies", [1, 2])
def test_sure_lies_fall_evenly_on_early_turns_that_are_the_same_for_everyone(lies):
    liar, seen = Liar(0, lies, 4), Counter()
    for number in range(600):
        seen[turns := false_turns(missed(liar, number))] += 1
        assert turns == false_turns(missed(liar, number, aim=70, timeouts=2))
    assert set(seen) == set(combinations(range(1, 5), lies))
    assert all(count == pytest.approx(600 / len(seen), rel=0.3) for count in seen.values())


def test_a_sure_drift_always_moves_and_stays_in_the_range():
    for number in range(200):
        moves = [e for row in missed(Drift(3, 10, sure=True), number) for e in row]
        assert [type(move) for move in moves] == [Drifted, Drifted]
        assert all(abs(move.by) == 10 and 1 <= move.to <= 100 for move in moves)


def test_sure_chaos_inverts_every_hint_after_an_early_miss():
    seen = {false_turns(missed(Chaos(within=4), number)) for number in range(60)}
    assert seen == {tuple(range(first, 7)) for first in (2, 3, 4, 5)}


@pytest.mark.parametrize("twist", [Liar(0, 1, 4), Drift(sure=True), Chaos(within=4)])
def test_only_a_sure_twist_takes_the_new_format(twist):
    sure, usual = Rules(1, 100, 9, (twist,)), Rules(1, 100, 9, (type(twist)(),))
    assert (format_of(sure), format_of(usual)) == ("hunch/3", "hunch/1")
    assert Rules.from_json(sure.to_json()) == sure
    assert set(usual.to_json()[twist.name]) == set(twist.settings())


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("liar", {"within": 4, "max_lies": 1}),
        ("liar", {"within": 4, "chance": 0}),
        ("liar", {"within": 2, "chance": 0, "max_lies": 3}),
        ("drift", {"sure": 1}),
        ("chaos", {"within": 0}),
    ],
)
def test_sure_settings_that_make_no_sense_are_refused(name, settings):
    with pytest.raises(InvalidRules):
        twist_from_json(name, settings)
