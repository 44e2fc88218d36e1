"""Every code of one length as arrays, and the answers between them.

A code is known here by its index in `Code.codes`, and an answer by its index in `Code.misses`,
with one more index for a hit. No table of all answers is kept: it would take 25 MB, and any part
of it takes only a few additions.
"""

from functools import cache
from typing import cast

import numpy as np
from numpy.typing import NDArray

from hunch.engine.hints import Answer, Hint, Row
from hunch.engine.kinds import Code
from hunch.engine.rules import Rules

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

CELLS_AT_ONCE = 200_000
_IN_PLACE = 4
"""A sum counts this for each digit in place, and 1 for each digit shared, so sums differ."""


class Space:
    def __init__(self, kind: Code) -> None:
        self.kind = kind
        self.codes = kind.codes
        self.index = {code: index for index, code in enumerate(self.codes)}
        self.all = np.arange(len(self.codes))
        self.answers: tuple[Answer, ...] = (*kind.misses, Hint.CORRECT)
        self.hit = len(kind.misses)
        self.digits = np.array([[*map(int, kind.text(code))] for code in self.codes])
        """Each code's digit in each place."""
        self.masks: list[int] = (1 << self.digits).sum(axis=1).tolist()
        """Each code's digits as a set of bits."""

        # `_sums[place, digit, code]` is what that digit, in that place, adds to the code's sum.
        is_at = self.digits.T[:, None, :] == np.arange(10)[None, :, None]
        self._sums = (_IN_PLACE * is_at + is_at.any(axis=0)).astype(np.uint8)
        self._answer_of = np.full((_IN_PLACE + 1) * kind.digits + 1, self.hit, dtype=np.uint8)
        for index, pegs in enumerate(kind.misses):
            self._answer_of[(_IN_PLACE + 1) * pegs.in_place + pegs.elsewhere] = index
        self._distinct: dict[int, Indexes] = {}

    def answers_to(self, guess: int, secrets: Indexes) -> NDArray[np.uint8]:
        """Return the true answer to one guess for each of these secrets."""
        sums = self._sums[np.arange(self.kind.digits), self.digits[guess]].sum(0, np.uint8)
        answers: NDArray[np.uint8] = self._answer_of.take(sums.take(secrets))
        return answers

    def fits(self, row: Row) -> NDArray[np.bool_]:
        """Return, for each code, whether it would truly give this row's answer."""
        if row.guess is None or row.hint is None:
            return np.ones(len(self.codes), dtype=bool)
        true = self.answers_to(self.index[row.guess], self.all)
        fits: NDArray[np.bool_] = true == self.answers.index(row.hint)
        return fits

    def tally(self, guesses: Indexes, secrets: Indexes, weights: Floats | None = None) -> Floats:
        """Add up, for each guess and answer, the weights of the secrets that give that answer."""
        width, sums = len(self.answers), self._sums.take(guesses, axis=2)
        cells, total = np.arange(len(guesses)) * width, np.zeros(len(guesses) * width)
        step = max(1, CELLS_AT_ONCE // len(guesses))
        for first in range(0, len(secrets), step):
            digits = self.digits[secrets[first : first + step]].T
            table = sums[0, digits[0]]
            for place in range(1, len(digits)):
                table += sums[place, digits[place]]
            each = None if weights is None else weights[first : first + step].repeat(len(guesses))
            total += np.bincount((self._answer_of.take(table) + cells).ravel(), each, len(total))
        return total.reshape(-1, width)

    def distinct_guesses(self, used: int) -> Indexes:
        """List the guesses that differ by more than a swap of untried digits.

        `used` has a bit for each digit tried so far. The other digits are interchangeable, so only
        guesses that bring them in from the lowest up are listed.
        """
        if used not in self._distinct:
            is_new = (used >> np.arange(10)) & 1 == 0
            new, rank = is_new[self.digits], is_new.cumsum()[self.digits]
            in_order = (~new | (rank == new.cumsum(axis=1))).all(axis=1)
            self._distinct[used] = self.all[in_order]
        return self._distinct[used]


@cache
def space_of(kind: Code) -> Space:
    return Space(kind)


def space_for(rules: Rules) -> Space:
    return space_of(cast(Code, rules.kind))
