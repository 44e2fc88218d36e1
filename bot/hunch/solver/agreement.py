"""How often a player made the solver's guess, where simple halving would have made another."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from hunch.engine.board import Board
from hunch.solver.kinds import has_models, solver_for


class Agreement(NamedTuple):
    agreed: int
    choices: int
    """The number of guesses at which the solver and halving differ."""
    games: int
    """The number of games that had such a guess."""
    cut_short: bool


def agreement(boards: Iterable[Board], seconds: float) -> Agreement:
    """Compare the guesses on these boards with the solver's, and stop after `seconds`."""
    end = time.perf_counter() + seconds
    matches: list[bool] = []
    games: set[int] = set()
    for game, before, guess in _guesses(boards):
        if time.perf_counter() >= end:
            return Agreement(sum(matches), len(matches), len(games), cut_short=True)
        if (solvers := solver_for(before.rules).telltale_guess(before)) is not None:
            matches.append(guess == solvers)
            games.add(game)
    return Agreement(sum(matches), len(matches), len(games), cut_short=False)


def _guesses(boards: Iterable[Board]) -> Iterable[tuple[int, Board, int]]:
    """Yield each guess with its game and board."""
    for game, board in enumerate(boards):
        if has_models(board.rules):
            for count, row in enumerate(board.rows):
                if row.guess is not None:
                    yield game, Board(board.rules, board.rows[:count]), row.guess
