from collections import Counter

import pytest

from hunch.engine.board import AlreadyGuessed, GameOver, Hint, OutOfRange
from hunch.engine.clock import IDLE_SECONDS, Clock
from hunch.engine.game import Ending, Pass, step
from hunch.engine.rules import Rules
from hunch.engine.twists import Liar, Timer
from tests.support.games import halve, play_out, with_secret

CLASSIC = Rules(1, 100, 7)


def test_a_hint_says_where_the_secret_is():
    game = with_secret(CLASSIC, 42)
    hints = [step(game, guess).board.rows[-1].hint for guess in (50, 10, 42)]
    assert hints == [Hint.LOWER, Hint.HIGHER, Hint.CORRECT]


def test_halving_wins_classic_on_the_known_attempts():
    games = [play_out(with_secret(CLASSIC, secret), halve) for secret in range(1, 101)]
    assert all(game.ending is Ending.WON for game in games)
    used = Counter(len(game.board.rows) for game in games)
    assert [used[n] for n in range(1, 8)] == [1, 2, 4, 8, 16, 32, 37]


@pytest.mark.parametrize("guess", [0, 101, -5])
def test_a_guess_outside_the_range_is_refused(guess):
    with pytest.raises(OutOfRange):
        step(with_secret(CLASSIC, 42), guess)


def test_a_repeat_is_refused_when_hints_are_honest():
    for rules in (CLASSIC, Rules(1, 100, 7, (Liar(chance=0),))):
        with pytest.raises(AlreadyGuessed):
            step(step(with_secret(rules, 42), 50), 50)


@pytest.mark.parametrize(
    ("move", "ending"),
    [
        (42, Ending.WON),
        (Pass.GIVE_UP, Ending.GAVE_UP),
        (Pass.EXPIRE, Ending.EXPIRED),
        (Pass.TIME_UP, Ending.OUT_OF_TIME),
        (Pass.STOP, Ending.STOPPED),
        (Pass.TIMEOUT, Ending.OUT_OF_ATTEMPTS),
        (7, Ending.OUT_OF_ATTEMPTS),
    ],
)
def test_an_ended_game_takes_no_more_moves(move, ending):
    game = step(with_secret(Rules(1, 100, 1), 42), move)
    assert game.ending is ending
    with pytest.raises(GameOver):
        step(game, 42)


def test_an_untimed_game_expires_when_left_alone():
    clock = Clock.start(CLASSIC, 100)
    assert clock.lapsed(IDLE_SECONDS + 99) is None
    assert clock.lapsed(IDLE_SECONDS + 100) == (Pass.EXPIRE, IDLE_SECONDS + 100)


def test_a_guess_restarts_its_own_timer_and_not_the_games():
    rules = Rules(1, 100, 7, (Timer(per_guess=30, per_game=50),))
    clock = Clock.start(rules, 0)
    assert clock.lapsed(30) == (Pass.TIMEOUT, 30)
    clock = Clock({**clock.due, **Clock.for_attempt(rules, 20).due})
    assert clock.lapsed(49) is None
    assert clock.lapsed(50) == (Pass.TIME_UP, 50)
