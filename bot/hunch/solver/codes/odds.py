"""How often a strategy finds a code: exactly if every answer is true, and otherwise simulated."""

from collections.abc import Iterator

import numpy as np

from hunch.engine.board import Board, Row
from hunch.engine.game import Game
from hunch.engine.rules import Rules
from hunch.solver.codes.belief import is_honest
from hunch.solver.codes.space import Indexes, space_for
from hunch.solver.codes.strategies import STRATEGIES
from hunch.solver.trials import MAX_GAMES, Strategy, StrategyOdds, play

_CELLS_PER_MOVE = {"best": 100_000}
_CELLS_PER_PLAIN_MOVE = 10_000
"""A move is charged as much as this many cells of the number solver, which take as long."""


def odds_of(rules: Rules, name: str, budget: int, patience: int) -> StrategyOdds:
    size = len(rules.secrets)
    if name == "blind":
        return StrategyOdds.exactly([1 / size] * rules.attempts)
    if is_honest(rules):
        found = np.bincount(
            [*attempts_for_each_code(Board(rules), STRATEGIES[name])], minlength=rules.attempts + 1
        )
        return StrategyOdds.exactly((found[1:] / size).tolist())
    moves = budget // _CELLS_PER_MOVE.get(name, _CELLS_PER_PLAIN_MOVE)
    played: list[Game] = []
    while not played or (moves > 0 and len(played) < MAX_GAMES):
        played.append(play(rules, STRATEGIES[name], len(played)))
        moves -= len(played[-1].moves)
    return StrategyOdds.sampled(rules, played)


def attempts_for_each_code(
    board: Board, strategy: Strategy, left: Indexes | None = None
) -> Iterator[int]:
    """Yield the attempt on which each code that is left is found, if it is found in time."""
    space = space_for(board.rules)
    left = space.all if left is None else left
    if len(left) <= 2:  # Every strategy that reads the answers simply tries these in turn.
        yield from range(len(board.rows) + 1, board.rules.attempts + 1)[: len(left)]
    elif not board.over:
        guess = strategy(board)
        answers = space.answers_to(space.index[guess], left)
        if space.hit in answers:
            yield len(board.rows) + 1
        for index, pegs in enumerate(space.kind.misses):
            yield from attempts_for_each_code(
                board.after(Row(guess, pegs, board.span)), strategy, left[answers == index]
            )
