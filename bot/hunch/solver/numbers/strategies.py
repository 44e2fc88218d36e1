"""Ways to play. Each maps a board to a guess that the board accepts, the same one every time."""

from collections.abc import Iterable
from itertools import chain, count
from math import gcd

from hunch.engine.board import AlreadyGuessed, Board, Hint, OutOfRange
from hunch.engine.span import Span, Spans
from hunch.solver.base import ImpossibleHistory
from hunch.solver.numbers.belief import believe
from hunch.solver.numbers.lookahead import BUDGET, plan
from hunch.solver.trials import Strategy


def blind(board: Board) -> int:
    """Ignore every hint, and try numbers scattered over the range, none twice."""
    span = board.rules.span
    stride = next(n for n in count(round(span.size * 0.618)) if gcd(n, span.size) == 1)
    aim = span.low + (len(board.guesses) + 1) * stride % span.size
    return nearest_legal(board, aim)


def halving(board: Board) -> int:
    """Trust every hint and take the midpoint; start over when nothing is left."""
    span = board.rules.span
    left = Spans.of(span)
    for row in board.rows:
        if row.guess is not None:
            above, below = Span(row.guess + 1, span.high), Span(span.low, row.guess - 1)
            left = left.within(above if row.hint is Hint.HIGHER else below) or Spans.of(span)
        if row.span != span:
            added, span = Span(span.high + 1, row.span.high), row.span
            left = Spans.of(*left.parts, added).within(span) or Spans.of(span)
    return nearest_legal(board, left.nth((left.size - 1) // 2))


def likeliest(board: Board) -> int:
    """Guess the lowest of the numbers that the fewest hints speak against."""
    said = [(row.guess, row.hint) for row in board.rows if row.guess is not None]
    # Weights change only at a guess, so the lowest of the heaviest is one of these.
    numbers = sorted({board.span.low, *(guess + up for guess, _ in said for up in (0, 1))})

    def strikes(number: int) -> int:
        return sum(
            number <= guess if hint is Hint.HIGHER else number >= guess for guess, hint in said
        )

    ranked = sorted((number for number in numbers if number in board.span), key=strikes)
    return _first_legal(board, chain(ranked, _near(board, board.span.low)))


def median(board: Board) -> int:
    """Guess the posterior's median, and its mode on the last attempt."""
    belief = believe(board)
    return _first_legal(board, [belief.mode if board.attempts_left == 1 else belief.median])


def best(board: Board, budget: int = BUDGET) -> int:
    """Look as far ahead as `budget` allows. It counts array cells, never time."""
    return plan(board, budget).guess


STRATEGIES: dict[str, Strategy] = {
    strategy.__name__: strategy for strategy in (blind, halving, likeliest, median, best)
}


def nearest_legal(board: Board, aim: int) -> int:
    return _first_legal(board, _near(board, aim))


def _near(board: Board, aim: int) -> Iterable[int]:
    """Return the numbers nearest to `aim`, enough of them that one must be legal."""
    aim = max(board.span.low, min(aim, board.span.high))
    return (aim + side * gap for gap in range(len(board.rows) + 1) for side in (1, -1))


def _first_legal(board: Board, guesses: Iterable[int]) -> int:
    for guess in guesses:
        try:
            board.check(guess)
        except (AlreadyGuessed, OutOfRange):
            continue
        return guess
    raise ImpossibleHistory(len(board.rows))
