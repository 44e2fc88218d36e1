"""The belief: each number's exact chance of being the secret, given only the board.

It starts uniform. Each row multiplies it by the chance of that row's hint (Bayes' rule), and the
twists' models then move it as the secret may have moved.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from hunch.engine.board import Board, Hint, Row
from hunch.engine.hints import Answer
from hunch.engine.rules import Rules
from hunch.engine.span import Span
from hunch.engine.twists.chaos import Change, Chaos
from hunch.solver.base import TIE, ImpossibleHistory
from hunch.solver.numbers.cloud import Cloud, Floats, Ints
from hunch.solver.numbers.models import models_of
from hunch.solver.numbers.models.base import Model
from hunch.solver.numbers.models.chaos import ChaosModel
from hunch.solver.numbers.models.liar import LiarModel

Pieces = tuple[tuple[Span, float], ...]

_MAX_DATED_CELLS = 400_000
_MAX_DATING_WORK = 3_000_000


@dataclass(frozen=True, slots=True)
class Suspect:
    """A change that chaos may have made. `NOTHING` includes a change that is still to come."""

    change: Change
    chance: float
    after_turn: int | None
    """The miss after which it most likely came; timeouts are not counted."""


@dataclass(frozen=True, eq=False)
class Belief:
    """The chances of where the secret is when the next guess is compared with it."""

    rules: Rules
    cloud: Cloud
    turn: int
    """The turn of the next guess, counting from 1 and skipping timeouts."""

    @cached_property
    def density(self) -> Floats:
        """The chance of each single number, by piece of the cloud."""
        density: Floats = self.cloud.density.sum(axis=(0, 1))
        return density

    @property
    def bits(self) -> float:
        return _bits(self.density, self.cloud.sizes)

    def pieces(self) -> Pieces:
        """List the runs of equally likely numbers in rising order, each with its total chance.

        Numbers that cannot be the secret are left out.
        """
        flat = Cloud(self.cloud.edges, self.density[None, None], self.cloud.hidden[:1]).merged()
        runs = zip(flat.starts.tolist(), flat.sizes.tolist(), flat.density.flat, strict=True)
        return tuple(
            (Span(start, start + size - 1), float(each * size))
            for start, size, each in runs
            if each
        )

    def chance(self, number: int) -> float:
        edges = self.cloud.edges
        if not int(edges[0]) <= number < int(edges[-1]):
            return 0.0
        return float(self.density[edges.searchsorted(number, side="right") - 1])

    def quantiles(self, shares: Floats) -> Ints:
        """Return for each share the lowest number with that much chance at or below it."""
        sizes = self.cloud.sizes
        masses = self.density * sizes
        upto = masses.cumsum()
        wanted = shares * upto[-1] * (1 - 1e-13)
        piece = upto.searchsorted(wanted)
        inside = np.ceil((wanted - upto[piece] + masses[piece]) / self.density[piece])
        numbers: Ints = self.cloud.starts[piece] + inside.clip(1, sizes[piece]).astype(np.int64) - 1
        return numbers

    @property
    def median(self) -> int:
        return int(self.quantiles(np.array([0.5]))[0])

    @property
    def mode(self) -> int:
        """The middle of the lowest run of likeliest numbers."""
        piece = int(np.argmax(self.density >= self.density.max() * (1 - TIE)))
        return int(self.cloud.edges[piece] + self.cloud.edges[piece + 1] - 1) // 2

    def answers(self, guess: int) -> dict[Answer, float]:
        """Return the chance of each answer to this guess."""
        chances: dict[Answer, float] = {Hint.CORRECT: self.chance(guess)}
        for hint in (Hint.HIGHER, Hint.LOWER):
            chances[hint] = float(
                _told(self.cloud, models_of(self.rules), guess, hint, self.turn).masses.sum()
            )
        return chances

    def bits_after(self, guess: int, hint: Answer) -> float:
        """Return the entropy that this answer would leave, before any twist moves the secret."""
        cloud = _told(self.cloud, models_of(self.rules), guess, hint, self.turn)
        total = cloud.masses.sum()
        return _bits(cloud.density.sum(axis=(0, 1)) / total, cloud.sizes) if total else 0.0


@lru_cache(maxsize=16)
def believe(board: Board) -> Belief:
    """Return the belief after the board's last row, or raise `ImpossibleHistory`."""
    models = models_of(board.rules)
    if not board.rows:
        return Belief(board.rules, _opening(board.rules, models), 1)
    before = Board(board.rules, board.rows[:-1])
    cloud = _after(believe(before).cloud, models, before, board.rows[-1])
    return Belief(board.rules, cloud, len(board.guesses) + 1)


