"""How the solver chooses its best guess.

Under plain rules it halves. Otherwise it rolls out a few candidates, or if that is over its budget,
takes the most informative one. Under capped lies it prefers a guess that is proved to win.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

import numpy as np

from hunch.engine.board import Board, GameOver, Hint
from hunch.engine.span import Spans
from hunch.engine.twists import Liar
from hunch.solver.base import TIE
from hunch.solver.numbers import certain, plain
from hunch.solver.numbers.belief import Belief, believe
from hunch.solver.numbers.cloud import Floats
from hunch.solver.numbers.models import is_plain, models_of
from hunch.solver.numbers.models.liar import LiarModel
from hunch.solver.numbers.rollout import Position, even_split, roll_out

BUDGET = 800_000
"""The work that a move may take by default, in array cells."""

CELLS_PER_STATE = 100
"""What the search for a certain win is charged for each state."""

HASTE = 0.001
"""A saved attempt is worth this much of a win, which is enough to settle near ties."""

_MAX_CANDIDATES = 24
_MIN_CANDIDATES = 8
_SHARES = 0.5 + np.array([0, *(side * gap for gap in range(1, 13) for side in (-1, 1))]) * 0.025


class Method(StrEnum):
    HALVING = "halving"
    ROLLOUT = "rollout"
    INFORMATION = "information"


@dataclass(frozen=True, slots=True)
class Outlook:
    guess: int
    method: Method
    sure: bool
    """Whether a win is proved from here, whatever the secret and the lies."""
    work: int = 0


@lru_cache(maxsize=4096)
def plan(board: Board, budget: int) -> Outlook:
    """Choose the best guess within the budget, or raise `GameOver` or `ImpossibleHistory`."""
    if board.over:
        raise GameOver
    attempts = board.attempts_left
    if is_plain(board.rules):
        left = plain.remaining(board)
        return Outlook((left.low + left.high) // 2, Method.HALVING, left.halvings <= attempts)

    belief = believe(board)
    if attempts == 1:
        return _made_sure(board, Outlook(belief.mode, Method.ROLLOUT, False), budget)
    position = Position.of(belief)
    affordable = min(budget // position.cost(attempts), _MAX_CANDIDATES)
    if affordable >= _MIN_CANDIDATES:
        guesses = _candidates(belief, position)[:affordable]
        worths = _worth(roll_out(position, guesses, attempts))
        method, work = Method.ROLLOUT, len(guesses) * position.cost(attempts)
    else:
        guesses = [even_split(position), belief.median, belief.mode]
        worths = _information(position, guesses)
        method, work = Method.INFORMATION, 0
    guess = guesses[int(np.argmax(worths >= worths.max() * (1 - TIE)))]
    return _made_sure(board, Outlook(guess, method, False, work), budget)


def gains(board: Board, guesses: Sequence[int], method: Method) -> list[float]:
    """Return how much more each guess is worth than a wasted attempt, by the method's measure."""
    attempts = board.attempts_left
    if method is Method.HALVING:
        left = plain.remaining(board)
        wasted = [0, *plain.found_by_halving(left.size, attempts - 1)]
        found = [plain.found_after(left, guess, attempts) for guess in guesses]
        worths = _worth(np.array(found, dtype=float) - wasted) / left.size
    elif method is Method.INFORMATION:
        worths = _information(Position.of(believe(board)), guesses)
    else:
        worths = _worth(roll_out(Position.of(believe(board)), [*guesses, None], attempts))
        worths = worths[:-1] - worths[-1]
    return [float(worth) for worth in worths]


def _worth(wins: Floats) -> Floats:
    worths: Floats = (wins * (1 + HASTE * np.arange(wins.shape[1])[::-1])).sum(axis=1)
    return worths


def _candidates(belief: Belief, position: Position) -> list[int]:
    """List the guesses worth a rollout, best first. Each may be the secret, so each is legal."""
    middle = even_split(position)
    likeliest = np.argsort(-position.density.sum(axis=0), kind="stable")[:3]
    starts = position.starts[likeliest]
    ends = starts + position.sizes[likeliest] - 1
    quantiles = belief.quantiles(_SHARES).tolist()
    guesses = [middle, *quantiles[:5], belief.mode, *np.clip(middle, starts, ends).tolist()]
    guesses += quantiles[5:]
    # Where a few numbers hold most of the chance, quantiles repeat and neighbours fill the list.
    rank = int(position.around(np.array([middle]))[0].sum())
    ranks = np.array([rank + side * gap for gap in range(1, 4) for side in (-1, 1)])
    upto = position.sizes.cumsum()
    ranks = ranks.clip(0, upto[-1] - 1)
    piece = upto.searchsorted(ranks, side="right")
    guesses += (position.starts[piece] + position.sizes[piece] - upto[piece] + ranks).tolist()
    return list(dict.fromkeys(guesses))


def _information(position: Position, guesses: Sequence[int]) -> Floats:
    """Return the bits that each guess's answer tells about the secret and the hidden state."""
    below, above = position.around(np.array(guesses))
    counts = np.array([below, above, position.sizes[:, None] - below - above], dtype=float)
    under, over, hit = np.einsum("sp,kpg->ksg", position.density, counts)
    steps = position.steps()
    true, false = steps.true.sum(axis=0)[:, None], steps.false.sum(axis=0)[:, None]
    answers = np.array([under * true + over * false, under * false + over * true, hit]).sum(axis=1)
    noise = ((under + over) * _entropy(np.array([true, false]))).sum(axis=0)
    bits: Floats = _entropy(answers) - noise
    return bits


def _entropy(chances: Floats) -> Floats:
    bits: Floats = -(chances * np.log2(np.where(chances > 0, chances, 1))).sum(axis=0)
    return bits


def _made_sure(board: Board, likely: Outlook, budget: int) -> Outlook:
    """Mark the plan as sure if a win is proved, changing its guess if the proof needs another."""
    liar = board.rules.twist(Liar)
    only_lies = all(isinstance(model, LiarModel) for model in models_of(board.rules))
    if liar is None or liar.max_lies is None or liar.is_sure or not only_lies:
        return likely
    answers = [
        (row.guess, row.hint)
        for row in board.rows
        if row.guess is not None and isinstance(row.hint, Hint)
    ]
    needed = certain.lies_needed(board.span, answers)
    possible = Spans(tuple(span for span, lies in needed if lies <= liar.max_lies))
    state = certain.state_of((liar.max_lies - lies, span.size) for span, lies in needed)
    attempts = min(board.attempts_left, certain.TABLE_ATTEMPTS)
    if possible.size >= 1 << attempts:
        return likely

    search = certain.Search(1 + budget // CELLS_PER_STATE)
    # This goes first, with the whole budget, so that a win once proved is proved again.
    index = search.sure_guess(state, attempts)
    if index is not None:
        rank = sum(max(0, min(part.size, likely.guess - part.low)) for part in possible.parts)
        guess = likely.guess if search.is_sure(state, attempts, rank) else possible.nth(index)
        likely = replace(likely, guess=guess, sure=True)
    return replace(likely, work=likely.work + search.visited * CELLS_PER_STATE)
