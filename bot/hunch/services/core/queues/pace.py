"""Limits how often a member may ask for something that is costly to answer."""

from cachetools import LRUCache

from hunch.services.core.refusals import SolverResting

WINDOW_SECONDS = 20
MAX_MEMBERS = 10_000


class Pace:
    def __init__(self, requests_per_window: int) -> None:
        self._limit = requests_per_window
        self._windows: LRUCache[int, tuple[int, int]] = LRUCache(MAX_MEMBERS)

    def count(self, player: int, now: int) -> None:
        """Count a request. Raises `SolverResting` if the member has had too many lately."""
        ends, used = self._windows.get(player, (now, 0))
        if ends <= now:
            ends, used = now + WINDOW_SECONDS, 0
        if used >= self._limit:
            raise SolverResting(ends)
        self._windows[player] = ends, used + 1
