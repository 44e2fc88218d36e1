"""The solver for each kind of hint."""

from hunch.engine.kinds import Code, HigherLower, Kind
from hunch.engine.rules import Rules
from hunch.solver.base import Solver
from hunch.solver.codes.solver import CodeSolver
from hunch.solver.numbers.solver import NumberSolver

SOLVERS: dict[type[Kind], Solver] = {HigherLower: NumberSolver(), Code: CodeSolver()}


def solver_for(rules: Rules) -> Solver:
    return SOLVERS[type(rules.kind)]


def has_models(rules: Rules) -> bool:
    """Return whether the solver knows what every one of these twists does."""
    return solver_for(rules).has_models(rules)
