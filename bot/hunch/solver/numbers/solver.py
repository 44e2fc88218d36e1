"""The number solver's parts, gathered behind the interface that every kind shares."""

from hunch.engine.board import Board
from hunch.solver.base import Solver
from hunch.solver.numbers import advice, belief, casual, ceiling, models, odds, scoring, strategies

ROUNDING = 1
"""A guess this near to halving's may be the same midpoint, rounded the other way."""


class NumberSolver(Solver):
    strategies = strategies.STRATEGIES
    bits_per_guess = 1.0

    has_models = staticmethod(models.has_models)
    believe = staticmethod(belief.believe)
    advise = staticmethod(advice.advise)
    score = staticmethod(scoring.score)
    odds = staticmethod(odds.odds_of)
    casual_guess = staticmethod(casual.casual_guess)
    quick_guess = staticmethod(casual.quick_guess)
    has_ceiling = staticmethod(ceiling.has_ceiling)
    ceiling = staticmethod(ceiling.ceiling)

    def telltale_guess(self, board: Board) -> int | None:
        if models.is_plain(board.rules):
            return None
        best = self.best(board)
        return best if abs(best - strategies.halving(board)) > ROUNDING else None
