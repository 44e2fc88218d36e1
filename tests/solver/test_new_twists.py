"""What the solver does with a twist that was added after it was written."""

from dataclasses import dataclass
from typing import ClassVar

import pytest

from hunch.engine.board import Board, Hint
from hunch.engine.events import Reversal
from hunch.engine.game import start, step
from hunch.engine.rules import _EVERY_TWIST, Rules
from hunch.engine.twists import Liar, Twist
from hunch.solver.base import NoModel
from hunch.solver.modes import opponents
from hunch.solver.numbers import strategies
from hunch.solver.numbers.advice import advise
from hunch.solver.numbers.belief import believe
from hunch.solver.numbers.models import MODELS
from hunch.solver.numbers.models.base import Model
from hunch.solver.numbers.rollout import Position, roll_out
from hunch.solver.pricing import NoOffer, Obstacle, price
from tests.support.games import seed


@dataclass(frozen=True)
class Bonus(Twist):
    name: ClassVar[str] = "bonus"

    def extra_attempts(self, span, kind):
        return 1


@dataclass(frozen=True)
class Unmodelled(Twist):
    """Every second hint is false."""

    name: ClassVar[str] = "unmodelled"

    def reverse_hint(self, miss):
        return None if miss.turn % 2 else Reversal()


@dataclass(frozen=True)
class Modelled(Unmodelled):
    name: ClassVar[str] = "modelled"


class EverySecondHint(Model):
    def reverse_hint(self, true, false, turn):
        return (true, false) if turn % 2 else (false, true)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    for twist in (Bonus, Unmodelled, Modelled):
        monkeypatch.setitem(_EVERY_TWIST, twist.name, twist)
    monkeypatch.setitem(MODELS, Modelled, lambda twist, rules: EverySecondHint())


def test_a_twist_that_touches_neither_secret_nor_hint_needs_no_model():
    advice = advise(Board(Rules.build(1, 100, twists=[Bonus()])))
    assert (advice.guess, advice.sure) == (50, True)


def test_any_other_twist_with_no_model_gets_no_advice_or_stakes_but_has_an_opponent():
    board = Board(Rules(1, 100, 7, (Unmodelled(),)))
    with pytest.raises(NoModel):
        advise(board)
    assert price(board.rules, 100) == NoOffer(Obstacle.NO_CEILING)
    assert opponents.move(board, opponents.Strength.HARD, 1) in board.span


def test_a_model_that_depends_on_the_turn_is_followed_in_beliefs_and_rollouts():
    rules = Rules(1, 63, 6, (Modelled(),))
    assert roll_out(Position.of(believe(Board(rules))), [32], 6).sum() == pytest.approx(1)
    for number in range(10):
        game = start(rules, seed(number))
        while game.ending is None:
            assert believe(game.board).chance(game.truth.secret) > 0
            game = step(game, strategies.best(game.board))
        assert game.board.rows[-1].hint is Hint.CORRECT


def test_a_win_against_a_capped_liar_is_not_called_sure_if_another_twist_changes_hints():
    assert advise(Board(Rules(1, 10, 9, (Liar(0.1, 1),)))).sure
    assert not advise(Board(Rules(1, 10, 9, (Liar(0.1, 1), Modelled())))).sure
