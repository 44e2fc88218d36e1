"""A probability distribution over the secret and the twists' hidden state.

Numbers between two guesses are equally likely, so it is stored by pieces of the range, and a
billion numbers cost no more than a hundred.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hunch.engine.span import Span

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]


@dataclass(frozen=True, slots=True, eq=False)
class Cloud:
    """`density[phase, lies, piece]` is the chance of each single number of a piece.

    A phase is a state of chaos, and `lies` counts toward a cap; an axis that the rules do not
    need has length one. Piece `i` runs from `edges[i]` to just below `edges[i + 1]`.
    """

    edges: Ints
    density: Floats
    hidden: Ints
    """For each phase, how far the real range runs above the announced one."""

    @classmethod
    def uniform(cls, span: Span) -> Self:
        edges = np.array([span.low, span.high + 1], dtype=np.int64)
        return cls(edges, np.full((1, 1, 1), 1 / span.size), np.zeros(1, dtype=np.int64))

    @property
    def starts(self) -> Ints:
        return self.edges[:-1]

    @property
    def sizes(self) -> Ints:
        return self.edges[1:] - self.edges[:-1]

    @property
    def masses(self) -> Floats:
        """The chance of each (phase, lies)."""
        masses: Floats = (self.density * self.sizes).sum(axis=-1)
        return masses

    def at(self, numbers: Ints) -> Floats:
        """Return the density at these numbers, which is zero outside the edges."""
        padded = np.zeros((*self.density.shape[:2], len(self.edges) + 1))
        padded[..., 1:-1] = self.density
        return padded.take(self.edges.searchsorted(numbers, side="right"), axis=-1)

    def split(self, points: ArrayLike) -> Self:
        """Return the same cloud with an edge at each of these points."""
        edges = np.array(sorted({*self.edges.tolist(), *np.ravel(points).tolist()}))
        return type(self)(edges, self.at(edges[:-1]), self.hidden)

    def merged(self) -> Self:
        """Return the same cloud without the edges at which nothing changes."""
        keep = np.ones(len(self.edges), dtype=bool)
        keep[1:-1] = (self.density[..., 1:] != self.density[..., :-1]).any(axis=(0, 1))
        return type(self)(self.edges[keep], self.density[..., keep[:-1]], self.hidden)

    def holding(self, density: Floats) -> Self:
        return type(self)(self.edges, density, self.hidden)

    def where(self, chosen: NDArray[np.bool_], other: Self) -> Self:
        """Take this cloud in the chosen phases and `other`, which has fewer edges, in the rest."""
        density = np.where(chosen[:, None, None], self.density, other.at(self.starts))
        return replace(self, density=density)
