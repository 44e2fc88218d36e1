"""Replaying long races without starting from the first guess every time."""

import threading
from functools import reduce

from hunch.engine.game import Game, Move, replay, start, step
from hunch.engine.limits import MAX_ATTEMPTS
from hunch.engine.rules import Rules

KEPT = 128

_recent: dict[tuple[bytes, int], Game] = {}
_lock = threading.Lock()


def replayed(rules: Rules, seed: bytes, moves: tuple[Move, ...]) -> Game:
    """The same as `replay`. What is kept is checked against `moves`, so a rollback is harmless."""
    if len(moves) <= MAX_ATTEMPTS:
        return replay(rules, seed, moves)
    earlier = (_recent.get((seed, length)) for length in range(len(moves), MAX_ATTEMPTS, -1))
    matching = (g for g in earlier if g and g.rules == rules and g.moves == moves[: len(g.moves)])
    known = next(matching, None) or start(rules, seed)
    game = reduce(step, moves[len(known.moves) :], known)
    with _lock:
        _recent[seed, len(moves)] = game
        if len(_recent) > KEPT:
            del _recent[next(iter(_recent))]
    return game
