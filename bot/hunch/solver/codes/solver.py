"""The code solver's parts, gathered behind the interface that every kind shares."""

from hunch.solver.base import Solver
from hunch.solver.codes import advice, belief, lookahead, odds
from hunch.solver.codes.strategies import STRATEGIES, casual_guess


class CodeSolver(Solver):
    strategies = STRATEGIES
    bits_per_guess = 2.5

    has_models = staticmethod(belief.has_models)
    believe = staticmethod(belief.believe)
    advise = staticmethod(advice.advise)
    score = staticmethod(lookahead.score)
    odds = staticmethod(odds.odds_of)
    casual_guess = staticmethod(casual_guess)
