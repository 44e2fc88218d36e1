"""Pay tables on which no strategy can expect to get its stake back."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor

from hunch.engine.rules import Rules
from hunch.solver.kinds import solver_for
from hunch.solver.odds import BUDGET, strategy_odds

DEFAULT_EDGE = 0.03
MIN_EDGE = 0.01
MAX_EDGE = 0.10
MIN_STAKE = 10
MIN_WIN = Fraction(11, 10)
"""Every win pays at least this multiple of the stake."""
MIN_RETURN = 0.8

_STEP = Fraction(1, 4)
"""Each saved attempt adds this share of the last attempt's payout.

A win pays at least 11 coins, so each step is over a coin and survives rounding.
"""


class Obstacle(StrEnum):
    STAKE_TOO_SMALL = "stake_too_small"
    NO_CEILING = "no_ceiling"
    """No bound on all strategies is proved for this kind of hint or these twists."""
    POOR_RETURN = "poor_return"
    """The best known play gets back less than `MIN_RETURN`."""


@dataclass(frozen=True, slots=True)
class Offer:
    """A pay table. Returns are shares of the stake, and the odds are for the best known play."""

    attempts: int
    payouts: tuple[int, ...]
    """The total handed back for a win on each attempt."""
    ceiling_return: float
    best_return: float
    win: float
    by_attempt: tuple[float, ...]
    exact: bool = True
    interval: tuple[float, float] = (0.0, 1.0)
    """The 95% interval for `win`."""


@dataclass(frozen=True, slots=True)
class NoOffer:
    reason: Obstacle
    best_return: float | None = None
    """This is set only when the reason is `POOR_RETURN`."""


def price(rules: Rules, stake: int, edge: float = DEFAULT_EDGE) -> Offer | NoOffer:
    """Build the pay table with the most attempts, up to the rules', at which a win pays enough."""
    if not MIN_EDGE <= edge <= MAX_EDGE:
        raise ValueError(f"the edge must be from {MIN_EDGE:.0%} to {MAX_EDGE:.0%}")
    if stake < MIN_STAKE:
        return NoOffer(Obstacle.STAKE_TOO_SMALL)
    if not solver_for(rules).has_ceiling(rules):
        return NoOffer(Obstacle.NO_CEILING)

    def table(attempts: int) -> tuple[int, ...]:
        bound = _bound(replace(rules, attempts=attempts))
        last = stake * Fraction(1 - edge) / Fraction(bound)
        return tuple(floor(last * multiple) for multiple in _shape(attempts))

    # More attempts only ever lower the last payout. One attempt always pays enough: it wins at
    # most half the time, so it pays at least 1.8 times the stake.
    least = ceil(stake * MIN_WIN)
    more = range(2, rules.attempts + 1)
    attempts = 1 + bisect_left(more, True, key=lambda attempts: table(attempts)[-1] < least)
    staked, payouts = replace(rules, attempts=attempts), table(attempts)

    multiples = [payout / stake for payout in payouts]
    bound = min(_ceiling(staked, multiples), 1 - edge)
    played = strategy_odds(staked, "best", BUDGET)
    # A sample can come out above the bound by luck; the true return cannot.
    returned = min(bound, sum(p * m for p, m in zip(played.by_attempt, multiples, strict=True)))
    if returned < MIN_RETURN:
        return NoOffer(Obstacle.POOR_RETURN, returned)
    return Offer(
        attempts=attempts,
        payouts=payouts,
        ceiling_return=bound,
        best_return=returned,
        win=played.win,
        by_attempt=played.by_attempt,
        exact=played.exact,
        interval=played.interval,
    )


def _shape(attempts: int) -> list[Fraction]:
    return [1 + saved * _STEP for saved in reversed(range(attempts))]


@lru_cache(maxsize=512)
def _bound(rules: Rules) -> float:
    return _ceiling(rules, [float(multiple) for multiple in _shape(rules.attempts)])


def _ceiling(rules: Rules, multiples: list[float]) -> float:
    bound = solver_for(rules).ceiling(rules, multiples)
    return max(multiples) if bound is None else bound
