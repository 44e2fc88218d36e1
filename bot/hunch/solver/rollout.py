"""The worth of a guess if even splits follow it, summed over every run of answers.

Positions at one depth are handled as one array. The secret is held still: moves that drift,
shift or chaos have yet to make are not foreseen, though all their past moves are in the belief.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Self

import numpy as np

from hunch.engine.rules import Rules
from hunch.solver.belief import Belief
from hunch.solver.cloud import Floats, Ints
from hunch.solver.models import models_of

CELLS_AT_ONCE = 32_000
"""Past this, first guesses are followed up apart, which keeps the arrays small."""
KEPT_BYTES = 12 << 20

_TILTS = {2: 2.0, 3: 1.0, 4: 0.5}
"""By attempts left, the power of its own chance by which a number's weight is raised.

Near the end only the likeliest few numbers can still be reached, so it is they that must be split.
"""


@dataclass(frozen=True, slots=True, eq=False)
class Position:
    """A belief without its impossible pieces, and with its hidden states on one axis."""

    starts: Ints
    sizes: Ints
    density: Floats
    """By state and piece."""
    true: Floats
    """`true[after, before]`: the chance of that step between states, with a true hint."""
    false: Floats

    @classmethod
    def of(cls, belief: Belief) -> Self:
        cloud, possible = belief.cloud, belief.density > 0
        phases, lies, pieces = cloud.density.shape
        density = cloud.density.reshape(-1, pieces)[:, possible]
        steps = _steps(belief.rules, phases, lies)
        return cls(cloud.starts[possible], cloud.sizes[possible], density, *steps)

    def cost(self, attempts: int) -> int:
        """The array cells that a rollout of one guess fills."""
        states, pieces = self.density.shape
        return int(states * (pieces + attempts)) << (attempts - 1)

    def around(self, guesses: Ints) -> tuple[Ints, Ints]:
        """How many numbers of each piece lie below and above each guess."""
        starts, sizes = self.starts[:, None], self.sizes[:, None]
        return (guesses - starts).clip(0, sizes), (starts + sizes - 1 - guesses).clip(0, sizes)


def roll_out(position: Position, guesses: Sequence[int | None], attempts: int) -> Floats:
    """The chance of a win on each attempt, for each first guess. `None` wastes the attempt."""
    numbers = np.array([-1 if guess is None else guess for guess in guesses])
    below, above = position.around(numbers)
    each = position.density.sum(axis=0)
    wins = np.zeros((len(guesses), attempts))
    wins[:, 0] = each @ (position.sizes[:, None] - below - above)
    if attempts == 1:
        return wins

    # Arrays run by state, piece and node; `roots` says which first guess a node descends from.
    count = len(position.sizes)
    piece = (position.starts.searchsorted(numbers, side="right") - 1).clip(0, count - 1)
    roots = np.arange(len(guesses))
    sizes = np.repeat(position.sizes[:, None].astype(float), len(guesses), axis=1)
    density = np.repeat(position.density[..., None], len(guesses), axis=2)
    sizes, density = _branch(
        position, sizes, density, piece, below[piece, roots], above[piece, roots]
    )
    for index, guess in enumerate(guesses):
        if guess is None:
            density[..., index], density[..., index + len(guesses)] = 0, 0
            density[:, 1:, index] = position.density
    _keep_freed_memory()
    _descend(position, wins, 1, np.tile(roots, 2), sizes, density)
    return wins


def _descend(
    position: Position, wins: Floats, first: int, roots: Ints, sizes: Floats, density: Floats
) -> None:
    """Add what these nodes win from the `first` attempt on. A root's nodes all stay together."""
    guesses, attempts = wins.shape
    trust = (position.true - position.false).sum(axis=0)
    for attempt in range(first, attempts - 1):
        if density.size > CELLS_AT_ONCE and roots.min() < roots.max():
            early = roots <= (roots.min() + roots.max()) // 2
            for half in (early, ~early):
                part = sizes.compress(half, axis=1), density.compress(half, axis=2)
                _descend(position, wins, attempt, roots[half], *part)
            return
        weights = _weigh(trust, density)
        if tilt := _TILTS.get(attempts - attempt):
            weights *= density.sum(axis=0) ** tilt
        piece, lower = _even_split(sizes, weights)
        nodes = np.arange(len(roots))
        wins[:, attempt] += np.bincount(roots, density[:, piece, nodes].sum(axis=0), guesses)
        upper = np.maximum(sizes[piece, nodes] - lower - 1, 0)
        sizes, density = _branch(position, sizes, density, piece, lower, upper)
        roots = np.concatenate([roots, roots])
    wins[:, -1] += np.bincount(roots, density.sum(axis=0).max(axis=0), guesses)


