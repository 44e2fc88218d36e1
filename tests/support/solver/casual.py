"""Players who think a little, or not at all. Each takes a `Random` and returns a strategy."""

from hunch.engine.board import Board, Hint, Row
from hunch.engine.keypad import keypad
from hunch.engine.kinds import NUMBER
from hunch.engine.twists import Chaos, Drift
from hunch.solver.codes.strategies import casual_guess
from hunch.solver.numbers.strategies import nearest_legal
from tests.support.solver.tappers import middle


def thoughtless(rules, random):
    """Taps the middle button and never doubts, or taps a code's digits at random."""
    if rules.kind == NUMBER:
        return middle

    def tap(board):
        tried = {row.guess for row in board.rows}
        return next(c for c in iter(lambda: random.choice(rules.secrets), None) if c not in tried)

    return tap


def casual(rules, random):
    """Knows the day's twist, but keeps no weights, and deals with it only when it shows."""
    if rules.kind != NUMBER:
        # This player overlooks one of the answers on about every third guess.
        return lambda board: casual_guess(board, 0.3, random.random())
    if drift := rules.twist(Drift):
        return lambda board: _after_drifts(board, drift, random)
    return _doubting(random, inverts=rules.twist(Chaos) is not None)


def _doubting(random, inverts):
    """Taps near the middle. When the hints clash, it turns one of the two that clash around.

    Under Chaos it turns around that hint and every later one.
    """
    turned, since = set(), [None]

    def read(board):
        flipped = turned if since[0] is None else range(since[0], len(board.rows))
        rows = (
            Row(row.guess, row.hint.opposite, row.span) if index in flipped else row
            for index, row in enumerate(board.rows)
        )
        return Board(board.rules, tuple(rows))

    def tap(board):
        if not board.rows:
            turned.clear()
            since[0] = None
        early = getattr(board.rules.twists[0], "within", 0) + inverts
        for _ in range(20):
            if (pad := keypad(read(board))).left:
                break
            suspect = random.choice([s for s in pad.suspects if s < early] or range(early))
            if inverts:
                since[0] = suspect
            else:
                turned.symmetric_difference_update({suspect})
        near = (len(pad.numbers) - 1) / 2 + random.uniform(-0.1, 0.1) * len(pad.numbers)
        return pad.numbers[round(near)]

    return tap


def _after_drifts(board, drift, random):
    """Aims near the middle of all that is left, and shifts that both ways after each drift."""
    left = set(board.rules.secrets)
    for turn, row in enumerate(board.rows, 1):
        left = {n for n in left if n != row.guess and (n > row.guess) == (row.hint is Hint.HIGHER)}
        if turn % drift.every == 0:
            left = {
                n + by for n in left for by in (-drift.step, drift.step) if n + by in board.span
            }
    return nearest_legal(board, sorted(left)[int(len(left) * random.uniform(0.2, 0.8))])
