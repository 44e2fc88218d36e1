"""Changes that Discord reports only once, kept until they have been recorded."""

import logging
from collections import deque
from collections.abc import Awaitable, Callable

import discord
from aiohttp import ClientError

from hunch.services.core.backend import Busy, StorageUnavailable

log = logging.getLogger(__name__)

Change = Callable[[], Awaitable[object]]

RETRY_SECONDS = 10
MAX_WAITING = 5_000
"""If more changes than this wait for the database, the rest are left for the next start to find."""

_PASSING = (Busy, StorageUnavailable, discord.DiscordServerError, ClientError, OSError)


class Backlog:
    def __init__(self) -> None:
        self._waiting: deque[Change] = deque()

    async def record(self, change: Change) -> None:
        try:
            await change()
        except _PASSING as error:
            if len(self._waiting) >= MAX_WAITING:
                log.warning("A server's change is left for the next start: %r", error)
                return
            if not self._waiting:
                log.warning("A server's change must wait: %r", error)
            self._waiting.append(change)

    async def retry(self) -> None:
        """Try each waiting change once, so that one that is stuck does not keep the rest back."""
        for _ in range(len(self._waiting)):
            await self.record(self._waiting.popleft())