@cache
def _keep_freed_memory() -> None:
    """glibc hands back all free memory beyond twice the largest block that it has seen freed.

    Without a large one, every depth of every rollout would get its arrays afresh from the kernel.
    """
    np.empty(KEPT_BYTES // 2, np.uint8)


def even_split(position: Position) -> int:
    """The guess that makes the two hints equally likely; with one state, the posterior median."""
    trust = (position.true - position.false).sum(axis=0)
    weights = _weigh(trust, position.density[..., None])
    piece, lower = _even_split(position.sizes[:, None].astype(float), weights)
    return int(position.starts[piece[0]] + lower[0])


def _even_split(sizes: Floats, weights: Floats) -> tuple[Ints, Floats]:
    """For each node, the piece that holds the split and how many of its numbers lie below it."""
    upto = (weights * sizes).cumsum(axis=0)
    # Where hints are more likely inverted than not, the weights add up to less than zero.
    half = upto[-1] * (0.5 - 1e-13)
    piece = ((upto - half) * half > 0).argmax(axis=0)
    nodes = np.arange(len(piece))
    size, weight = sizes[piece, nodes], weights[piece, nodes]
    beyond = np.floor((upto[piece, nodes] - half) / np.where(weight == 0, 1, weight))
    return piece, np.maximum(size - 1 - np.maximum(beyond, 0), 0)


def _branch(
    position: Position,
    sizes: Floats,
    density: Floats,
    piece: Ints,
    lower: Floats | Ints,
    upper: Floats | Ints,
) -> tuple[Floats, Floats]:
    """Each node after "lower", then each after "higher". The guessed piece becomes two."""
    states, count, width = density.shape
    nodes = np.arange(width)
    left = np.arange(count + 1)[:, None] <= piece
    source = (np.arange(count + 1)[:, None] - ~left) * width + nodes
    sizes = sizes.take(source)
    sizes[piece, nodes], sizes[piece + 1, nodes] = lower, upper
    density = density.reshape(states, -1).take(source, axis=1)
    density[:, piece, nodes] *= lower > 0
    density[:, piece + 1, nodes] *= upper > 0
    true, false = _weigh(position.true, density), _weigh(position.false, density)
    answers = np.where(left, true, false), np.where(left, false, true)
    return np.concatenate([sizes, sizes], axis=1), np.concatenate(answers, axis=2)


def _weigh(weights: Floats, density: Floats) -> Floats:
    """Sum the states of `density` by the last axis of `weights`."""
    # einsum keeps to one thread and one order of addition, which BLAS does not promise.
    weighed: Floats = np.einsum("...s,spn->...pn", weights, density)
    return weighed


@lru_cache(maxsize=64)
def _steps(rules: Rules, phases: int, lies: int) -> tuple[Floats, Floats]:
    """The models' effect on a hint, as matrices: being linear, it is fixed by the unit states."""
    states = phases * lies
    true = np.eye(states).reshape(phases, lies, states)
    false = np.zeros_like(true)
    for model in models_of(rules):
        true, false = model.reverse_hint(true, false)
    return true.reshape(states, states), false.reshape(states, states)
