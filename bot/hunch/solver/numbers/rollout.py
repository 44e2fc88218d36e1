"""Rollouts, which value a guess by playing on with even splits through every run of answers.

All positions at one depth are handled as one array. The belief holds the secret's past moves, but
a rollout does not foresee those that drift, shift or chaos have yet to make.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

import numpy as np
from cachetools import LRUCache, cached

from hunch.engine.rules import Rules
from hunch.solver.numbers.belief import Belief
from hunch.solver.numbers.cloud import Floats, Ints
from hunch.solver.numbers.models import models_of

CELLS_AT_ONCE = 32_000
"""Above this size, the first guesses are followed separately, to keep the arrays small."""
KEPT_BYTES = 12 << 20
_MAX_STEPS_BYTES = 4 << 20

_TILTS = {2: 2.0, 3: 1.0, 4: 0.5}
"""Near the end only the likeliest few numbers can be reached, so a split favours them.

With this many attempts left, a number's weight is multiplied by its chance to this power.
"""


class Steps(NamedTuple):
    """`true[after, before]` is the chance of a true hint and that change of hidden state."""

    true: Floats
    false: Floats
    trust: Floats
    """For each state, how much likelier a true hint is than a false one."""


@dataclass(frozen=True, slots=True, eq=False)
class Position:
    """A belief without its impossible pieces, and with its hidden states on one axis."""

    starts: Ints
    sizes: Ints
    density: Floats
    """The chance of each single number, indexed by state and piece."""
    belief: Belief

    @classmethod
    def of(cls, belief: Belief) -> Self:
        cloud, possible = belief.cloud, belief.density > 0
        density = cloud.density.reshape(-1, len(cloud.sizes))[:, possible]
        return cls(cloud.starts[possible], cloud.sizes[possible], density, belief)

    def steps(self, ahead: int = 0) -> Steps:
        """Return how the hidden state changes on the hint that is `ahead` turns after the next."""
        phases, lies, _ = self.belief.cloud.density.shape
        return _steps(self.belief.rules, phases, lies, self.belief.turn + ahead)

    def cost(self, attempts: int) -> int:
        """Count the array cells that a rollout of one guess fills."""
        states, pieces = self.density.shape
        return int(states * (pieces + attempts)) << (attempts - 1)

    def around(self, guesses: Ints) -> tuple[Ints, Ints]:
        """Count the numbers of each piece that lie below and above each guess."""
        starts, sizes = self.starts[:, None], self.sizes[:, None]
        return (guesses - starts).clip(0, sizes), (starts + sizes - 1 - guesses).clip(0, sizes)


def roll_out(position: Position, guesses: Sequence[int | None], attempts: int) -> Floats:
    """Return each first guess's chance of a win on each attempt. `None` wastes the attempt."""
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
        position.steps(), sizes, density, piece, below[piece, roots], above[piece, roots]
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
    """Add to `wins` what these nodes win from attempt `first` on, keeping each root together."""
    guesses, attempts = wins.shape
    for attempt in range(first, attempts - 1):
        if density.size > CELLS_AT_ONCE and roots.min() < roots.max():
            early = roots <= (roots.min() + roots.max()) // 2
            for half in (early, ~early):
                part = sizes.compress(half, axis=1), density.compress(half, axis=2)
                _descend(position, wins, attempt, roots[half], *part)
            return
        steps = position.steps(attempt)
        weights = _weigh(steps.trust, density)
        if tilt := _TILTS.get(attempts - attempt):
            weights *= density.sum(axis=0) ** tilt
        piece, lower = _even_split(sizes, weights)
        nodes = np.arange(len(roots))
        wins[:, attempt] += np.bincount(roots, density[:, piece, nodes].sum(axis=0), guesses)
        upper = np.maximum(sizes[piece, nodes] - lower - 1, 0)
        sizes, density = _branch(steps, sizes, density, piece, lower, upper)
        roots = np.concatenate([roots, roots])
    wins[:, -1] += np.bincount(roots, density.sum(axis=0).max(axis=0), guesses)


@cache
def _keep_freed_memory() -> None:
    """Allocate and free one large block, so that glibc keeps freed memory for reuse.

    It keeps up to twice the largest block that it has seen freed. Without this, every depth of
    every rollout would get its arrays afresh from the kernel.
    """
    np.empty(KEPT_BYTES // 2, np.uint8)


def even_split(position: Position) -> int:
    """Return the guess that makes both hints equally likely. With one state it is the median."""
    weights = _weigh(position.steps().trust, position.density[..., None])
    piece, lower = _even_split(position.sizes[:, None].astype(float), weights)
    return int(position.starts[piece[0]] + lower[0])


def _even_split(sizes: Floats, weights: Floats) -> tuple[Ints, Floats]:
    """Find each node's piece that holds the split, and how many of its numbers lie below it."""
    upto = (weights * sizes).cumsum(axis=0)
    # Where hints are more likely inverted than not, the weights add up to less than zero.
    half = upto[-1] * (0.5 - 1e-13)
    piece = ((upto - half) * half > 0).argmax(axis=0)
    nodes = np.arange(len(piece))
    size, weight = sizes[piece, nodes], weights[piece, nodes]
    beyond = np.floor((upto[piece, nodes] - half) / np.where(weight == 0, 1, weight))
    return piece, np.maximum(size - 1 - np.maximum(beyond, 0), 0)


def _branch(
    steps: Steps,
    sizes: Floats,
    density: Floats,
    piece: Ints,
    lower: Floats | Ints,
    upper: Floats | Ints,
) -> tuple[Floats, Floats]:
    """Return every node after "lower", then after "higher". The guessed piece splits in two."""
    states, count, width = density.shape
    nodes = np.arange(width)
    left = np.arange(count + 1)[:, None] <= piece
    source = (np.arange(count + 1)[:, None] - ~left) * width + nodes
    sizes = sizes.take(source)
    sizes[piece, nodes], sizes[piece + 1, nodes] = lower, upper
    density = density.reshape(states, -1).take(source, axis=1)
    density[:, piece, nodes] *= lower > 0
    density[:, piece + 1, nodes] *= upper > 0
    true, false = _weigh(steps.true, density), _weigh(steps.false, density)
    answers = np.where(left, true, false), np.where(left, false, true)
    return np.concatenate([sizes, sizes], axis=1), np.concatenate(answers, axis=2)


def _weigh(weights: Floats, density: Floats) -> Floats:
    """Sum the states of `density` by the last axis of `weights`."""
    # einsum keeps to one thread and one order of addition, which BLAS does not promise.
    weighed: Floats = np.einsum("...s,spn->...pn", weights, density)
    return weighed


@cached(LRUCache(_MAX_STEPS_BYTES, getsizeof=lambda steps: 1_000 + 2 * steps.true.nbytes))
def _steps(rules: Rules, phases: int, lies: int, turn: int) -> Steps:
    """Express the models' effect on a hint as matrices, by applying it to each unit state."""
    states = phases * lies
    true = np.eye(states).reshape(phases, lies, states)
    false = np.zeros_like(true)
    for model in models_of(rules):
        true, false = model.reverse_hint(true, false, turn)
    if_true, if_false = true.reshape(states, states), false.reshape(states, states)
    return Steps(if_true, if_false, (if_true - if_false).sum(axis=0))
