"""Grades for a played game. Each guess is judged on what could be known at the time."""

from hunch.engine.board import Board, Row
from hunch.solver.base import AnyBelief
from hunch.solver.grades import Grade, Graded, Review
from hunch.solver.kinds import solver_for

ACCURACY_VERSION = 1
"""Raise this with any change to `best`, its default budget or the score: scores are stored."""


_MIN_SCORES = {
    Grade.BEST: 100,
    Grade.GOOD: 85,
    Grade.INACCURACY: 60,
    Grade.MISTAKE: 30,
    Grade.BLUNDER: 0,
}


def accuracy(board: Board, forfeited: bool) -> float:
    """Return the mean score of the attempts. Those that timed out or were forfeited score zero."""
    return _mean([_score(before, row.guess) for before, row in _turns(board)], board, forfeited)


def review(board: Board, forfeited: bool) -> Review:
    solver, grades, bits = solver_for(board.rules), [], []
    for before, row in _turns(board):
        belief, score = solver.believe(before), _score(before, row.guess)
        grade = next(grade for grade, least in _MIN_SCORES.items() if score >= least)
        if row.guess is None:
            grade = Grade.TIMED_OUT
        luck = _luck(belief, row) / solver.bits_per_guess
        grades.append(Graded(row.guess, solver.best(before), score, grade, luck))
        bits.append(belief.bits)
    return Review(
        accuracy=_mean([graded.score for graded in grades], board, forfeited),
        luck=sum(graded.luck for graded in grades),
        grades=tuple(grades),
        left=tuple(round(2**each) for each in (*bits, solver.believe(board).bits)),
    )


def _turns(board: Board) -> list[tuple[Board, Row]]:
    return [(Board(board.rules, board.rows[:count]), row) for count, row in enumerate(board.rows)]


def _mean(scores: list[float], board: Board, forfeited: bool) -> float:
    attempts = board.rules.attempts if forfeited and not board.won else len(scores)
    return sum(scores) / attempts if attempts else 0.0


def _score(board: Board, guess: int | None) -> float:
    return 0.0 if guess is None else solver_for(board.rules).score(board, guess)


def _luck(belief: AnyBelief, row: Row) -> float:
    if row.guess is None or row.hint is None:
        return 0.0
    answers = belief.answers(row.guess)
    left = {hint: belief.bits_after(row.guess, hint) for hint in answers}
    return sum(chance * left[hint] for hint, chance in answers.items()) - left[row.hint]
