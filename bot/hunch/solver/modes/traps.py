"""Play that wins every trap, and the attempts that it needs.

With h hints to come, a number weighs `volume(spare lies, h)`. A guess at the median of what the
two answers weigh differently at least halves the total, whichever is given. So a total under
2 ** (h + 1) leaves at most one number for the last attempt (after Berlekamp).
"""

from itertools import count
from typing import cast

from hunch.engine.board import Board, Hint
from hunch.engine.game import Game, start, step
from hunch.engine.rules import Rules, check_range
from hunch.engine.span import Span
from hunch.engine.twists import Trap
from hunch.solver.numbers.certain import lies_needed, volume


def rules_for(span: Span, lies: int) -> Rules:
    check_range(span.low, span.high)
    hints = next(h for h in count() if span.size * volume(lies, h) < 2 << h)
    return Rules(span.low, span.high, hints + 1, (Trap(lies),))


def sure_guess(board: Board) -> int:
    most, later = cast(Trap, board.rules.twist(Trap)).lies, max(0, board.attempts_left - 2)
    answers = [(row.guess or 0, row.hint) for row in board.guesses if isinstance(row.hint, Hint)]
    runs = [
        (run, volume(most - told, later) - volume(most - told - 1, later))
        for run, told in lies_needed(board.span, answers)
        if told <= most
    ]
    half = sum(run.size * weight for run, weight in runs) // 2
    for run, weight in runs:
        if half < run.size * weight:
            return run.low + half // weight
        half -= run.size * weight
    return runs[0][0].low


def solved(game: Game) -> Game:
    """Replay the same trap with the solver's guesses."""
    played = start(game.rules, game.draws.seed)
    while played.ending is None:
        played = step(played, sure_guess(played.board))
    return played
