"""Guesses near the median. `sloppiness` is how far they may stray, as a share of the chance."""

from collections.abc import Sequence

from hunch.engine.board import Board, Hint
from hunch.engine.span import Span
from hunch.engine.twists import Trait
from hunch.solver.numbers.belief import believe
from hunch.solver.numbers.certain import lies_needed
from hunch.solver.numbers.strategies import nearest_legal

_DOUBT = 0.1
"""In a quick guess, each hint against a number multiplies its weight by this."""


def casual_guess(board: Board, sloppiness: float, noise: float) -> int:
    return _quantile(believe(board).pieces(), 0.5 + (2 * noise - 1) * sloppiness)


def quick_guess(board: Board, sloppiness: float, noise: float) -> int:
    if board.rules.has(Trait.MISLEADS):
        said = [(row.guess or 0, row.hint) for row in board.guesses if isinstance(row.hint, Hint)]
        runs = [(run, _DOUBT**lies) for run, lies in lies_needed(board.span, said)]
    else:
        runs = [(part, 1.0) for part in board.implied().parts]
    runs = runs or [(board.span, 1.0)]
    if board.attempts_left == 1:
        runs = [max(runs, key=lambda run: run[1])]
    total = sum(run.size * weight for run, weight in runs)
    pieces = [(run, run.size * weight / total) for run, weight in runs]
    aim = _quantile(pieces, 0.5 + (2 * noise - 1) * sloppiness)
    return nearest_legal(board, aim)


def _quantile(pieces: Sequence[tuple[Span, float]], target: float) -> int:
    for span, mass in pieces:
        if target < mass:
            return span.low + int(span.size * target / mass)
        target -= mass
    return pieces[-1][0].high
