"""How often each strategy wins under a set of rules: exactly if the budget allows, or sampled."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from hunch.engine.board import Board
from hunch.engine.game import Game
from hunch.engine.rules import Rules
from hunch.solver import lookahead, plain
from hunch.solver.belief import believe
from hunch.solver.ceiling import ceiling
from hunch.solver.models import is_plain, is_still, models_of
from hunch.solver.strategies import STRATEGIES
from hunch.solver.trials import StrategyOdds, play, sum_over_answers

__all__ = ["BUDGET", "Odds", "StrategyOdds", "odds", "strategy_odds", "win_chance"]

BUDGET = 90_000_000
"""The default work for one call, in the array cells that `best` counts."""

QUICK_BUDGET = 18_000_000
MAX_GAMES = 10_000

_SHARES = {"best": 4, "median": 2}
"""How the budget is divided; a strategy not listed has one share."""

_CELLS_PER_BELIEF = 4_000
_CELLS_PER_MOVE = 1_000
_CELLS_PER_ROW = 100


@dataclass(frozen=True, slots=True)
class Odds:
    ceiling: float | None
    strategies: dict[str, StrategyOdds]


def odds(
    rules: Rules, strategies: Iterable[str] = STRATEGIES, budget: int = BUDGET, patience: int = 1
) -> Odds:
    """Work out the odds. To be exact, a strategy may spend `patience` times its share of work."""
    shares = {name: _SHARES.get(name, 1) for name in strategies}
    total = sum(shares.values())
    found = {
        name: strategy_odds(rules, name, budget * n // total, patience)
        for name, n in shares.items()
    }
    return Odds(ceiling(rules), found)


def win_chance(rules: Rules) -> float:
    """Estimate quickly how often the best known play wins."""
    bound = ceiling(rules)
    return min(strategy_odds(rules, "best", QUICK_BUDGET).win, 1.0 if bound is None else bound)


@lru_cache(maxsize=256)
def strategy_odds(rules: Rules, name: str, budget: int = BUDGET, patience: int = 1) -> StrategyOdds:
    """Return exact odds if the budget allows, and otherwise simulate until it is spent."""
    size, attempts = rules.span.size, rules.attempts
    if is_plain(rules) and name in ("halving", "median", "best"):
        return StrategyOdds.exactly(n / size for n in plain.found_by_halving(size, attempts))
    if (is_still(rules) and name == "blind") or (is_plain(rules) and name == "likeliest"):
        return StrategyOdds.exactly((attempt < size) / size for attempt in range(attempts))

    player = _Metered(name, lookahead.BUDGET, limit=budget * patience)
    if (_CELLS_PER_BELIEF + _CELLS_PER_MOVE) << attempts <= player.limit:
        with suppress(_Spent):
            if exact := sum_over_answers(rules, player.on_every_board):
                return exact
    left = max(budget - player.work, budget // 2)
    # More games with a shorter look ahead say more than a few with a long one.
    player = _Metered(name, min(lookahead.BUDGET, left // 1_000), limit=left)
    return StrategyOdds.sampled(rules, player.games(rules))


class _Spent(Exception):
    pass


@dataclass(slots=True)
class _Metered:
    """A strategy that counts its work, cached or not, so that the result never varies."""

    name: str
    move_budget: int
    limit: int
    work: int = 0

    def games(self, rules: Rules) -> Iterator[Game]:
        for number in range(MAX_GAMES):
            yield play(rules, self._in_play, number)
            if self.work >= self.limit:
                return

    def on_every_board(self, board: Board) -> int:
        if self.work > self.limit:
            raise _Spent
        self._count_belief(board)
        return self._guess(board)

    def _in_play(self, board: Board) -> int:
        if self.name in ("median", "best"):
            self._count_belief(board)
        return self._guess(board)

    def _count_belief(self, board: Board) -> None:
        cells = believe(board).cloud.density.size
        self.work += _CELLS_PER_BELIEF + len(models_of(board.rules)) * (_CELLS_PER_MOVE + cells)

    def _guess(self, board: Board) -> int:
        # Some twists and strategies read the whole board again for each of its rows.
        rereads = (
            1 + len(board.rules.twists) + (len(board.rows) // 5 if self.name == "likeliest" else 0)
        )
        self.work += _CELLS_PER_MOVE + _CELLS_PER_ROW * len(board.rows) * rereads
        if self.name != "best":
            return STRATEGIES[self.name](board)
        plan = lookahead.plan(board, self.move_budget)
        self.work += _CELLS_PER_BELIEF + plan.work
        return plan.guess
