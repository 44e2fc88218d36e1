"""Describe a guess at a code: which earlier answer it ignored, and how many codes it left."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hunch.engine.board import Board, Row
from hunch.engine.hints import Answer
from hunch.solver.codes.belief import Belief, believe


class Clash(NamedTuple):
    """An answer that rules a code out, unless it was a lie."""

    guess: int
    told: Answer
    would_be: Answer
    """The true answer to that guess, if the code were the secret."""


class Left(NamedTuple):
    """How many codes explain the answers with the fewest lies, and how many lies that takes."""

    codes: int
    lies: int


class Candidate(NamedTuple):
    guess: int
    hit: float
    most_left: int
    """The most codes that its answer can leave."""


@dataclass(frozen=True, slots=True)
class Step:
    """One guess of a game, beside the best one."""

    row: int
    played: Candidate
    better: Candidate
    ignored: Clash | None
    left: Left
    was_last_attempt: bool


def clashes(board: Board, code: int) -> Iterator[Clash]:
    """Yield each answer on the board that this code does not fit."""
    kind = board.rules.kind
    for row in board.rows:
        if row.guess is not None and row.hint is not None and not kind.fits(code, row):
            yield Clash(row.guess, row.hint, kind.answer(code, row.guess))


def left(board: Board) -> Left:
    belief = believe(board)
    lies = belief.lies[belief.possible]
    return Left(int(np.count_nonzero(lies == lies.min())), int(lies.min()))


def ignored(board: Board, guess: int) -> Clash | None:
    """Return the most trustworthy answer that the guess does not fit.

    Where the answers prove some lies, a guess that needs no more lies than that ignores nothing.
    """
    belief, found = believe(board), list(clashes(board, guess))
    if belief.chance(guess) and len(found) == left(board).lies:
        return None

    def chance_true(clash: Clash) -> float:
        fits = belief.space.fits(Row(clash.guess, clash.told, board.span))
        return round(float(belief.chances[fits].sum()), 9)

    # A code that was already tried cannot be the secret, whatever else was a lie.
    return max(found, key=lambda clash: (clash.guess == guess, chance_true(clash)), default=None)


def step(board: Board, row: int, best: int) -> Step | None:
    """Describe the guess in this row, or return None if its time ran out."""
    if (guess := board.rows[row].guess) is None:
        return None
    before, after = (Board(board.rules, board.rows[:end]) for end in (row, row + 1))
    belief = believe(before)
    return Step(
        row,
        played=_candidate(belief, guess),
        better=_candidate(belief, best),
        ignored=ignored(before, guess),
        left=left(after),
        was_last_attempt=before.attempts_left == 1,
    )


def _candidate(belief: Belief, guess: int) -> Candidate:
    most_left = max(belief.left_after(guess, pegs) for pegs in belief.space.kind.misses)
    return Candidate(guess, belief.chance(guess), most_left)
