"""How often each strategy wins under a set of rules: exactly if the budget allows, or sampled."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from hunch.engine.rules import Rules
from hunch.solver.kinds import solver_for
from hunch.solver.trials import StrategyOdds

__all__ = ["BUDGET", "Odds", "StrategyOdds", "odds", "strategy_odds", "win_chance"]

BUDGET = 90_000_000
"""The default work for one call, in the array cells that `best` counts."""

QUICK_BUDGET = 18_000_000

_SHARES = {"best": 4, "median": 2}
"""How the budget is divided; a strategy not listed has one share."""


@dataclass(frozen=True, slots=True)
class Odds:
    ceiling: float | None
    strategies: dict[str, StrategyOdds]


def odds(
    rules: Rules, strategies: Iterable[str] = (), budget: int = BUDGET, patience: int = 1
) -> Odds:
    """Work out the odds of these strategies, or of all.

    To be exact, a strategy may spend `patience` times its share of the budget.
    """
    solver = solver_for(rules)
    shares = {name: _SHARES.get(name, 1) for name in strategies or solver.strategies}
    total = sum(shares.values())
    found = {
        name: strategy_odds(rules, name, budget * n // total, patience)
        for name, n in shares.items()
    }
    return Odds(solver.ceiling(rules), found)


def win_chance(rules: Rules) -> float:
    """Estimate quickly how often the best known play wins."""
    bound = solver_for(rules).ceiling(rules)
    return min(strategy_odds(rules, "best", QUICK_BUDGET).win, 1.0 if bound is None else bound)


@lru_cache(maxsize=256)
def strategy_odds(rules: Rules, name: str, budget: int = BUDGET, patience: int = 1) -> StrategyOdds:
    """Return exact odds if the budget allows, and otherwise simulate until it is spent."""
    return solver_for(rules).odds(rules, name, budget, patience)
