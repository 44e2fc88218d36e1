"""Opponents that try every run of answers."""

import numpy as np

from hunch.engine.board import Board, Row
from hunch.engine.twists import Liar
from hunch.solver.modes.reverse import lies, next_guess
from hunch.solver.numbers.strategies import best
from tests.support.solver.boards import HIGHER, LOWER

LARGEST = {
    1: {4: 5, 5: 9, 6: 15, 7: 25, 8: 43, 9: 75, 10: 133, 13: 767, 14: 1405},
    2: {4: 4, 5: 5, 6: 7, 7: 11, 8: 17, 9: 25},
}
"""By cap on lies and attempts, the largest range that can be won for certain."""


def beats_every_liar(rules):
    """Whether `best` wins for every secret and every placing of the capped lies."""
    cap = rules.twist(Liar).max_lies

    def wins(board, numbers, told):
        if not len(numbers) or not board.attempts_left:
            return not len(numbers)
        guess = best(board)
        for hint in (HIGHER, LOWER):
            after = told + ((numbers > guess) != (hint is HIGHER))
            fits = (after <= cap) & (numbers != guess)
            answered = Board(rules, (*board.rows, Row(guess, hint, rules.span)))
            if not wins(answered, numbers[fits], after[fits]):
                return False
        return True

    return wins(Board(rules), np.arange(rules.low, rules.high + 1), 0)


def worst_case(span, max_lies, prior=None, answers=()):
    """The most guesses that any run of answers draws out of the reverse game."""
    guess = next_guess(span, max_lies, answers, prior)
    if guess is None:
        return 0
    assert guess in span
    assert len(lies(answers, guess)) <= max_lies
    return 1 + max(
        worst_case(span, max_lies, prior, (*answers, (guess, hint))) for hint in (HIGHER, LOWER)
    )
