"""Positions in which only one code fits the answers, with near misses to tell it from."""

from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import NamedTuple

from hunch.engine.board import Board, Row
from hunch.engine.draws import Draws
from hunch.engine.kinds import Code
from hunch.engine.rules import Rules
from hunch.solver.codes.steps import Clash, clashes, left


class Level(NamedTuple):
    digits: int
    choices: int


LEVELS = (
    *(Level(3, choices) for choices in (3, 6, 9, 12)),
    *(Level(4, choices) for choices in (6, 9, 12, 15)),
)


@dataclass(frozen=True, slots=True)
class CodePuzzle:
    board: Board
    code: int
    wrong: dict[int, Clash]
    """Each other choice, with an answer that rules it out."""

    @property
    def right(self) -> frozenset[int]:
        return frozenset({self.code})


def code_puzzle(seed: bytes, level: int) -> CodePuzzle:
    """Make a puzzle with the solver, and check it against every code with the engine's rules."""
    draws, (digits, choices) = Draws(seed), LEVELS[level]
    kind = Code(digits)
    code = kind.codes[draws.below(len(kind.codes), "secret", 0)]
    board = _without_spare_rows(_narrowed_to(code, kind, draws))
    against = {each: list(clashes(board, each)) for each in kind.codes}
    if [each for each, found in against.items() if not found] != [code]:
        raise RuntimeError(f"the proof disagrees with {board}")
    others = sorted(set(kind.codes) - {code} - {row.guess for row in board.rows})
    Random(seed).shuffle(others)
    nearest = sorted(others, key=lambda each: len(against[each]))
    return CodePuzzle(board, code, {each: against[each][0] for each in nearest[: choices - 1]})


def _narrowed_to(code: int, kind: Code, draws: Draws) -> Board:
    """Make random guesses, and keep those that rule something out, until one code is left."""
    span = kind.fixed_span
    board, turns = Board(Rules.build(span.low, span.high, kind=kind)), count()
    while (codes := left(board).codes) > 1:
        guess = kind.codes[draws.below(len(kind.codes), "guess", next(turns))]
        longer = board.after(Row(guess, kind.answer(code, guess), span))
        if guess != code and left(longer).codes < codes:
            board = longer
    return board


def _without_spare_rows(board: Board) -> Board:
    for spare in board.rows:
        shorter = replace(board, rows=tuple(row for row in board.rows if row != spare))
        if left(shorter).codes == 1:
            board = shorter
    return board
