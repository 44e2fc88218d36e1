"""The course: each lesson's position, and which a member has finished."""

from dataclasses import replace
from enum import IntEnum, auto
from typing import cast

from hunch.database.base import Tx
from hunch.engine.board import Board, Hint, Row
from hunch.engine.kinds import Code
from hunch.engine.rules import Rules
from hunch.engine.twists import Drift, Liar
from hunch.services.core.backend import Caller
from hunch.services.games.modes.practice import PracticeTerms
from hunch.services.learn.practice import Deal, seed_for
from hunch.solver.pricing import Offer, price
from hunch.store import learn

PRETENDED_STAKE = 100


class Lesson(IntEnum):
    HALVING = auto()
    SEVEN = auto()
    ONE_LIE = auto()
    WEIGHING = auto()
    DOUBTING = auto()
    LAST_ATTEMPTS = auto()
    MOVING = auto()
    STAKES = auto()
    FITTING = auto()
    TESTING = auto()


def _position(rules: Rules, *hints: int) -> Board:
    """Build a board from a list of guesses. A negative one means that the hint was Lower."""
    rows = (Row(abs(n), Hint.HIGHER if n > 0 else Hint.LOWER, rules.span) for n in hints)
    return Board(rules, tuple(rows))


def _code_position(attempts: int, secret: int, *guesses: int) -> Board:
    """Build a board of three digits, with the answers that this secret would give."""
    kind = Code(3)
    span = kind.fixed_span
    rows = (Row(guess, kind.answer(secret, guess), span) for guess in guesses)
    return Board(Rules(span.low, span.high, attempts, kind=kind), tuple(rows))


POSITIONS = {
    Lesson.HALVING: _position(Rules(1, 15, 4)),
    Lesson.SEVEN: _position(Rules(1, 100, 7)),
    Lesson.ONE_LIE: _position(Rules(1, 15, 7, (Liar(0.2, 1),)), 8, -12, -10, -9),
    Lesson.WEIGHING: _position(Rules(1, 15, 8, (Liar(0.2),)), 8),
    Lesson.DOUBTING: _position(Rules(1, 60, 12, (Liar(),)), 30, -45, -37, -33, -31),
    Lesson.LAST_ATTEMPTS: _position(Rules(1, 20, 5, (Liar(),)), 10, -15, 12),
    Lesson.MOVING: _position(Rules(1, 30, 8, (Drift(2, 2),)), 15, -23),
    Lesson.STAKES: _position(Rules(1, 100, 7)),
    Lesson.FITTING: _code_position(7, 790, 123, 456, 789),
    Lesson.TESTING: _code_position(5, 120, 345, 126, 127),
}


def deal(lesson: Lesson) -> Deal:
    """Deal a lesson's position. This is slow, so run it in a worker."""
    board = POSITIONS[lesson]
    terms = PracticeTerms(lesson=lesson.value, given=len(board.rows))
    if lesson is Lesson.STAKES:
        offer = cast(Offer, price(board.rules, PRETENDED_STAKE))
        board = Board(replace(board.rules, attempts=offer.attempts))
        terms = replace(terms, payouts=offer.payouts, returned=offer.best_return * PRETENDED_STAKE)
    return Deal(board, cast(bytes, seed_for(board)), terms)


async def finished(tx: Tx, caller: Caller) -> set[Lesson]:
    bits = (await learn.get(tx, caller.player)).lessons
    return {lesson for lesson in Lesson if bits >> lesson - 1 & 1}


def next_after(done: set[Lesson]) -> Lesson | None:
    return next((lesson for lesson in Lesson if lesson not in done), None)
