"""Estimates how far a message has scrolled up its channel.

The bot gets no message events, so it counts its own posts, and asks now and then if others chat.
"""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

import discord
from cachetools import LRUCache

from hunch_cogs.ui.card import Card

MAX_CHANNELS = 5_000
POSTS_PER_CHANNEL = 20
ASK_SECONDS = 60
MAX_ASKS_PER_SECOND = 10
"""These come out of the 50 requests a second that Discord allows the whole bot."""
FRAME_LINES = 2
"""The room that a post's sender and edges take."""


@dataclass(slots=True)
class _Channel:
    heights: dict[int, int] = field(default_factory=dict)
    """The height in lines of each of the bot's latest posts, or 0 for a deleted one."""
    chat: int = 0
    """The id of the latest message that is known not to be one of those posts."""
    asked_at: float = 0


class ScrollTracker:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._channels: LRUCache[int, _Channel] = LRUCache(MAX_CHANNELS)
        self._asked_at: deque[float] = deque(maxlen=MAX_ASKS_PER_SECOND)

    def shown(self, channel: int, message: int, card: Card | None) -> None:
        """Record that the bot has posted or edited a message, or deleted it if `card` is None."""
        heights = self._known(channel).heights
        heights[message] = _height(card) if card else 0
        if len(heights) > POSTS_PER_CHANNEL:
            del heights[min(heights)]

    def lines_under(self, channel: int, message: int) -> int:
        """Count the lines that the bot has posted below this message."""
        return sum(lines for post, lines in self._known(channel).heights.items() if post > message)

    async def chat_under(self, channel: int, message: int, ask_seconds: int = ASK_SECONDS) -> bool:
        """Whether anyone else has written below this message. It reads only an id, no text.

        Discord is asked about a channel at most once in `ask_seconds`.
        """
        known, now = self._known(channel), discord.utils.utcnow().timestamp()
        has_room = len(self._asked_at) < MAX_ASKS_PER_SECOND or now - self._asked_at[0] >= 1
        if known.chat <= message and now - known.asked_at >= ask_seconds and has_room:
            known.asked_at = now
            self._asked_at.append(now)
            with suppress(discord.HTTPException):
                last = getattr(await self._client.fetch_channel(channel), "last_message_id", None)
                if last and last not in known.heights:
                    known.chat = last
        return known.chat > message

    async def should_follow_chat(self, channel: int, message: int | None, seconds: int) -> bool:
        """Return whether a card in play has chat under it, and has stood still for `seconds`."""
        if message is None or age_of(message) < seconds:
            return False
        return await self.chat_under(channel, message, seconds)

    def _known(self, channel: int) -> _Channel:
        return self._channels.setdefault(channel, _Channel())


def age_of(message: int) -> float:
    """Return a message's age in seconds."""
    return (discord.utils.utcnow() - discord.utils.snowflake_time(message)).total_seconds()


def _height(card: Card) -> int:
    blocks = filter(None, card.blocks)
    return FRAME_LINES + sum(b.count("\n") + 1 if isinstance(b, str) else 1 for b in blocks)
