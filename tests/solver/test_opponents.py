import pytest

from hunch.engine.game import start
from hunch.engine.rules import Rules
from hunch.engine.twists import Chaos, Drift, Liar, Shift
from hunch.solver.modes.opponents import Strength, move
from tests.support.games import play_out, seed


def played(rules, strength, number):
    return play_out(start(rules, seed(number)), lambda board: move(board, strength, number))


def test_each_strength_wins_more_than_the_one_below():
    rules = Rules.build(1, 100)
    easy, medium, hard = (
        sum(played(rules, strength, n).board.won for n in range(300)) for strength in Strength
    )
    assert easy + 15 < medium < hard == 300


@pytest.mark.parametrize("strength", Strength)
@pytest.mark.parametrize("twists", [[Liar()], [Drift()], [Shift()], [Chaos()], [Shift(), Drift()]])
def test_the_bot_makes_only_legal_moves_under_twists(strength, twists):
    for number in range(1 if strength is Strength.HARD else 15):
        assert played(Rules.build(1, 30, twists=twists), strength, number).moves
