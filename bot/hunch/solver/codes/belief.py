"""The belief: each code's exact chance of being the secret, given only the board.

If a given code is the secret, the board shows just which answers were lies. So one count of lies
for each code is all the hidden state there is, and Bayes' rule is a product over the rows.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from hunch.engine.board import Board, Hint, Row
from hunch.engine.hints import Answer
from hunch.engine.limits import MAX_ATTEMPTS
from hunch.engine.rules import Rules
from hunch.engine.twists import Liar
from hunch.solver.base import TIE, ImpossibleHistory, NoModel
from hunch.solver.codes.space import Floats, Indexes, Space, space_for

_HONEST = Liar(chance=0)


def has_models(rules: Rules) -> bool:
    return all(type(twist) is Liar or not twist.touches_secret_or_hints() for twist in rules.twists)


def is_honest(rules: Rules) -> bool:
    return not (rules.twist(Liar) or _HONEST).can_lie


@dataclass(frozen=True, eq=False)
class Belief:
    space: Space
    liar: Liar
    chances: Floats
    lies: Indexes
    """For each code, how many answers so far are false if it is the secret."""
    turn: int = 1
    """The turn of the next guess, counting from 1 and skipping timeouts."""
    used: int = 0
    """The digits tried so far, as a set of bits."""

    @cached_property
    def possible(self) -> Indexes:
        return np.flatnonzero(self.chances)

    @cached_property
    def likeliest(self) -> Indexes:
        return np.flatnonzero(self.chances >= self.chances.max() * (1 - TIE))

    @property
    def fitting(self) -> int:
        """How many codes could be the secret if every answer so far were true."""
        return int(np.count_nonzero(self.lies[self.possible] == 0))

    @cached_property
    def lie_chances(self) -> Floats:
        """For each code, the chance that the next answer is false if it is the secret."""
        by_count = [self.liar.chance_on(self.turn, told) for told in range(self.lies.max() + 1)]
        return np.array(by_count).take(self.lies)

    @property
    def bits(self) -> float:
        return float(entropy(self.chances[self.possible]))

    def chance(self, code: int) -> float:
        index = self.space.index.get(code)
        return 0.0 if index is None else float(self.chances[index])

    def digit_chances(self) -> tuple[tuple[float, ...], ...]:
        """Return, for each place, each digit's chance of being there."""
        places = self.space.digits.T
        return tuple(tuple(np.bincount(place, self.chances, 10).tolist()) for place in places)

    def answers(self, guess: int) -> dict[Answer, float]:
        """Return the chance of each answer to this guess."""
        return {hint: float(self._told(guess, hint)[0].sum()) for hint in self.space.answers}

    def bits_after(self, guess: int, hint: Answer) -> float:
        """Return the entropy that this answer would leave."""
        joint, _ = self._told(guess, hint)
        return float(entropy(joint / joint.sum())) if joint.any() else 0.0

    def left_after(self, guess: int, hint: Answer) -> int:
        """Count the codes that this answer would leave possible."""
        return int(np.count_nonzero(self._told(guess, hint)[0]))

    def last_chance(self, guess: int) -> float:
        """Return the chance that this guess misses, and that the likeliest code then hits."""
        return sum(float(self._told(guess, pegs)[0].max()) for pegs in self.space.kind.misses)

    def after(self, row: Row) -> "Belief | None":
        """Return the belief after one more row, or None if no code could have given it."""
        if row.guess is None or row.hint is None:
            return self
        if row.guess not in self.space.index or row.hint not in self.space.answers:
            return None
        joint, lies = self._told(row.guess, row.hint)
        if not joint.any():
            return None
        used = self.used | self.space.masks[self.space.index[row.guess]]
        return Belief(self.space, self.liar, joint / joint.sum(), lies, self.turn + 1, used)

    def _told(self, guess: int, hint: Answer) -> tuple[Floats, Indexes]:
        """Return the joint chance of each code and this answer, and the new counts of lies."""
        space = self.space
        true = space.answers_to(space.index[guess], space.all)
        agrees = true == space.answers.index(hint)
        if hint is Hint.CORRECT:
            return self.chances * agrees, self.lies
        likelihood = np.where(agrees, 1 - self.lie_chances, self.lie_chances / (space.hit - 1))
        return self.chances * likelihood * (true != space.hit), self.lies + ~agrees


@lru_cache(maxsize=32)
def believe(board: Board) -> Belief:
    """Return the belief after the board's last row, or raise `ImpossibleHistory` or `NoModel`."""
    if not has_models(board.rules):
        raise NoModel
    if 0 < len(board.rows) <= MAX_ATTEMPTS:  # A longer race would recurse too deeply.
        return _after(believe(Board(board.rules, board.rows[:-1])), board.rows[-1], len(board.rows))
    space = space_for(board.rules)
    size, liar = len(space.codes), board.rules.twist(Liar) or _HONEST
    belief = Belief(space, liar, np.full(size, 1 / size), np.zeros(size, dtype=np.intp))
    for attempt, row in enumerate(board.rows, 1):
        belief = _after(belief, row, attempt)
    return belief


def _after(belief: Belief, row: Row, attempt: int) -> Belief:
    if (after := belief.after(row)) is None:
        raise ImpossibleHistory(attempt)
    return after


def entropy(chances: Floats) -> Floats:
    """Return the entropy, in bits, along the last axis."""
    bits: Floats = -(chances * np.log2(np.where(chances > 0, chances, 1))).sum(axis=-1)
    return bits + 0.0
