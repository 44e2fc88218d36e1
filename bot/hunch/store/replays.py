"""Replaying long races without starting from the first guess every time."""

import threading
from functools import reduce

from hunch.engine.game import Game, Move, replay, start, step
from hunch.engine.limits import MAX_ATTEMPTS
from hunch.engine.rules import Rules

KEPT_RACES = 64
KEPT_STRETCHES = 4
STRETCH = 128
"""One state is kept for each stretch of this many moves, since a reader may lag the writer."""

_recent: dict[bytes, dict[int, Game]] = {}
_lock = threading.Lock()


def replayed(rules: Rules, seed: bytes, moves: tuple[Move, ...]) -> Game:
    """The same as `replay`. What is kept is checked against `moves`, so a rollback is harmless."""
    if len(moves) <= MAX_ATTEMPTS:
        return replay(rules, seed, moves)
    with _lock:
        earlier = [game for _, game in sorted(_recent.get(seed, {}).items(), reverse=True)]
    matching = (g for g in earlier if g.rules == rules and g.moves == moves[: len(g.moves)])
    known = next(matching, None) or start(rules, seed)
    game = reduce(step, moves[len(known.moves) :], known)
    with _lock:
        # Each race has its own few places, or a busy one would push out all the others.
        kept = _recent[seed] = _recent.pop(seed, {})
        kept[len(moves) // STRETCH] = game
        if len(kept) > KEPT_STRETCHES:
            del kept[min(kept)]
        if len(_recent) > KEPT_RACES:
            del _recent[next(iter(_recent))]
    return game
