"""Limits on exports, each of which reads a member's whole history."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from cachetools import TTLCache

from hunch.services.core.backend import Caller
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import ngettext

MAX_EXPORTS = 3
WINDOW_SECONDS = 600
MAX_MEMBERS_REMEMBERED = 10_000


class ExportLimits:
    """The limits are kept in memory, so that an export after a deletion stores nothing new."""

    def __init__(self, clock: Callable[[], int]) -> None:
        self._clock = clock
        self._recent: TTLCache[tuple[int, int], list[int], int] = TTLCache(
            MAX_MEMBERS_REMEMBERED, WINDOW_SECONDS, clock
        )
        self._server_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._lock = asyncio.Lock()

    def count(self, caller: Caller) -> int | None:
        """Count an export or, if the member has had too many, return when they may have another."""
        key, now = (caller.queue, caller.player), self._clock()
        recent = [at for at in self._recent.get(key, ()) if at > now - WINDOW_SECONDS]
        if len(recent) >= MAX_EXPORTS:
            return recent[0] + WINDOW_SECONDS
        self._recent[key] = [*recent, now]
        return None

    @asynccontextmanager
    async def turn(self, guild: int) -> AsyncIterator[None]:
        """Wait until no other export is being made. Servers take turns."""
        async with self._server_locks.setdefault(guild, asyncio.Lock()), self._lock:
            yield


def too_many_exports_card(next_at: int) -> Card:
    said = ngettext(
        "You can export your data {n} time in {time}. Press **Export** again {when}.",
        "You can export your data {n} times in {time}. Press **Export** again {when}.",
        MAX_EXPORTS,
        time=words.seconds(WINDOW_SECONDS),
        when=words.relative(next_at),
    )
    return warning(said, home_button())
