"""Cache the states of games, so that a move need not replay its game from the first guess."""

import threading
from functools import reduce

from cachetools import LRUCache

from hunch.engine.game import Game, Move, replay, start, step
from hunch.engine.limits import MAX_ATTEMPTS
from hunch.engine.rules import Rules

KEPT_GAMES = 4_096
"""This must exceed the largest arena, or each game there would be evicted between its moves."""
KEPT_LONG_GAMES = 64
KEPT_STRETCHES = 4
STRETCH = 128
"""One state is kept for each stretch of this many moves, since a reader may lag the writer."""

_latest: LRUCache[bytes, Game] = LRUCache(KEPT_GAMES)
_recent: LRUCache[bytes, dict[int, Game]] = LRUCache(KEPT_LONG_GAMES)
_lock = threading.Lock()


def replayed(rules: Rules, seed: bytes, moves: tuple[Move, ...]) -> Game:
    """Return what `replay` would. A cached state is used only if its moves match `moves`."""
    with _lock:
        latest = _latest.get(seed)
    if latest is not None and latest.moves == moves and latest.rules == rules:
        return latest
    if len(moves) <= MAX_ATTEMPTS:
        return replay(rules, seed, moves)
    return _long_game(rules, seed, moves)


def keep(game: Game) -> None:
    """Cache a game that has just been written, as it is the likeliest to be read next."""
    if len(game.moves) <= MAX_ATTEMPTS:
        with _lock:
            _latest[game.draws.seed] = game


def _long_game(rules: Rules, seed: bytes, moves: tuple[Move, ...]) -> Game:
    with _lock:
        earlier = [game for _, game in sorted(_recent.get(seed, {}).items(), reverse=True)]
    matching = (g for g in earlier if g.rules == rules and g.moves == moves[: len(g.moves)])
    known = next(matching, None) or start(rules, seed)
    game = reduce(step, moves[len(known.moves) :], known)
    with _lock:
        # States are limited for each game, or one busy game would evict all the others.
        kept = _recent.setdefault(seed, {})
        kept[len(moves) // STRETCH] = game
        if len(kept) > KEPT_STRETCHES:
            del kept[min(kept)]
    return game
