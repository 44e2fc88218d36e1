"""Acknowledging a crowd a few at a time, so that connections are reused.

Nothing here waits for Discord: the next few set out on the event loop's next round, regardless.
"""

import asyncio
from collections import deque

from hunch_cogs.core.replies.reply import Reply

A_ROUND = 25

_Line = deque[tuple[Reply, asyncio.Event | None]]


class Deferrals:
    def __init__(self) -> None:
        self._urgent: _Line = deque()
        self._early: _Line = deque()

    def early(self, reply: Reply) -> None:
        """For one that has time left, and will have to wait."""
        self._add(self._early, reply, None)

    def urgent(self, reply: Reply) -> None:
        self._add(self._urgent, reply, None)

    async def done(self, reply: Reply) -> None:
        """An urgent one, and Discord's answer to it."""
        self._add(self._urgent, reply, begun := asyncio.Event())
        await begun.wait()
        await reply.defer()

    def _add(self, line: _Line, reply: Reply, begun: asyncio.Event | None) -> None:
        if not (self._urgent or self._early):
            asyncio.get_running_loop().call_soon(self._send_some)
        line.append((reply, begun))

    def _send_some(self) -> None:
        sent = 0
        while sent < A_ROUND and (line := self._urgent or self._early):
            reply, begun = line.popleft()
            if not (reply.deferred or reply.is_ready):
                reply.defer()
                sent += 1
            if begun is not None:
                begun.set()
        if self._urgent or self._early:
            asyncio.get_running_loop().call_soon(self._send_some)
