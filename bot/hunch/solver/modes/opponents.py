"""The bot as a duel opponent. Like any player, it sees only its own board."""

import hashlib
from enum import StrEnum

from hunch.engine.board import Board
from hunch.solver.kinds import has_models, solver_for


class Strength(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


_SLOPPINESS = {Strength.EASY: 0.48, Strength.MEDIUM: 0.2}


def move(board: Board, strength: Strength, game: int) -> int:
    """Choose the bot's guess. `game` varies the weaker opponents' slips between games."""
    noise = hashlib.sha256(f"{game}:{len(board.rows)}".encode()).digest()[0] / 255
    if not has_models(board.rules):
        return quick_move(board, noise)
    if strength is Strength.HARD:
        return solver_for(board.rules).best(board)
    return solver_for(board.rules).casual_guess(board, _SLOPPINESS[strength], noise)


def quick_move(board: Board, slip: float) -> int:
    """Make a casual guess, cheaply enough for a transaction. `slip` is from 0 to 1."""
    return solver_for(board.rules).quick_guess(board, _SLOPPINESS[Strength.MEDIUM], slip)
