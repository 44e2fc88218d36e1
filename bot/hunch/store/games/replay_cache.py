"""Replaying games without starting from the first guess every time."""

import threading
from functools import reduce

from hunch.engine.game import Game, Move, replay, start, step
from hunch.engine.limits import MAX_ATTEMPTS
from hunch.engine.rules import Rules

KEPT_GAMES = 1_024
KEPT_RACES = 64
KEPT_STRETCHES = 4
STRETCH = 128
"""One state is kept for each stretch of this many moves, since a reader may lag the writer."""

_latest: dict[bytes, Game] = {}
_recent: dict[bytes, dict[int, Game]] = {}
_lock = threading.Lock()


def replayed(rules: Rules, seed: bytes, moves: tuple[Move, ...]) -> Game:
    """The same as `replay`. What is kept is checked against `moves`, so a rollback is harmless."""
    latest = _latest.get(seed)
    if latest is not None and latest.moves == moves and latest.rules == rules:
        return latest
    if len(moves) <= MAX_ATTEMPTS:
        return replay(rules, seed, moves)
    return _long_race(rules, seed, moves)


def keep(game: Game) -> None:
    """A game that has just been written is the likeliest to be read."""
    if not game.rules.race:
        with _lock:
            _latest.pop(game.draws.seed, None)
            _latest[game.draws.seed] = game
            if len(_latest) > KEPT_GAMES:
                del _latest[next(iter(_latest))]


def _long_race(rules: Rules, seed: bytes, moves: tuple[Move, ...]) -> Game:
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
