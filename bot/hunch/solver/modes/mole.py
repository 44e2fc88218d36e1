"""The exact belief over the number and the mole.

It takes every possible number and seat as equally likely at first, a mole that lies half the time,
and guesses that say nothing about who made them.
"""

from dataclasses import dataclass, replace

import numpy as np

from hunch.engine.board import Board, Hint
from hunch.engine.mole_table import MoleTable
from hunch.engine.twists.mole import ROUND_NUMBER
from hunch.solver.numbers.cloud import Floats

LIE_CHANCE = 0.5


@dataclass(frozen=True, slots=True)
class MoleBelief:
    low: int
    joint: Floats
    """The chances, with a row for each seat and a column for each number."""

    @property
    def suspicion(self) -> list[float]:
        return [float(chance) for chance in self.joint.sum(axis=1)]

    @property
    def mode(self) -> int:
        return self.low + int(self.joint.sum(axis=0).argmax())

    def quantile(self, share: float) -> int:
        return self.low + int(np.searchsorted(self.joint.sum(axis=0).cumsum(), share - 1e-9))

    def sides(self, guess: int) -> tuple[float, float, float]:
        """Return the chances that the number is lower than, equal to and higher than the guess."""
        numbers, at = self.joint.sum(axis=0), guess - self.low
        return float(numbers[:at].sum()), float(numbers[at]), float(numbers[at + 1 :].sum())


def believe(table: MoleTable, innocent: int | None = None) -> MoleBelief:
    """Return the table's belief, or that of a player who knows that one seat is `innocent`."""
    span, mole = table.board.span, table.mole
    numbers, joint = np.arange(span.low, span.high + 1), np.ones((mole.seats, span.size))
    if mole.opening:
        joint *= numbers % ROUND_NUMBER != 0
    if innocent is not None:
        joint[innocent] = 0
    if table.unmasked is not None:
        joint[np.arange(mole.seats) != table.unmasked] = 0
    for index, row in enumerate(table.board.rows):
        guess = row.guess or 0
        joint *= (numbers == guess) if row.hint is Hint.CORRECT else (numbers != guess)
        if row.hint in (Hint.HIGHER, Hint.LOWER):
            true = (numbers > guess) == (row.hint is Hint.HIGHER)
            told = np.tile(true.astype(float), (mole.seats, 1))
            for witness in table.witnesses(index):
                told[witness] = np.where(true, 1 - LIE_CHANCE, LIE_CHANCE)
            joint *= told
    return MoleBelief(span.low, joint / joint.sum())


def before(table: MoleTable, row: int) -> MoleTable:
    board = Board(table.board.rules, table.board.rows[:row])
    return replace(table, board=board, unmasked=table.unmasked if row > table.vote_after else None)


def suspicion_by_row(table: MoleTable) -> list[list[float]]:
    """Return each seat's chance of being the mole, after each row."""
    return [believe(before(table, row + 1)).suspicion for row in range(len(table.board.rows))]


def suspicion_in_play(table: MoleTable) -> list[list[float]]:
    """Return `suspicion_by_row` for the hints that came before the vote."""
    hinted = sum(row.hint in (Hint.HIGHER, Hint.LOWER) for row in table.board.rows)
    return suspicion_by_row(table)[: min(hinted, table.vote_after)]


def known_after(suspicion: list[list[float]], mole: int) -> int | None:
    """Return the hint, counting from 1, after which the mole's chance stayed above a half."""
    rows = range(len(suspicion))
    known = (row for row in rows if all(later[mole] > 0.5 + 1e-9 for later in suspicion[row:]))
    return next((row + 1 for row in known), None)
