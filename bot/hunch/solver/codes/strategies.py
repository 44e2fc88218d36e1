"""Ways to play codes."""

from itertools import count

import numpy as np

from hunch.engine.board import Board
from hunch.solver.codes.belief import believe
from hunch.solver.codes.lookahead import plan
from hunch.solver.codes.space import space_for
from hunch.solver.trials import Strategy

_STRIDE = 1_933
"""A prime, so that steps of this size visit every code once."""


def blind(board: Board) -> int:
    """Ignore every answer, and try scattered codes, none twice."""
    codes, tried = board.rules.secrets, {row.guess for row in board.rows}
    scattered = (codes[step * _STRIDE % len(codes)] for step in count(len(board.guesses)))
    return next(code for code in scattered if code not in tried)


def fitting(board: Board) -> int:
    """Trust every answer and guess the lowest code that fits; start over when none does."""
    space = space_for(board.rules)
    untried = left = space.all
    for row in board.guesses:
        untried = untried[untried != space.index[row.guess or 0]]
        left = left[space.fits(row)[left]]
        left = left if len(left) else untried
    return space.codes[int(left[0])]


def likeliest(board: Board) -> int:
    """Weigh the lies exactly, and guess the lowest of the likeliest codes."""
    belief = believe(board)
    return belief.space.codes[int(belief.likeliest[0])]


def best(board: Board) -> int:
    return plan(board).guess


STRATEGIES: dict[str, Strategy] = {
    strategy.__name__: strategy for strategy in (blind, fitting, likeliest, best)
}


def casual_guess(board: Board, sloppiness: float, noise: float) -> int:
    """Guess one of the likeliest codes, but sometimes overlook an answer, as a person does."""
    # One draw serves for all three choices, each of which reads other digits of it.
    slip, overlooked, pick = noise * 31 % 1, noise * 7 % 1, noise % 1
    rows = list(board.guesses)
    if rows and slip < 4 * sloppiness**2:
        del rows[int(overlooked * len(rows))]
    space = space_for(board.rules)
    against = np.zeros(len(space.codes))
    for row in rows:
        against += ~space.fits(row)
    against[[space.index[row.guess or 0] for row in board.guesses]] = np.inf
    fewest = np.flatnonzero(against == against.min())
    return space.codes[int(fewest[int(pick * len(fewest))])]
