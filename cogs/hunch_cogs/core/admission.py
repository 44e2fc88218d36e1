"""Decides which interactions to drop when more arrive than the process can answer.

Saying "busy" costs most of what an answer does, so the excess is dropped with no reply, and Discord
tells the player that the bot did not respond. That is a last resort, so nothing is dropped until
the process is behind. Either of two signs shows that:

- The processor is the limit: there is a backlog, and interactions are old before they are read.
- The database is the limit: most of the work that is finished is late.

Neither counts until more than a burst has arrived, so a crowd of sign-ups is waited out. So is a
locked database, which leaves the processor idle and finishes nothing.

While it is behind, it keeps under way only as much as it has lately finished in `QUEUE_SECONDS`.
A server that has less than an equal share of that under way is still let in, and so is one that has
lately asked for less than an equal share. So the heaviest servers lose first.
"""

import logging
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from hunch_cogs.core.reply import FIRST_RESPONSE_SECONDS

log = logging.getLogger(__name__)

BURST_SECONDS = 1
"""What is made this soon after the process last kept up is let in, however slowly it is read."""
MAX_BURST = 3_000
"""This many may arrive before late work counts as a sign."""
MAX_PER_SERVER = 5_000
"""A server may never have more than this under way, even if the process is not behind."""
OLD_SECONDS = 0.4
"""An interaction is old if it is read this long after it was made."""
LATE_SECONDS = 0.75
"""Work is late if it is finished this long after its interaction was made."""
QUEUE_SECONDS = 0.4
MIN_LIMIT = 100
NON_MOVE_SHARE = 0.5
"""The part of the limit that is open to what is not a move."""
WINDOW_SECONDS = 0.5
RECOVERY_SECONDS = 2
"""The process stays behind for this long after the last sign, or the last drop."""
LOG_EVERY_SECONDS = 60


@dataclass(slots=True)
class _Window:
    began: float
    finished: int = 0
    late: int = 0
    dropped: int = 0
    arrived: Counter[int] = field(default_factory=Counter)


class Admission:
    """Counts the interactions under way. Call `release` once for each that `admit` lets in."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._by_server: Counter[int] = Counter()
        self._total = 0
        self._window, self._previous = _Window(clock()), _Window(clock())
        self._limit: float = MIN_LIMIT
        self._burst = 0
        """How many have arrived since the process last kept up."""
        self._kept_up_at = self._behind_until = self._next_log = self._window.began
        self._unlogged: Counter[int] = Counter()

    @property
    def is_behind(self) -> bool:
        return self._clock() < self._behind_until

    def under_way(self, guild: int) -> int:
        return self._by_server[guild]

    def admit(self, guild: int, age: float, *, is_move: bool) -> bool:
        """Whether to work on an interaction that was made `age` seconds ago."""
        self._review()
        self._window.arrived[guild] += 1
        self._note_arrival(age)
        full = self._by_server[guild] >= MAX_PER_SERVER
        if full or (self.is_behind and not self._has_room(guild, age, is_move=is_move)):
            self._window.dropped += 1
            self._unlogged[guild] += 1
            return False
        self._by_server[guild] += 1
        self._total += 1
        return True

    def release(self, guild: int, age: float) -> None:
        """Count an interaction as finished, `age` seconds after it was made."""
        self._total -= 1
        if others := self._by_server.pop(guild) - 1:
            self._by_server[guild] = others
        self._window.finished += 1
        self._window.late += age > LATE_SECONDS
        self._review()

    def _note_arrival(self, age: float) -> None:
        now, has_backlog = self._clock(), self._total > self._limit
        self._burst += 1
        if age <= OLD_SECONDS and not has_backlog:
            self._kept_up_at = now
        elif age > OLD_SECONDS and has_backlog and now - age > self._kept_up_at + BURST_SECONDS:
            self._behind_until = now + RECOVERY_SECONDS

    def _has_room(self, guild: int, age: float, *, is_move: bool) -> bool:
        if not self._total:  # However old it seems, since its reply corrects a wrong clock.
            return True
        if age < FIRST_RESPONSE_SECONDS and self._is_quiet(guild):
            return True
        # One that arrives old has less time to wait. Dropping it also helps the gateway catch up.
        room = self._limit * (1 - age / FIRST_RESPONSE_SECONDS) * (1 if is_move else NON_MOVE_SHARE)
        servers = len(self._by_server) + (guild not in self._by_server)
        return self._total < room or self._by_server[guild] + 1 <= room / servers

    def _is_quiet(self, guild: int) -> bool:
        """Go by arrivals, since after a stall even a quiet server has many under way at once."""
        before, now = self._previous.arrived, self._window.arrived
        return max(before[guild], now[guild]) * max(len(before), len(now)) <= self._limit

    def _review(self) -> None:
        """At the end of each window, set the limit and decide whether the process is behind."""
        now, window = self._clock(), self._window
        if (seconds := now - window.began) < WINDOW_SECONDS:
            return
        self._previous, self._window = window, _Window(now)
        self._limit = max(MIN_LIMIT, (self._limit + QUEUE_SECONDS * window.finished / seconds) / 2)
        mostly_late = window.late > window.finished / 2
        still_dropping = self.is_behind and window.dropped
        if still_dropping or (mostly_late and self._burst > MAX_BURST):
            self._behind_until = now + RECOVERY_SECONDS
        elif not (mostly_late or self.is_behind) and self._total <= self._limit:
            self._burst = 0
        if self._unlogged and now >= self._next_log:
            log.warning(
                "Overloaded: dropped %d interactions unanswered. Server %d lost the most, %d.",
                *(self._unlogged.total(), *self._unlogged.most_common(1)[0]),
            )
            self._unlogged.clear()
            self._next_log = now + LOG_EVERY_SECONDS
