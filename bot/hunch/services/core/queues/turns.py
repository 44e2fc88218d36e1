"""Servers take turns at the database, so that a crowd on one makes only its own members wait."""

import asyncio
import heapq
import itertools
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from hunch.database.base import Busy

LONGEST_WAIT_SECONDS = 30
"""A command that would wait longer is turned away, unless it is a move or has already begun."""
NOTICEABLE_SECONDS = 1
MOVES_LEAD_SECONDS = 5
"""A move overtakes what came up to this long before it, so nothing waits for ever."""
MOST_WAITING_A_SERVER = 5_000
FIRST_PACE = 0.002
"""The seconds from one turn to the next, until a line has stood long enough to be timed."""
PACE_WINDOW_SECONDS = 5


@dataclass(slots=True)
class Ticket:
    """What one interaction, or one deadline, brings to each line that it joins."""

    moved_at: int | None = None
    """For a move in an open game: when it was sent."""
    on_long_wait: Callable[[], object] | None = None
    began: float | None = None
    """When it was first let in. It keeps that place, and is never turned away halfway."""


@dataclass(slots=True)
class _Line:
    timed_from: float
    waiting: list[tuple[float, int, asyncio.Future[None]]] = field(default_factory=list)
    present: int = 0
    """Those who wait, and those who have been called and are not yet under way."""
    moves: int = 0
    served: int = 0
    pace: float = FIRST_PACE

    def expected_wait(self, now: float, *, is_move: bool) -> float:
        if (elapsed := now - self.timed_from) >= PACE_WINDOW_SECONDS:
            self.pace, self.timed_from, self.served = elapsed / max(1, self.served), now, 0
        return self.pace * (self.moves if is_move else self.present)


class Turns:
    """So many `places` in all, and at most `each` for one server."""

    def __init__(
        self, places: int, each: int, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._free, self._each, self._clock = places, each, clock
        self._held: dict[int, int] = {}
        self._lines: dict[int, _Line] = {}
        self._ready: dict[int, _Line] = {}
        """The lines that lack only a free place, in the order in which they will get one."""
        self._serials = itertools.count()

    @property
    def waiting(self) -> int:
        return sum(line.present for line in self._lines.values())

    def take(self, guild: int, ticket: Ticket | None) -> bool:
        """Take a place if there is no need to `wait` for one."""
        held = self._held.get(guild, 0)
        if not self._free or held >= self._each or guild in self._lines:
            return False
        self._held[guild] = held + 1
        self._free -= 1
        if ticket is not None and ticket.began is None:
            ticket.began = self._clock()
        return True

    async def wait(self, guild: int, ticket: Ticket | None) -> None:
        """Take a place in turn, or raise `Busy`. The bot's own work has no ticket."""
        now = self._clock()
        line = self._lines.get(guild) or _Line(now)
        is_move = ticket is None or ticket.moved_at is not None
        if line.present >= MOST_WAITING_A_SERVER and (ticket is None or ticket.began is None):
            raise Busy
        since = now if ticket is None else _admit(line, ticket, now)
        called: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        rank = since if is_move else since + MOVES_LEAD_SECONDS
        heapq.heappush(line.waiting, (rank, next(self._serials), called))
        self._lines[guild] = line
        line.present += 1
        line.moves += is_move
        self._call_next(guild)
        try:
            if called.done():  # Those who were called before it may not have woken yet.
                await asyncio.sleep(0)
            await called
        except asyncio.CancelledError:
            if not called.cancelled():
                self.give_back(guild)
            raise
        finally:
            line.present -= 1
            line.moves -= is_move
            if not line.present:
                del self._lines[guild]
                self._ready.pop(guild, None)

    def give_back(self, guild: int) -> None:
        self._free += 1
        if held := self._held.pop(guild) - 1:
            self._held[guild] = held
        if self._lines:
            self._call_next(guild)

    def _call_next(self, changed: int) -> None:
        self._note_if_ready(changed)
        while self._free and self._ready:
            line = self._ready.pop(guild := next(iter(self._ready)))
            if not (called := heapq.heappop(line.waiting)[-1]).cancelled():
                self._held[guild] = self._held.get(guild, 0) + 1
                self._free -= 1
                line.served += 1
                called.set_result(None)
            self._note_if_ready(guild)

    def _note_if_ready(self, guild: int) -> None:
        line = self._lines.get(guild)
        if line and line.waiting and self._held.get(guild, 0) < self._each:
            self._ready[guild] = line


def _admit(line: _Line, ticket: Ticket, now: float) -> float:
    """Since when the ticket has been in."""
    if ticket.began is None:
        is_move = ticket.moved_at is not None
        expected = line.expected_wait(now, is_move=is_move)
        if expected > LONGEST_WAIT_SECONDS and not is_move:
            raise Busy
        if expected > NOTICEABLE_SECONDS and ticket.on_long_wait is not None:
            ticket.on_long_wait()
        ticket.began = now
    return ticket.began
