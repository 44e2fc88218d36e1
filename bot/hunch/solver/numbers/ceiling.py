"""A bound that no strategy can beat.

After t misses a strategy has seen one of at most 2**t runs of hints and makes one guess for each,
so at most 2**t pairs of (secret, pattern of lies) can be hit on the next attempt. Choosing which
is a linear program. Its solver only suggests a price for each attempt's guesses: the bound is
computed here from those prices, and any prices at all give a true one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import isfinite

import numpy as np

from hunch.engine.rules import Rules
from hunch.engine.twists import Liar
from hunch.solver.numbers.models import has_models, models_of

_ROUNDING = 1 + 1e-12
"""This margin is more than floating point can lose in evaluating the dual."""


@dataclass(slots=True, eq=False)
class _Patterns:
    """The equally likely patterns of lies, of one length, that share a future."""

    attempt: int
    chance: float
    """The chance of each single pattern."""
    mass: float = 0.0
    """The total chance of the patterns."""
    steps: list[tuple["_Patterns", float]] = field(default_factory=list)


def has_ceiling(rules: Rules) -> bool:
    return has_models(rules) and all(model.keeps_ceiling for model in models_of(rules))


def ceiling(rules: Rules, payouts: Sequence[float] | None = None) -> float | None:
    """Bound any play's chance of a win, or with `payouts` its return. None means unproved."""
    table = (1.0,) * rules.attempts if payouts is None else tuple(map(float, payouts))
    if len(table) != rules.attempts or not all(isfinite(pay) and pay >= 0 for pay in table):
        raise ValueError(f"payouts must be {rules.attempts} amounts, none below zero")
    if not has_ceiling(rules):
        return None
    top = max(table)
    if not top:
        return 0.0
    liar = rules.twist(Liar) or Liar(chance=0)
    return top * _ceiling(rules.span.size, liar, tuple(pay / top for pay in table))


@lru_cache(maxsize=512)
def _ceiling(size: int, liar: Liar, payouts: tuple[float, ...]) -> float:
    groups = _groups(liar, len(payouts))
    # The mass that an attempt's guesses would hit if all were spent on one group.
    reach = {group: 2**group.attempt * group.chance / size for group in groups}
    prices = _prices(groups, reach, payouts)
    # A price that the solver rounded down to nothing would make an attempt's guesses free.
    nudges = (0, *(sum(prices) * 10.0**-digits for digits in range(6, 16, 2)), 1e-15, 1e-12)
    bounds = (_dual(groups, reach, payouts, [p + nudge for p in prices]) for nudge in nudges)
    return min(1.0, min(bounds) * _ROUNDING)


def _groups(liar: Liar, attempts: int) -> list[_Patterns]:
    """List the groups by attempt. Those at the cap are told apart by when the last lie came."""
    p = liar.chance if liar.can_lie else 0.0
    level = {(0, 0): _Patterns(0, 1.0, 1.0)}
    groups = list(level.values())
    for attempt in range(1, attempts):
        following: dict[tuple[int, int], _Patterns] = {}
        for (lies, capped_at), group in level.items():
            lied = lies + 1, attempt if lies + 1 == liar.max_lies else 0
            odds = {(lies, capped_at): 1.0} if capped_at else {(lies, 0): 1 - p, lied: p}
            for key, chance in odds.items():
                if group.chance * chance:
                    after = following.setdefault(key, _Patterns(attempt, group.chance * chance))
                    after.mass += group.mass * chance
                    group.steps.append((after, chance))
        level = following
        groups += level.values()
    return groups


def _dual(
    groups: list[_Patterns],
    reach: dict[_Patterns, float],
    payouts: Sequence[float],
    prices: Sequence[float],
) -> float:
    """Return the dual bound: what all guesses cost at these prices, plus the best net gain."""
    nets: dict[_Patterns, float] = {}
    for group in reversed(groups):
        cost = prices[group.attempt] / reach[group] if reach[group] else 0.0
        waiting = sum(chance * nets[after] for after, chance in group.steps)
        nets[group] = max(payouts[group.attempt] - cost, waiting)
    return sum(prices) + nets[groups[0]]


def _prices(
    groups: list[_Patterns], reach: dict[_Patterns, float], payouts: Sequence[float]
) -> list[float]:
    """Solve the linear program, and return the price of each attempt's limit on guesses."""
    import highspy

    # Masses span hundreds of orders of magnitude. A hit is measured as a share of the most that
    # it could be and a miss as a share of its group, which keeps every coefficient within 1.
    most = {group: min(reach[group], group.mass) for group in groups}
    scale = max(most[group] * payouts[group.attempt] for group in groups)
    row = {group: len(payouts) + index for index, group in enumerate(groups)}
    costs, columns = [], []
    for group in groups:
        spent = most[group] / reach[group] if reach[group] else 1.0
        columns.append({group.attempt: spent, row[group]: most[group] / group.mass})
        onward = {row[after]: -group.mass * chance / after.mass for after, chance in group.steps}
        columns.append({row[group]: 1.0, **onward})
        costs += [-most[group] * payouts[group.attempt] / scale, 0.0]

    program = highspy.HighsLp()
    program.num_col_, program.num_row_ = len(columns), len(payouts) + len(groups)
    program.col_cost_ = np.array(costs)
    program.col_lower_, program.col_upper_ = [0.0] * len(costs), [np.inf] * len(costs)
    program.row_lower_ = [-np.inf] * program.num_row_
    program.row_upper_ = [1.0] * (len(payouts) + 1) + [0.0] * (len(groups) - 1)
    program.a_matrix_.start_ = np.cumsum([0, *map(len, columns)]).tolist()
    program.a_matrix_.index_ = [index for column in columns for index in column]
    program.a_matrix_.value_ = [value for column in columns for value in column.values()]
    solver = highspy.Highs()  # type: ignore[no-untyped-call]
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("threads", 1)
    solver.setOptionValue("dual_feasibility_tolerance", 1e-9)
    solver.passModel(program)
    solver.run()
    duals = solver.getSolution().row_dual[: len(payouts)] or [0.0] * len(payouts)
    return [-dual * scale if isfinite(dual) and dual < 0 else 0.0 for dual in duals]
