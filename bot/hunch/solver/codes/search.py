"""The search for the fewest guesses, when every answer is true.

The cost of a position is the number of guesses that finding each of its codes takes, added up. A
guess splits the codes by their answers, and costs one for each code plus the cost of each part.
Guesses are ranked by an estimate that looks only at the parts' sizes. The first few are then
searched, and each is dropped as soon as a lower bound shows that it cannot be the best.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from hunch.solver.codes.space import Floats, Indexes, Space

LOSS = 1_000
"""The cost of a code that is not found in time. It puts winning before winning early."""

_GROWTH = 0.48
"""Good play finds one of n codes in about 1 + _GROWTH * ln(n) guesses."""


class Choice(NamedTuple):
    cost: float
    guess: int


class Search:
    """A search that follows `width` guesses from each position. It remembers what it has solved."""

    def __init__(self, space: Space, width: int) -> None:
        self.space, self.width = space, width
        self._known: dict[tuple[bytes, int], Choice] = {}

    def best(self, secrets: Indexes, used: int, attempts: int) -> Choice:
        """Return the cheapest guess that the search finds. `used` holds the digits tried."""
        size = len(secrets)
        if size <= 2 or attempts <= 1:
            return Choice(_bounds(self.space, attempts)[size], int(secrets[0]))
        key = secrets.tobytes(), min(attempts, size)
        if key not in self._known:
            self._known[key] = self._search(secrets, used, key[1])
        return self._known[key]

    def cost(
        self, secrets: Indexes, used: int, attempts: int, guess: int, limit: float = np.inf
    ) -> float:
        """Return the cost of this guess, or any bound of at least `limit` if it costs that much."""
        bounds, used = _bounds(self.space, attempts - 1), used | self.space.masks[guess]
        answers = self.space.answers_to(guess, secrets)
        sizes = np.bincount(answers, minlength=self.space.hit)[: self.space.hit].tolist()
        cost: float = len(secrets) + sum(bounds[size] for size in sizes)
        for size, answer in sorted(zip(sizes, range(len(sizes)), strict=True), reverse=True):
            if size <= 2 or cost >= limit:
                break
            cost += self.best(secrets[answers == answer], used, attempts - 1).cost - bounds[size]
        return cost

    def _search(self, secrets: Indexes, used: int, attempts: int) -> Choice:
        space, size = self.space, len(secrets)
        if size <= len(space.answers) + 1:
            # A code that tells all the others apart, or all but two, cannot be beaten.
            parts = np.count_nonzero(space.tally(secrets, secrets), axis=1)
            if parts.max() >= size - (attempts > 2):
                return Choice(3 * size - 1 - int(parts.max()), int(secrets[parts.argmax()]))
        best = Choice(np.inf, 0)
        for guess, bound in self.candidates(secrets, used, attempts):
            if bound < best.cost:
                cost = self.cost(secrets, used, attempts, guess, best.cost)
                best = Choice(cost, guess) if cost < best.cost else best
        return best

    def candidates(self, secrets: Indexes, used: int, attempts: int) -> Iterator[tuple[int, float]]:
        """Yield the most promising guesses that split differently, each with its lower bound."""
        guesses = self.space.distinct_guesses(used)
        sizes = _part_sizes(self.space, guesses, secrets)
        bounds = _bounds(self.space, attempts - 1)
        seen: set[tuple[int, ...]] = set()
        for index in (
            _estimates(self.space, attempts - 1).take(sizes).sum(axis=1).argsort(stable=True)
        ):
            parts = tuple(sizes[index].tolist())
            if len(seen) == self.width or max(parts) == len(secrets):
                return
            if parts not in seen:
                seen.add(parts)
                yield int(guesses[index]), len(secrets) + sum(bounds[size] for size in parts)


def estimate(space: Space, secrets: Indexes, attempts: int, guesses: Indexes) -> Floats:
    """Estimate each guess's cost from the sizes of its parts alone."""
    sizes = _part_sizes(space, guesses, secrets)
    costs: Floats = len(secrets) + _estimates(space, attempts - 1).take(sizes).sum(axis=1)
    return costs


def estimate_wasted(space: Space, secrets: Indexes, attempts: int) -> float:
    """Estimate the cost of an attempt that learns nothing."""
    return len(secrets) + float(_estimates(space, attempts - 1)[len(secrets)])


def _part_sizes(space: Space, guesses: Indexes, secrets: Indexes) -> Indexes:
    return space.tally(guesses, secrets)[:, : space.hit].astype(np.intp)


def _bounds(space: Space, attempts: int) -> list[int]:
    # No set of codes is large enough for more attempts than these to change its bound.
    return _bounds_within(len(space.codes), space.hit, min(attempts, 6))


@cache
def _bounds_within(codes: int, branches: int, attempts: int) -> list[int]:
    """List each size's least possible cost. At most `branches ** n` codes take n + 1 guesses."""
    each = [n + 1 for n in range(attempts) for _ in range(min(branches**n, codes))][:codes]
    each += [attempts + LOSS] * (codes - len(each))
    totals: list[int] = np.cumsum([0, *each]).tolist()
    return totals


def _estimates(space: Space, attempts: int) -> Floats:
    return _estimates_within(len(space.codes), space.hit, min(attempts, 6))


@cache
def _estimates_within(codes: int, branches: int, attempts: int) -> Floats:
    sizes = np.arange(codes + 1)
    usual = sizes * (1 + _GROWTH * np.log(sizes.clip(1)))
    # Rounding makes equal splits tie exactly, whatever the order in which their parts are added.
    estimates: Floats = np.maximum(
        _bounds_within(codes, branches, attempts), (usual * 64).round() / 64
    )
    return estimates
