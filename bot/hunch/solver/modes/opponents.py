"""The bot as a duel opponent. Like any player, it sees only its own board."""

import hashlib
from collections.abc import Sequence
from enum import StrEnum

from hunch.engine.board import Board
from hunch.engine.span import Span
from hunch.engine.twists import Trait
from hunch.solver.belief import believe
from hunch.solver.certain import lies_needed
from hunch.solver.models import has_models
from hunch.solver.strategies import best, nearest_legal


class Strength(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


_SLOPPINESS = {Strength.EASY: 0.48, Strength.MEDIUM: 0.2}
"""How far from the median a guess may stray, as a share of the probability."""
_DOUBT = 0.1
"""Each hint against a number multiplies its weight by this."""


def move(board: Board, strength: Strength, game: int) -> int:
    """Choose the bot's guess. `game` varies the weaker opponents' slips between games."""
    noise = hashlib.sha256(f"{game}:{len(board.rows)}".encode()).digest()[0] / 255
    if not has_models(board.rules):
        return quick_move(board, noise)
    if strength is Strength.HARD:
        return best(board)
    target = 0.5 + (2 * noise - 1) * _SLOPPINESS[strength]
    return _quantile(believe(board).pieces(), target)


def quick_move(board: Board, slip: float) -> int:
    """Make a casual guess, cheaply enough for a transaction. `slip` is from 0 to 1."""
    if board.rules.has(Trait.MISLEADS):
        said = [(row.guess or 0, row.hint) for row in board.guesses if row.hint]
        runs = [(run, _DOUBT**lies) for run, lies in lies_needed(board.span, said)]
    else:
        runs = [(part, 1.0) for part in board.implied().parts]
    runs = runs or [(board.span, 1.0)]
    if board.attempts_left == 1:
        runs = [max(runs, key=lambda run: run[1])]
    total = sum(run.size * weight for run, weight in runs)
    pieces = [(run, run.size * weight / total) for run, weight in runs]
    aim = _quantile(pieces, 0.5 + (2 * slip - 1) * _SLOPPINESS[Strength.MEDIUM])
    return nearest_legal(board, aim)


def _quantile(pieces: Sequence[tuple[Span, float]], target: float) -> int:
    for span, mass in pieces:
        if target < mass:
            return span.low + int(span.size * target / mass)
        target -= mass
    return pieces[-1][0].high
