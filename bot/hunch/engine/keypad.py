"""Which numbers a board offers as buttons.

They follow the hints as if each were true. Choosing which to doubt is the skill of the game, so
it is left to the player: a keypad that weighed the hints would play for them.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import lru_cache

from hunch.engine.board import Board, Hint, IllegalMove
from hunch.engine.span import Span, Spans

MOST_BLOCKS = 12
_POINTING = {Hint.HIGHER, Hint.LOWER}


@dataclass(frozen=True, slots=True)
class Keypad:
    numbers: tuple[int, ...]
    left: Spans
    """What the trusted hints leave. It is empty if they contradict each other."""
    suspects: tuple[int, ...] = ()
    """After a contradiction: the rows of the two hints that close in on nothing."""


def size_for(span: Span) -> tuple[int, int]:
    """How many buttons fit across a phone, and how many in all. Both are odd, for a middle one."""
    return (5, 15) if span.high < 1_000 else (3, 9)


def keypad(board: Board, doubted: Set[int] = frozenset()) -> Keypad:
    """`doubted` are rows whose hints are set aside."""
    all_hinted = {row.hint for row in board.guesses} <= _POINTING
    if all_hinted and not doubted and (usual := board.bracket()):
        (part,) = usual.parts  # Each guess's own hint has ruled it out.
        return Keypad(_spread_over(part.low, part.high, size_for(board.span)[1]), usual)
    if left := _untried(board, _trusted(board, doubted)):
        return Keypad(_spread(left, size_for(board.span)[1]), left)
    return Keypad(_afresh(board, Spans.of(board.span)), left, _suspects(board, doubted))


def crowd_keypad(board: Board) -> Keypad:
    """A crowd's hints are too many to doubt one by one, so a contradiction starts over."""
    left = _untried(board, board.implied())
    return Keypad(_afresh(board, left or Spans.of(board.span)), left)


def blocks(span: Span) -> list[Span]:
    """Round parts of a span that is too large for a button each."""
    steps = (lead * 10**power for power in range(1, 10) for lead in (1, 2, 5))
    step = next(step for step in steps if span.size <= step * (MOST_BLOCKS - 1))
    cuts = range((span.low - 1) // step * step + step, span.high, step)
    lows = (span.low, *(cut + 1 for cut in cuts))
    return [Span(low, high) for low, high in zip(lows, (*cuts, span.high), strict=True)]


def is_legal(board: Board, number: int) -> bool:
    try:
        board.check(number)
    except IllegalMove:
        return False
    return True


def _trusted(board: Board, doubted: Set[int]) -> Spans:
    span = board.rules.span
    left = Spans.of(span)
    for index, row in enumerate(board.rows):
        if index not in doubted:
            left = left.within(row.points_to(span))
        if row.span != span:
            left = Spans.of(*left.parts, Span(span.high + 1, row.span.high)).within(row.span)
            span = row.span
    return left


def _untried(board: Board, left: Spans) -> Spans:
    tried = sorted({row.guess or 0 for row in board.guesses})
    if not [number for part in left.parts for number in tried if part.low <= number <= part.high]:
        return left
    parts: list[Span] = []
    for part in left.parts:
        inside = [number for number in tried if number in part]
        lows, highs = (part.low, *(n + 1 for n in inside)), (*(n - 1 for n in inside), part.high)
        parts += map(Span, lows, highs)
    return Spans.of(*parts)


def _afresh(board: Board, among: Spans) -> tuple[int, ...]:
    spread = _spread(_untried(board, among) or among, size_for(board.span)[1])
    return tuple(number for number in spread if is_legal(board, number))


def _spread(left: Spans, most: int) -> tuple[int, ...]:
    """Evenly, with the exact middle in the middle."""
    return tuple(map(left.nth, _ranks(left.size, most)))


@lru_cache(maxsize=1_024)
def _spread_over(low: int, high: int, most: int) -> tuple[int, ...]:
    return tuple([low + rank for rank in _ranks(high - low + 1, most)])


def _ranks(size: int, most: int) -> Sequence[int]:
    if size <= most:
        return range(size)
    return [place * (size + 1) // (most + 1) - 1 for place in range(1, most + 1)]


def _suspects(board: Board, doubted: Set[int]) -> tuple[int, ...]:
    """The highest "higher" and the lowest "lower"; of equal ones, the latest."""
    trusted = [(i, row) for i, row in enumerate(board.rows) if i not in doubted]

    def tightest(hint: Hint, sign: int) -> list[int]:
        said = [(sign * (row.guess or 0), index) for index, row in trusted if row.hint is hint]
        return [max(said)[1]] if said else []

    return tuple(tightest(Hint.HIGHER, 1) + tightest(Hint.LOWER, -1))
