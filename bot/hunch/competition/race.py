"""The points for each guess in a race, and the order of a giveaway's guesses.

A guess earns by how much it narrowed the search. The points depend only on how many secrets were
left before and after it, so several small steps add up to exactly what one large step earns.
Narrowing the last few secrets earns nothing, so a player who waits for them can only get the bonus
for the find.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from hunch.engine.board import Board
from hunch.engine.game import Game
from hunch.engine.hints import Hint, Row
from hunch.engine.kinds import Kind
from hunch.engine.span import Span

POINTS_PER_HALVING = 10
FIND_BONUS = 10
LAST_FEW = 4


def points_so_far(board: Board) -> list[int] | None:
    """Score each row from what the players can see.

    Return None if the game has a twist, since the points would then give away a lie or a move.
    """
    rules = board.rules
    return None if rules.twists else list(_points(rules.kind, rules.span, board.rows))


def final_points(game: Game) -> list[int]:
    """Score each row by its true answer for the final secret, so that a lie costs nobody points."""
    kind, opening, secret = game.rules.kind, game.rules.span, game.truth.secret
    whole = Span(opening.low, max(opening.high, secret))  # A twist may have widened the range.

    def truthful(row: Row) -> Row:
        span = row.span if secret in row.span else whole
        if row.hint is Hint.CORRECT:
            return row
        if row.guess is None or row.guess == secret:  # The secret may have moved onto a miss.
            return Row(None, None, span)
        return Row(row.guess, row.hint and kind.answer(secret, row.guess), span)

    return list(_points(kind, whole, map(truthful, game.board.rows)))


def nearest_first(game: Game) -> list[int]:
    """List the rows with a guess: the find, then the nearest to the secret, earliest first."""
    kind, secret = game.rules.kind, game.truth.secret
    ranked = [
        (row.hint is not Hint.CORRECT, kind.distance(secret, row.guess), index)
        for index, row in enumerate(game.board.rows)
        if row.guess is not None
    ]
    return [index for _, _, index in sorted(ranked)]


def _points(kind: Kind, span: Span, rows: Iterable[Row]) -> Iterator[int]:
    left = kind.secrets(span)
    missed: set[int] = set()  # These are the secrets in `left` that were tried and got no hint.
    for row in rows:
        before = _worth(len(left) - len(missed))
        if row.hint is Hint.CORRECT:
            yield before + FIND_BONUS
            return
        if row.guess is not None and row.hint is not None:
            left = kind.narrowed(left, row.guess, row.hint)
        elif row.guess is not None and row.guess in left:
            missed.add(row.guess)
        yield before - _worth(len(left) - len(missed))
        if row.span != span:  # Nobody earns points for what a clue or a twist rules out.
            span = row.span
            left = _within(left, span)
            missed = {guess for guess in missed if guess in span}


def _worth(left: int) -> int:
    """Return the points that narrowing can still earn while this many secrets are left."""
    return round(POINTS_PER_HALVING * math.log2(max(left, LAST_FEW) / LAST_FEW))


def _within(secrets: Sequence[int], span: Span) -> Sequence[int]:
    return secrets[bisect_left(secrets, span.low) : bisect_right(secrets, span.high)]
