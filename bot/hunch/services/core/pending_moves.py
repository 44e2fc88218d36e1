"""Keeps players' clocks from running out over time that the bot has cost them.

A move counts from when it was sent. While it is under way, no clock on its server runs out past
that time. If it is dropped, the player has to notice and make it again, so the server's clocks
stop until they have had time to, and the seconds for which they stood are added to each.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

RETRY_SECONDS = 8
"""Discord reports a dropped move after three seconds, and then the player must make it again."""
CREDIT_EVERY_SECONDS = 5


class _Stop(NamedTuple):
    since: int
    """The time before this has been added to the clocks."""
    until: int


class PendingMoves:
    def __init__(self, clock: Callable[[], int]) -> None:
        self._clock = clock
        self._sent: dict[int, Counter[int]] = {}
        """For each server, how many of the moves under way were sent in each second."""
        self._stops: dict[int, _Stop] = {}

    @contextmanager
    def under_way(self, guild: int, sent_at: int) -> Iterator[None]:
        moves = self._sent.setdefault(guild, Counter())
        moves[sent_at] += 1
        try:
            yield
        finally:
            if others := moves.pop(sent_at) - 1:
                moves[sent_at] = others
            elif not moves:
                del self._sent[guild]

    def dropped(self, guild: int, sent_at: int) -> None:
        """Stop the server's clocks for a move that was not applied."""
        since = self._stops[guild].since if guild in self._stops else sent_at
        self._stops[guild] = _Stop(since, self._clock() + RETRY_SECONDS)

    def received_until(self, guild: int) -> int:
        """The time up to which the server's clocks may run out: no earlier move is outstanding."""
        stop = self._stops.get(guild)
        return min([stop.since if stop else self._clock(), *self._sent.get(guild, ())])

    def owed(self) -> dict[int, int]:
        """The seconds that it is now time to add to each server's clocks."""
        now = self._clock()
        return {
            guild: min(now, stop.until) - stop.since
            for guild, stop in self._stops.items()
            if now >= min(stop.until, stop.since + CREDIT_EVERY_SECONDS)
        }

    def credited(self, guild: int, seconds: int) -> None:
        """Note that so many seconds have been added to the server's clocks."""
        since, until = self._stops.pop(guild)
        if since + seconds < until:
            self._stops[guild] = _Stop(since + seconds, until)
