"""How often a strategy wins, and games played by it on the real engine."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import sqrt
from typing import Self

from hunch.engine.board import Board
from hunch.engine.game import Game, start, step
from hunch.engine.rules import Rules

Strategy = Callable[[Board], int]
"""A way to play, which maps a board to a guess that it accepts, the same one every time."""

MAX_GAMES = 10_000
"""Odds are never simulated with more games than this."""

_Z_95 = 1.959964


@dataclass(frozen=True, slots=True)
class StrategyOdds:
    win: float
    by_attempt: tuple[float, ...]
    """The chance of winning on each attempt."""
    mean_attempts: float | None
    """The mean over the games that are won, or None if none is."""
    exact: bool
    games: int
    """The number of games simulated, which is 0 if the odds are exact."""
    interval: tuple[float, float]
    """Wilson's 95% interval for `win`. Both ends equal `win` if the odds are exact."""

    @classmethod
    def exactly(cls, by_attempt: Iterable[float]) -> Self:
        chances = tuple(by_attempt)
        # Rounding in the sum must not make a certain win look uncertain.
        win = 1.0 if sum(chances) > 1 - 1e-12 else sum(chances)
        return cls(win, chances, _mean_attempts(chances), True, 0, (win, win))

    @classmethod
    def sampled(cls, rules: Rules, played: Iterable[Game]) -> Self:
        wins, games = [0] * rules.attempts, 0
        for game in played:
            games += 1
            wins[len(game.board.rows) - 1] += game.board.won
        chances = tuple(count / games for count in wins)
        interval = _wilson(sum(wins), games)
        return cls(sum(wins) / games, chances, _mean_attempts(chances), False, games, interval)

    def expected_value(self, prize: float, cost: float) -> float:
        """Return the mean gain from a game that costs `cost` and pays `prize` for a win."""
        return self.win * prize - cost

    def house_edge(self, prize: float, cost: float) -> float | None:
        """Return the share of the cost that the house keeps on average, or None if it is free."""
        return -self.expected_value(prize, cost) / cost if cost else None


def play(rules: Rules, strategy: Strategy, number: int, series: int = 0) -> Game:
    """Play game `number` of a fixed series to its end. Every strategy meets the same seeds."""
    game = start(rules, hashlib.sha256(f"trial:{series}:{number}".encode()).digest())
    while game.ending is None:
        game = step(game, strategy(game.board))
    return game


def _mean_attempts(chances: tuple[float, ...]) -> float | None:
    win = sum(chances)
    return sum(n * chance for n, chance in enumerate(chances, 1)) / win if win else None


def _wilson(wins: int, games: int) -> tuple[float, float]:
    pull = _Z_95**2
    centre = (wins + pull / 2) / (games + pull)
    spread = _Z_95 * sqrt(wins * (games - wins) / games + pull / 4) / (games + pull)
    return (centre - spread if wins else 0.0), (centre + spread if wins < games else 1.0)
