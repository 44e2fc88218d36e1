"""Which numbers a board offers as buttons.

The buttons follow the hints as if each were true. Choosing which hint to doubt is the skill of the
game, so it is left to the player. Once the hints contradict each other, the buttons are shared
among the places where the game's twists could have put the number. Only the board decides them.
"""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass

from hunch.engine.board import Board, Hint, IllegalMove
from hunch.engine.span import Span, Spans
from hunch.engine.twists import Chaos, Drift, Trait
from hunch.engine.twists.chaos import CHAOS_DRIFT, Change

MAX_BLOCKS = 12


@dataclass(frozen=True, slots=True)
class Keypad:
    numbers: tuple[int, ...]
    left: Spans
    """What the trusted hints leave. It is empty if they contradict each other."""
    suspects: tuple[int, ...] = ()
    """After a contradiction, these are the rows of the two hints that leave no number."""
    drifted: bool = False
    """Whether the hints contradict each other, and only a drift can be the cause."""


def size_for(span: Span) -> tuple[int, int]:
    """Return the buttons in a row and in all. Both are odd, so that one is in the middle."""
    return (5, 15) if span.high < 1_000 else (3, 9)


def keypad(board: Board, doubted: Set[int] = frozenset()) -> Keypad:
    """Choose the buttons for a board, ignoring the hints in the `doubted` rows."""
    if left := _untried(board, _trusted(board, doubted)):
        return Keypad(_spread(left, size_for(board.span)[1]), left)
    misleading = [type(twist) for twist in board.rules.twists if Trait.MISLEADS in twist.traits]
    drifted = misleading == [Drift]
    near = [Spans.of(place) for place in _hiding_places(board, doubted) if place.size]
    numbers = _shared(board, near, and_anywhere=not drifted)
    return Keypad(numbers, left, () if drifted else _suspects(board, doubted), drifted)


def crowd_keypad(board: Board) -> Keypad:
    """Choose a race's buttons. It has too many hints to doubt, so a contradiction starts over."""
    left = _untried(board, board.implied())
    return Keypad(_afresh(board, left or Spans.of(board.span), size_for(board.span)[1]), left)


def blocks(span: Span) -> list[Span]:
    """Split a span that has too many numbers for buttons into blocks that end at round numbers."""
    steps = (lead * 10**power for power in range(1, 10) for lead in (1, 2, 5))
    step = next(step for step in steps if span.size <= step * (MAX_BLOCKS - 1))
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


def _hiding_places(board: Board, doubted: Set[int]) -> Iterator[Span]:
    """Yield where the number is if it has drifted, and where it is if the range has grown."""
    rules = board.rules
    chaos = rules.twist(Chaos)
    changes = chaos.menu(rules.twists) if chaos else ()
    drift = rules.twist(Drift) or (CHAOS_DRIFT if Change.DRIFT in changes else None)
    # Following a sure drift is the daily's puzzle, so the buttons must not do it.
    if drift and not drift.sure:
        yield _within_drift(board, drift, doubted)
    if Change.GROW in changes and board.guesses[-1].hint is Hint.HIGHER:
        yield Span(board.span.high + 1, board.accepted.high)


def _within_drift(board: Board, drift: Drift, doubted: Set[int]) -> Span:
    """Return how far the number can have drifted from where the hints first clashed.

    Only the latest hint narrows this, so the player still has to combine the others.
    """
    earlier = (Board(board.rules, board.rows[:end]) for end in range(1, len(board.rows) + 1))
    clashed = next(each for each in earlier if not _untried(each, _trusted(each, doubted)))
    centre, turns = clashed.guesses[-1].guess or 0, len(board.guesses)
    reach = drift.step * (turns // drift.every)
    said = board.guesses[-1].points_to(board.span)
    since = 0 if turns % drift.every else drift.step
    return Span(
        max(centre - reach, said.low - since, board.span.low),
        min(centre + reach, said.high + since, board.span.high),
    )


def _shared(board: Board, places: list[Spans], *, and_anywhere: bool) -> tuple[int, ...]:
    """Give each place an equal share of the buttons, and spread the rest over the whole range."""
    most = size_for(board.span)[1]
    share = most // max(1, len(places) + and_anywhere)
    numbers = {n for place in places for n in _spread(place, share) if is_legal(board, n)}
    if and_anywhere or not numbers:
        numbers.update(_afresh(board, Spans.of(board.span), most - len(numbers)))
    return tuple(sorted(numbers))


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


def _afresh(board: Board, among: Spans, most: int) -> tuple[int, ...]:
    spread = _spread(_untried(board, among) or among, most)
    return tuple(number for number in spread if is_legal(board, number))


def _spread(left: Spans, most: int) -> tuple[int, ...]:
    """Pick evenly spaced numbers, with the exact middle among them."""
    return tuple(map(left.nth, _ranks(left.size, most)))


def _ranks(size: int, most: int) -> Sequence[int]:
    if size <= most:
        return range(size)
    return [place * (size + 1) // (most + 1) - 1 for place in range(1, most + 1)]


def _suspects(board: Board, doubted: Set[int]) -> tuple[int, ...]:
    """Return the rows of the highest "higher" and the lowest "lower", the latest in a tie."""
    trusted = [(i, row) for i, row in enumerate(board.rows) if i not in doubted]

    def tightest(hint: Hint, sign: int) -> list[int]:
        said = [(sign * (row.guess or 0), index) for index, row in trusted if row.hint is hint]
        return [max(said)[1]] if said else []

    return tuple(tightest(Hint.HIGHER, 1) + tightest(Hint.LOWER, -1))
