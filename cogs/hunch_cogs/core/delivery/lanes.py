"""Which of the outbox's lanes is delivered next. Servers take turns."""

import time

SHARED_LANES = 50
"""Past this many under way, only a server that has none may begin one."""
MAX_LANES = 100
LANES_PER_SERVER = 10


class Lanes:
    def __init__(self) -> None:
        self._waiting: dict[int, dict[int, float]] = {}
        """By server, in the order of their turns: each lane, and since when it has waited."""
        self._under_way: dict[int, int] = {}
        self._total = 0

    def add(self, guild: int, lane: int) -> None:
        self._waiting.setdefault(guild, {}).setdefault(lane, time.perf_counter())

    def clear(self) -> None:
        self._waiting.clear()

    def begin(self) -> tuple[int, int, float] | None:
        """The server and lane whose turn it is, and the seconds that it has waited."""
        if (guild := self._next_server()) is None:
            return None
        lanes = self._waiting.pop(guild)
        since = lanes.pop(lane := next(iter(lanes)))
        if lanes:
            self._waiting[guild] = lanes
        self._under_way[guild] = self._under_way.get(guild, 0) + 1
        self._total += 1
        return guild, lane, time.perf_counter() - since

    def end(self, guild: int) -> None:
        self._total -= 1
        if left := self._under_way.pop(guild) - 1:
            self._under_way[guild] = left

    @property
    def are_wanted(self) -> bool:
        """Whether a lane that has more to deliver should first let a waiting one have a turn."""
        return bool(self._waiting) and self._total >= SHARED_LANES

    def _next_server(self) -> int | None:
        if self._total >= MAX_LANES:
            return None
        most = LANES_PER_SERVER if self._total < SHARED_LANES else 1
        return next(
            (guild for guild in self._waiting if self._under_way.get(guild, 0) < most), None
        )
