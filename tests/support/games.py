"""Rules, seeds and players for tests of the pure code."""

import hashlib

from hypothesis import strategies as st

from hunch.engine.board import IllegalMove
from hunch.engine.game import Pass, start, step
from hunch.engine.kinds import NUMBER, Code
from hunch.engine.rules import Rules
from hunch.engine.twists import Adaptive, Chaos, Drift, Liar, Shift, Timer
from hunch.services.servers.presets import PRESETS

NUMBER_PRESETS = {name: preset for name, preset in PRESETS.items() if preset.kind == NUMBER.name}


def seed(number):
    return hashlib.sha256(str(number).encode()).digest()


def with_secret(rules, secret):
    return next(g for n in range(100_000) if (g := start(rules, seed(n))).truth.secret == secret)


def is_legal(board, guess):
    try:
        board.check(guess)
    except IllegalMove:
        return False
    return True


def nearest_legal(board, aim, avoid=None):
    near = (aim + sign * gap for gap in range(300) for sign in (1, -1))
    return next(guess for guess in near if guess != avoid and is_legal(board, guess))


def halve(board):
    left = board.implied()
    return nearest_legal(board, left.nth((left.size - 1) // 2))


def creep(board):
    return nearest_legal(board, board.implied().nth(0))


def play_out(game, player):
    while game.ending is None:
        game = step(game, player(game.board))
    return game


TWIST_SETTINGS = [
    st.builds(Liar, st.sampled_from([0.1, 0.25, 0.4]), st.none() | st.integers(1, 3)),
    st.builds(Shift, st.integers(2, 4)),
    st.builds(Drift, st.integers(2, 4), st.integers(1, 7)),
    st.just(Timer()),
    st.just(Chaos()),
    st.builds(Adaptive, st.integers(-3, 10)),
]


@st.composite
def any_rules(draw):
    size = draw(st.sampled_from([2, 3, 10, 50, 100, 1_000, 1_000_000, 1_000_000_001]))
    low = draw(st.integers(0, min(500, 1_000_000_001 - size)))
    twists = [draw(twist) for twist in TWIST_SETTINGS if draw(st.booleans())]
    return Rules.build(low, low + size - 1, twists=twists)


@st.composite
def histories(draw):
    """Every state of one game, played to its end by an erratic player."""
    states = [start(draw(any_rules()), seed(draw(st.integers(0, 10_000))))]
    rng = draw(st.randoms(use_true_random=True))
    while states[-1].ending is None:
        board = states[-1].board
        anywhere = nearest_legal(board, rng.randint(board.accepted.low, board.accepted.high))
        move = rng.choices([halve(board), anywhere, Pass.TIMEOUT], [6, 4, 1])[0]
        states.append(step(states[-1], move))
    return states


def code_rules(digits, *twists):
    return Rules.build(0, 10**digits - 1, twists=twists, kind=Code(digits))
