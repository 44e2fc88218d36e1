"""A private answer that has been sent. Only the token of its interaction can change it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self

import discord

from hunch_cogs.core.request import Request
from hunch_cogs.core.sent_message import SentMessage, is_alive
from hunch_cogs.ui.card import Card

_INVALID_TOKEN = 50027


class ShownCard(NamedTuple):
    """Its methods do nothing if it never arrived, was dismissed, or is too old to change."""

    message: asyncio.Future[SentMessage | None]
    locale: discord.Locale
    reader: int

    @classmethod
    def answering(cls, request: Request) -> Self:
        return cls(request.sent, request.interaction.locale, request.caller.player)

    async def edit(self, card: Card) -> None:
        if message := await self._within_reach():
            with _unless_gone():
                await message.edit(card)

    async def delete(self, *, unless: SentMessage) -> None:
        if (message := await self._within_reach()) and message.id != unless.id:
            with _unless_gone():
                await message.delete()

    async def _within_reach(self) -> SentMessage | None:
        message = await asyncio.shield(self.message)
        if message is None or message.public:  # The outbox keeps a public board true.
            return None
        return message if is_alive(message.interaction) else None


@contextmanager
def _unless_gone() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if not isinstance(error, discord.NotFound) and error.code != _INVALID_TOKEN:
            raise
