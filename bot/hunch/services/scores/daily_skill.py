"""The skill of a game whose secret the player may have been told.

Accuracy alone would reward a spoiler: a few easy guesses and then the answer all score well, and
the hard end of the game is skipped. So a find that the hints did not yet point to is charged for
the guesses that it skipped, and each of those scores zero.
"""

from math import log2

from hunch.engine.board import Board, Hint
from hunch.solver.kinds import solver_for
from hunch.solver.review import accuracy

FAIR_CHANCE = 1 / 4
"""A find that was at least this likely skipped nothing."""


def skill(board: Board, forfeited: bool) -> float:
    """Return the skill from 0 to 100. It is the accuracy, less the charge for an unlikely find."""
    played = len(board.rows)
    share = played / (played + _skipped(board)) if board.won else 1
    return accuracy(board, forfeited) * share


def _skipped(board: Board) -> float:
    solver, before = solver_for(board.rules), Board(board.rules, board.rows[:-1])
    chance = solver.believe(before).answers(board.rows[-1].guess or 0)[Hint.CORRECT]
    return max(0, log2(FAIR_CHANCE / chance)) / solver.bits_per_guess
