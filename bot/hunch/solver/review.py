"""Grades for a played game. Each guess is judged on what could be known at the time."""

from dataclasses import dataclass
from enum import StrEnum
from math import isclose

from hunch.engine.board import Board, Hint, Row
from hunch.solver.belief import TIE, Belief, Pieces, believe
from hunch.solver.lookahead import BUDGET, Method, gains, plan

ACCURACY_VERSION = 1
"""Raise this with any change to `best`, its default budget or the score: scores are stored."""


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    TIMED_OUT = "timed_out"


_MIN_SCORES = {
    Grade.BEST: 100,
    Grade.GOOD: 85,
    Grade.INACCURACY: 60,
    Grade.MISTAKE: 30,
    Grade.BLUNDER: 0,
}


@dataclass(frozen=True, slots=True)
class Graded:
    guess: int | None
    best: int
    score: float
    """This guess's gain over a wasted attempt, as a percentage of the best guess's gain."""
    grade: Grade
    luck: float
    """Bits of doubt that the answer removed, beyond what this guess removes on average."""


@dataclass(frozen=True, slots=True)
class Review:
    accuracy: float
    luck: float
    """The rows' luck added up. It averages zero for good and bad players alike."""
    grades: tuple[Graded, ...]
    beliefs: tuple[Pieces, ...]
    """The belief before each row, and after the last."""


def accuracy(board: Board, forfeited: bool) -> float:
    """Return the mean score of the attempts. Those that timed out or were forfeited score zero."""
    return _mean([_score(before, row.guess) for before, row in _turns(board)], board, forfeited)


def review(board: Board, forfeited: bool) -> Review:
    grades, beliefs = [], []
    for before, row in _turns(board):
        belief, score = believe(before), _score(before, row.guess)
        grade = next(grade for grade, least in _MIN_SCORES.items() if score >= least)
        if row.guess is None:
            grade = Grade.TIMED_OUT
        best = plan(before, BUDGET).guess
        grades.append(Graded(row.guess, best, score, grade, _luck(belief, row)))
        beliefs.append(belief.pieces())
    return Review(
        accuracy=_mean([graded.score for graded in grades], board, forfeited),
        luck=sum(graded.luck for graded in grades),
        grades=tuple(grades),
        beliefs=(*beliefs, believe(board).pieces()),
    )


def _turns(board: Board) -> list[tuple[Board, Row]]:
    return [(Board(board.rules, board.rows[:count]), row) for count, row in enumerate(board.rows)]


def _mean(scores: list[float], board: Board, forfeited: bool) -> float:
    attempts = board.rules.attempts if forfeited and not board.won else len(scores)
    return sum(scores) / attempts if attempts else 0.0


def _score(board: Board, guess: int | None) -> float:
    if guess is None:
        return 0.0
    best = plan(board, BUDGET)
    if guess == best.guess:
        return 100.0
    # Rollouts break ties downward, which must not set a guess apart from its mirror image.
    twins = _twins(believe(board), guess) if best.method is Method.ROLLOUT else [guess]
    most, *made = gains(board, [best.guess, *twins], best.method)
    if max(made) >= most - abs(most) * TIE:
        return 100.0
    return 100 * max(made) / most if max(made) > 0 else 0.0


def _twins(belief: Belief, guess: int) -> list[int]:
    """Return the guess, and its mirror image too if the belief is symmetric."""
    pieces = belief.pieces()
    ends = pieces[0][0].low + pieces[-1][0].high
    mirrored = all(
        span.low + other.high == ends and isclose(mass, other_mass, rel_tol=TIE)
        for (span, mass), (other, other_mass) in zip(pieces, reversed(pieces), strict=True)
    )
    return [guess, ends - guess] if mirrored else [guess]


def _luck(belief: Belief, row: Row) -> float:
    if row.guess is None or row.hint is None:
        return 0.0
    left = {hint: belief.bits_after(row.guess, hint) for hint in Hint}
    expected = sum(chance * left[hint] for hint, chance in belief.answers(row.guess).items())
    return expected - left[row.hint]
