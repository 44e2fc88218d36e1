"""How the solver chooses a code, and how it scores another.

When every answer is true it follows the book, searches if few codes are left, and otherwise goes
by the search's estimate. Under lies it takes the guess that tells most, with a bonus for a hit,
and on the last two attempts the one that is likeliest to win.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from hunch.engine.board import Board, GameOver
from hunch.solver.base import TIE
from hunch.solver.codes import book, search
from hunch.solver.codes.belief import Belief, believe, entropy, is_honest
from hunch.solver.codes.space import Floats, Indexes

MAX_SEARCHED = 40
"""With more codes left than this, a search would be too slow for a hint."""
WIDTH = 8
HIT_BONUS = 2.0
"""Under lies, a hit is worth this many bits more than what it tells."""

_MAX_SAMPLED = 400
_LIKELY_GUESSES = _OTHER_GUESSES = 200
_FINALISTS = 12


class Plan(NamedTuple):
    guess: int
    sure: bool = False
    """Whether a win is proved from here."""


@lru_cache(maxsize=4096)
def plan(board: Board) -> Plan:
    """Choose the best guess, or raise `GameOver`, `ImpossibleHistory` or `NoModel`."""
    if board.over:
        raise GameOver
    belief, attempts = believe(board), board.attempts_left
    space, left = belief.space, belief.possible
    if not is_honest(board.rules):
        guesses = _shortlist(belief, attempts)
        return Plan(
            space.codes[guesses[_first_best(_worths(belief, guesses, attempts))]], len(left) == 1
        )
    has_time = attempts + len(board.guesses) >= book.MAX_GUESSES
    if has_time and (known := book.look_up(space.kind, board.guesses)) is not None:
        return Plan(known, sure=True)
    if len(left) <= MAX_SEARCHED:
        found = search.Search(space, WIDTH).best(left, belief.used, attempts)
        return Plan(space.codes[found.guess], found.cost < search.LOSS)
    guesses = space.distinct_guesses(belief.used)
    return Plan(space.codes[guesses[search.estimate(space, left, attempts, guesses).argmin()]])


def score(board: Board, guess: int) -> float:
    """Return the guess's gain over a wasted attempt, as a percentage of the best guess's gain."""
    best = plan(board).guess
    if guess == best:
        return 100.0
    most, made = _gains(board, [best, guess])
    if made >= most - abs(most) * TIE:
        return 100.0
    return 100 * made / most if made > 0 else 0.0


def _gains(board: Board, codes: list[int]) -> list[float]:
    belief, attempts = believe(board), board.attempts_left
    space, left = belief.space, belief.possible
    guesses = np.array([space.index[code] for code in codes])
    if not is_honest(board.rules) or attempts == 1:
        wasted = belief.chances.max() if attempts == 2 else 0
        gains = _worths(belief, guesses, attempts) - wasted
    elif len(left) <= MAX_SEARCHED:
        searched = search.Search(space, WIDTH)
        wasted = len(left) + searched.best(left, belief.used, attempts - 1).cost
        gains = wasted - np.array([searched.cost(left, belief.used, attempts, g) for g in guesses])
    else:
        wasted = search.estimate_wasted(space, left, attempts)
        gains = wasted - search.estimate(space, left, attempts, guesses)
    return [float(gain) for gain in gains]


def _shortlist(belief: Belief, attempts: int) -> Indexes:
    """Pick the few guesses that do best against a sample of the belief."""
    if attempts == 1:
        return belief.likeliest[:1]
    guesses = belief.space.distinct_guesses(belief.used)
    guesses = guesses[np.argsort(-belief.chances[guesses].astype(np.float32), stable=True)]
    others = guesses[_LIKELY_GUESSES:]
    guesses = np.append(guesses[:_LIKELY_GUESSES], others[:: 1 + len(others) // _OTHER_GUESSES])
    secrets, chances = belief.possible, belief.chances[belief.possible]
    if len(secrets) > _MAX_SAMPLED:
        marks = (np.arange(_MAX_SAMPLED) + 0.5) / _MAX_SAMPLED
        picked, counts = np.unique(chances.cumsum().searchsorted(marks), return_counts=True)
        secrets, chances = secrets[picked], counts / _MAX_SAMPLED
    worths = _information(belief, guesses, secrets, chances) + HIT_BONUS * belief.chances[guesses]
    return np.append(guesses[0], guesses[np.argsort(-worths.round(9), stable=True)[:_FINALISTS]])


def _worths(belief: Belief, guesses: Indexes, attempts: int) -> Floats:
    """Value guesses exactly: by the chance of a win on the last two attempts, or else in bits."""
    hits: Floats = belief.chances[guesses]
    if attempts == 1:
        return hits
    if attempts == 2:
        later: Floats = np.array([belief.last_chance(belief.space.codes[g]) for g in guesses])
        return hits + later
    left = belief.possible
    return _information(belief, guesses, left, belief.chances[left]) + HIT_BONUS * hits


def _information(belief: Belief, guesses: Indexes, secrets: Indexes, chances: Floats) -> Floats:
    """Return the bits that each guess's answer tells about which of these is the secret."""
    space, lie = belief.space, belief.lie_chances[secrets]
    others = space.hit - 1
    # A secret gives every miss's answer its share of a lie, and its true answer the rest.
    shared = chances * lie / others
    answers = space.tally(guesses, secrets, chances * (1 - lie) - shared)
    noise = chances * (entropy(np.array([lie, 1 - lie]).T) + lie * np.log2(others))
    by_code = np.zeros((3, len(space.codes)))
    by_code[:, secrets] = chances, shared, noise
    own_chance, own_share, own_noise = by_code[:, guesses]
    answers += (shared.sum() - own_share)[:, None]
    answers[:, space.hit] = own_chance
    bits: Floats = entropy(answers.clip(0)) - (noise.sum() - own_noise)
    return bits


def _first_best(worths: Floats) -> int:
    return int(np.argmax(worths >= worths.max() * (1 - TIE)))
