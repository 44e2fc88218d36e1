"""Keeps one private panel for each player at a party, so that it can be redrawn or replaced.

A panel is reached by its interaction's token, which is never stored. After a restart, a panel is
kept up again from its player's next press on it.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

import discord
from cachetools import LRUCache

from hunch_cogs.core.reply import NETWORK_ERRORS
from hunch_cogs.core.request import Request
from hunch_cogs.core.sent_message import SentMessage
from hunch_cogs.core.shown_card import ShownCard
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.translation import speaking

T = TypeVar("T")

MAX_PARTIES = 2_000


@dataclass(slots=True)
class _Panel:
    shown: ShownCard
    drawn: Card
    """How stored state last drew it. Until that changes, a notice or half-tapped code stays."""


class Panels:
    def __init__(self) -> None:
        self._panels: LRUCache[tuple[int, int], dict[int, _Panel]] = LRUCache(MAX_PARTIES)

    def opened(self, request: Request, party: int, drawn: Card) -> None:
        """Make the request's answer the caller's panel, and then delete their older one."""
        panels, player = (
            self._panels.setdefault((request.caller.guild, party), {}),
            request.caller.player,
        )
        older, panels[player] = panels.get(player), _Panel(ShownCard.answering(request), drawn)

        async def delete_older(message: SentMessage) -> None:
            if older:
                with suppress(discord.HTTPException, *NETWORK_ERRORS):
                    await older.shown.delete(unless=message)

        request.afterwards = delete_older

    def forget(self, guild: int, party: int) -> None:
        self._panels.pop((guild, party), None)

    async def refresh(
        self,
        guild: int,
        party: int,
        load: Callable[[int], Awaitable[T]],
        draw: Callable[[T, int], Card],
    ) -> None:
        """Load and draw each player's panel, in their language, and edit those that changed."""
        panels = self._panels.get((guild, party), {})
        for player, panel in list(panels.items()):
            state = await load(player)
            with speaking(language_of(panel.shown.locale)):
                drawn = draw(state, player)
            # A press that was answered meanwhile has drawn a newer state.
            if drawn != panel.drawn and panels[player] is panel:
                await panel.shown.edit(drawn)
                panel.drawn = drawn
