"""Boards written out by hand."""

from hunch.engine.board import Board, Hint, Row
from hunch.engine.rules import Rules
from hunch.engine.twists import Liar

CLASSIC = Rules(1, 100, 7)
HIGHER, LOWER, CORRECT = Hint.HIGHER, Hint.LOWER, Hint.CORRECT
TIMEOUT = (None, None)


def lying(size, attempts, chance=0.1, max_lies=None):
    return Rules(1, size, attempts, (Liar(chance, max_lies),))


def board_of(rules, *answers):
    return Board(rules, tuple(Row(guess, hint, rules.span) for guess, hint in answers))
