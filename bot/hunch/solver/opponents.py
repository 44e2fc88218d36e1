"""The bot as a duel opponent. Like any player, it sees only its own board."""

import hashlib
from enum import StrEnum

from hunch.engine.board import Board
from hunch.solver.belief import believe
from hunch.solver.strategies import best


class Strength(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


_SLOPPINESS = {Strength.EASY: 0.48, Strength.MEDIUM: 0.2}
"""How far from the median a guess may stray, as a share of the probability."""


def move(board: Board, strength: Strength, game: int) -> int:
    """`game` varies the weaker opponents' slips from one game to the next."""
    if strength is Strength.HARD:
        return best(board)
    noise = hashlib.sha256(f"{game}:{len(board.rows)}".encode()).digest()[0] / 255
    target = 0.5 + (2 * noise - 1) * _SLOPPINESS[strength]
    pieces = believe(board).pieces()
    for span, mass in pieces:
        if target < mass:
            return span.low + int(span.size * target / mass)
        target -= mass
    return pieces[-1][0].high
