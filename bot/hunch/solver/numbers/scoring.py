"""A guess's score: its gain over a wasted attempt, as a percentage of the best guess's gain."""

from math import isclose

from hunch.engine.board import Board
from hunch.solver.base import TIE
from hunch.solver.numbers.belief import Belief, believe
from hunch.solver.numbers.lookahead import BUDGET, Method, gains, plan


def score(board: Board, guess: int) -> float:
    best = plan(board, BUDGET)
    if guess == best.guess:
        return 100.0
    # Rollouts break ties downward, which must not set a guess apart from its mirror image.
    twins = _twins(believe(board), guess) if best.method is Method.ROLLOUT else [guess]
    most, *made = gains(board, [best.guess, *twins], best.method)
    if max(made) >= most - abs(most) * TIE:
        return 100.0
    return 100 * max(made) / most if max(made) > 0 else 0.0


def _twins(belief: Belief, guess: int) -> list[int]:
    """Return the guess, and its mirror image too if the belief is symmetric."""
    pieces = belief.pieces()
    ends = pieces[0][0].low + pieces[-1][0].high
    mirrored = all(
        span.low + other.high == ends and isclose(mass, other_mass, rel_tol=TIE)
        for (span, mass), (other, other_mass) in zip(pieces, reversed(pieces), strict=True)
    )
    return [guess, ends - guess] if mirrored else [guess]
