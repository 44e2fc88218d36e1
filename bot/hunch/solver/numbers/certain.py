"""Guesses that win whatever a liar with a cap does: the Rényi–Ulam game with a final hit.

A state lists the numbers that are still possible, in order, as runs of (spare lies, count): how
many more lies could be told if the secret were in that run. Which numbers they are is irrelevant.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from math import comb

import numpy as np
from numpy.typing import NDArray

from hunch.engine.board import Hint
from hunch.engine.span import Span

Answer = tuple[int, Hint]
State = tuple[tuple[int, int], ...]

TABLE_ATTEMPTS = 14
"""A win is proved up to this many attempts ahead. One more would quadruple the tables."""
_TABLE_WIDTH = 1_406
"""This is one more than the largest range that 14 attempts can win against one lie."""


def lies_needed(span: Span, answers: Sequence[Answer]) -> list[tuple[Span, int]]:
    """Count, for each run of untried numbers, the answers that are false if it has the secret."""
    guessed = {guess for guess, _ in answers if guess in span}
    edges = sorted({span.low, span.high + 1, *guessed, *(guess + 1 for guess in guessed)})
    return [
        (Span(low, end - 1), sum((low > guess) != (hint is Hint.HIGHER) for guess, hint in answers))
        for low, end in pairwise(edges)
        if low not in guessed
    ]


@cache
def volume(spare: int, hints: int) -> int:
    """Count the ways to place at most `spare` lies among this many hints."""
    return sum(comb(hints, lies) for lies in range(spare + 1))


def state_of(runs: Iterable[tuple[int, int]]) -> State:
    state: list[tuple[int, int]] = []
    for spare, count in runs:
        if spare >= 0 and count > 0:
            joins = state and state[-1][0] == spare
            state.append((spare, count + (state.pop()[1] if joins else 0)))
    return tuple(state)


class Search:
    """A search for a certain win, which gives up after `limit` states. Guesses are indexes."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.visited = 0
        self._known: dict[tuple[State, int], bool] = {}

    def is_sure(self, state: State, attempts: int, guess: int) -> bool:
        wins = all(self._wins(side, attempts - 1) for side in _sides(state, guess))
        return wins and self.visited < self.limit

    def sure_guess(self, state: State, attempts: int) -> int | None:
        """Return a guess that is sure to win, if one is found within the limit.

        The next move's search is a part of this one, so it too will finish within the limit.
        """
        mirrored = state[::-1] < state
        guess = self._search(state[::-1] if mirrored else state, attempts)
        if guess is None or self.visited >= self.limit:
            return None
        return sum(count for _, count in state) - 1 - guess if mirrored else guess

    def _search(self, state: State, attempts: int) -> int | None:
        # A higher guess leaves more to do after "lower" and less after "higher", so the side
        # that fails says which way to move.
        low, high = 0, sum(count for _, count in state) - 1
        guess, stride = _balance(state, attempts), 1
        while low <= high:
            lower, higher = (self._wins(side, attempts - 1) for side in _sides(state, guess))
            if lower == higher:
                return guess if lower else None
            if lower:
                low = guess + 1
                guess = min(guess + stride, (low + high) // 2)
            else:
                high = guess - 1
                guess = max(guess - stride, (low + high + 1) // 2)
            stride *= 2
        return None

    def _wins(self, state: State, attempts: int) -> bool:
        size = sum(count for _, count in state)
        if size <= attempts:
            return True
        if size >= 1 << attempts:
            return False
        if (settled := _by_table(state, attempts)) is not None:
            return settled
        key = min(state, state[::-1]), attempts
        if key not in self._known:
            if self.visited >= self.limit:
                return False
            self.visited += 1
            self._known[key] = self._search(*key) is not None
        return self._known[key]


def _sides(state: State, guess: int) -> tuple[State, State]:
    """Return the states after "lower" and after "higher"."""
    below, above = [], []
    for spare, count in state:
        if guess > 0:
            below.append((spare, min(count, guess)))
        if guess < count - 1:
            above.append((spare, min(count, count - 1 - guess)))
        guess -= count
    return (
        state_of(below + [(spare - 1, count) for spare, count in above]),
        state_of([(spare - 1, count) for spare, count in below] + above),
    )


def _balance(state: State, attempts: int) -> int:
    """Return the first guess to try, where both answers leave about equal volumes (Berlekamp)."""
    hints = max(attempts - 3, 0)
    weights = [comb(hints, min(spare, hints // 2)) for spare, _ in state]
    half = sum(weight * count for weight, (_, count) in zip(weights, state, strict=True)) // 2
    passed = 0
    for weight, (_, count) in zip(weights, state, strict=True):
        if half < weight * count:
            break
        half -= weight * count
        passed += count
    return passed + half // weight


def _by_table(state: State, attempts: int) -> bool | None:
    """Look up whether a state with at most one spare lie is won, or None if no table has it."""
    match state:
        case ((0, _),):
            return True
        case ((1, middle),):
            near = far = 0
        case ((0, far), (1, middle)) | ((1, middle), (0, far)):
            near = 0
        case ((0, left), (1, middle), (0, right)):
            near, far = sorted((left, right))
        case _:
            return None
    if near >= _TABLE_WIDTH:
        return None
    table = _one_lie(attempts)
    return middle < len(table) and far <= int(table[middle, near])


@cache
def _one_lie(attempts: int) -> NDArray[np.int16]:
    """Tabulate the states that can be won against one lie.

    Such a state has runs of a, b and c numbers with 0, 1 and 0 spare lies. `table[b, c]` is the
    largest `a` that can be won, or -1 if none can. Rows that are all -1 are left off.
    """
    flank = np.arange(_TABLE_WIDTH)
    rows = [np.maximum(2**attempts - 1 - flank, -1)]
    if attempts == 0:
        return np.array(rows, dtype=np.int16)
    before = _one_lie(attempts - 1)
    for middle in range(1, min(2 * len(before), _TABLE_WIDTH)):
        # A guess with i of the middle below it and j above leaves (a, i, j) or (i, j, c).
        i = np.arange(max(0, middle - len(before)), min(middle, len(before)))
        most_a, most_c = before[i, middle - 1 - i], before[middle - 1 - i, i]
        row = np.full(_TABLE_WIDTH, -1, dtype=np.int16)
        np.maximum.at(row, most_c[most_c >= 0].clip(max=_TABLE_WIDTH - 1), most_a[most_c >= 0])
        row = np.maximum.accumulate(row[::-1])[::-1]
        # A guess in a flank clears as much of it as halving can search along with the middle.
        cleared = 2 ** (attempts - 1) - middle
        if middle < len(before) and cleared > 0:
            same = before[middle]
            row = np.maximum(row, np.where(same >= 0, same + cleared, -1))
            row = np.maximum(row, same[np.maximum(flank - cleared, 0)])
        if row[0] < 0:
            break
        rows.append(row)
    return np.array(rows, dtype=np.int16)
