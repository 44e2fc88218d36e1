"""Closed forms for games in which every hint is true and the secret stays put."""

from hunch.engine.board import Board, Hint
from hunch.engine.span import Span
from hunch.solver.base import ImpossibleHistory


def remaining(board: Board) -> Span:
    """Return the numbers that the secret can still be, or raise `ImpossibleHistory`."""
    low, high = board.rules.low, board.rules.high
    for attempt, row in enumerate(board.rows, 1):
        if row.guess is not None:
            if row.hint is not Hint.LOWER:
                low = max(low, row.guess + (row.hint is Hint.HIGHER))
            if row.hint is not Hint.HIGHER:
                high = min(high, row.guess - (row.hint is Hint.LOWER))
        if low > high or row.span != board.rules.span:
            raise ImpossibleHistory(attempt)
    return Span(low, high)


def found_by_halving(size: int, attempts: int) -> list[int]:
    """Count the numbers, out of `size`, that halving finds on each attempt. No play is faster."""
    return [max(0, min(2**attempt, size - 2**attempt + 1)) for attempt in range(attempts)]


def found_after(span: Span, guess: int, attempts: int) -> list[int]:
    """Count the numbers found on each attempt by opening with `guess` and then halving."""
    below = Span(span.low, min(span.high, guess - 1)).size
    above = Span(max(span.low, guess + 1), span.high).size
    sides = zip(*(found_by_halving(size, attempts - 1) for size in (below, above)), strict=True)
    return [int(guess in span), *map(sum, sides)]
