"""A member's allowance of requests that are dear to answer."""

from cachetools import LRUCache

from hunch.services.core.refusals import SolverResting

WINDOW_SECONDS = 20
REMEMBERED = 10_000


class Pace:
    def __init__(self, requests_a_window: int) -> None:
        self._most = requests_a_window
        self._windows: LRUCache[int, tuple[int, int]] = LRUCache(REMEMBERED)

    def count(self, player: int, now: int) -> None:
        """Raises `SolverResting` if the member has used up this window."""
        ends, used = self._windows.get(player, (now, 0))
        if ends <= now:
            ends, used = now + WINDOW_SECONDS, 0
        if used >= self._most:
            raise SolverResting(ends)
        self._windows[player] = ends, used + 1