def suspects(board: Board) -> tuple[Suspect, ...]:
    """List what Chaos may have changed so far, likeliest first. Without Chaos it is empty."""
    chaos = next((m for m in models_of(board.rules) if isinstance(m, ChaosModel)), None)
    if chaos is None:
        return ()
    cloud, turns = believe(board).cloud, _likeliest_turns(board, chaos.chaos)
    chances = zip(chaos.phases, cloud.masses.sum(axis=1).tolist(), strict=True)
    found = (Suspect(phase.change, p, turns[phase.change]) for phase, p in chances if p)
    return tuple(sorted(found, key=lambda suspect: -suspect.chance))


def _likeliest_turns(board: Board, chaos: Chaos) -> dict[Change, int | None]:
    rules, dated = board.rules, ChaosModel.of(chaos, board.rules, dated=True)
    models = tuple(dated if isinstance(model, ChaosModel) else model for model in models_of(rules))
    if believe(board).cloud.density[0].size * len(dated.phases) > _MAX_DATED_CELLS:
        # Counting lies in every dated phase would take seconds. Only the date is affected.
        models = tuple(m.uncounted() if isinstance(m, LiarModel) else m for m in models)
    cloud = _opening(rules, models)
    work, latest = 0, max(turn or 0 for _, turn in dated.phases)
    for count, row in enumerate(board.rows):
        before = Board(rules, board.rows[:count])
        # Hints long after the last turn on which a change can come say little about its date.
        if work > _MAX_DATING_WORK and len(before.guesses) > latest:
            break
        cloud = _after(cloud, models, before, row)
        work += cloud.density.size
    turns: dict[Change, int | None] = {}
    for index in np.argsort(-cloud.masses.sum(axis=1).round(12), kind="stable").tolist():
        turns.setdefault(*dated.phases[index])
    return turns


def announcements(board: Board, guess: int | None, hint: Answer | None) -> tuple[Span, ...]:
    """Return the ranges that the next row may show, if it has this guess and hint."""
    if guess is None or hint is Hint.CORRECT or board.attempts_left <= 1:
        return (board.span,)
    missed = board.after(Row(guess, hint, board.span))
    spans = [span for model in models_of(board.rules) for span in model.announcements(missed)]
    return tuple(spans) or (board.span,)


def _opening(rules: Rules, models: tuple[Model, ...]) -> Cloud:
    cloud = Cloud.uniform(rules.span)
    for model in models:
        cloud = model.open(cloud)
    return cloud


def _after(cloud: Cloud, models: tuple[Model, ...], board: Board, row: Row) -> Cloud:
    if board.over or row.span not in announcements(board, row.guess, row.hint):
        raise ImpossibleHistory(len(board.rows) + 1)
    if row.guess is None or row.hint is None:
        return cloud
    turn = len(board.guesses) + 1
    cloud = _told(cloud, models, row.guess, row.hint, turn)
    if row.hint is not Hint.CORRECT and board.attempts_left > 1:
        missed = board.after(Row(row.guess, row.hint, board.span))
        for model in models:
            cloud = model.after_miss(cloud, missed, turn, row.span)
    # No step subtracts, so what is impossible is exactly zero.
    total = cloud.masses.sum()
    if not total:
        raise ImpossibleHistory(len(board.rows) + 1)
    return cloud.holding(cloud.density / total)


def _told(cloud: Cloud, models: tuple[Model, ...], guess: int, hint: Answer, turn: int) -> Cloud:
    """Return the joint chance of each state and this answer."""
    cloud = cloud.split([guess, guess + 1])
    starts = cloud.starts
    if hint is Hint.CORRECT:
        return cloud.holding(cloud.density * (starts == guess))
    true, false = cloud.density * (starts != guess), np.zeros(cloud.density.shape)
    for model in models:
        true, false = model.reverse_hint(true, false, turn)
    pointed_to = starts > guess if hint is Hint.HIGHER else starts < guess
    return cloud.holding(np.where(pointed_to, true, false))


def _bits(density: Floats, sizes: Ints) -> float:
    possible = density > 0
    each = density[possible]
    return max(0.0, -float((each * sizes[possible] * np.log2(each)).sum()))
