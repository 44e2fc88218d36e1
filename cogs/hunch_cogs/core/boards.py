"""Chooses the card for a game, and remembers timed boards so that the clock can redraw them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import discord
from cachetools import LRUCache

from hunch.engine.twists import Trait
from hunch.services.games.views import GameView, InPlay, Sealed
from hunch_cogs.core.outbox import can_post
from hunch_cogs.core.reply import FOLLOW_UP
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.game.modes import ModeCards

MAX_TIMED_BOARDS = 1_000


class Boards:
    def __init__(self, modes: Iterable[ModeCards[Any]]) -> None:
        self._modes = {cards.terms: cards for cards in modes}
        # A private board can be edited only through the interaction that showed it.
        self._timed: LRUCache[tuple[int, int], discord.Interaction] = LRUCache(MAX_TIMED_BOARDS)

    def of(self, view: GameView) -> ModeCards[Any]:
        return self._modes[type(view.heading.terms)]

    def card(
        self, interaction: discord.Interaction, view: GameView, notice: str | None = None
    ) -> Card:
        key, cards = (interaction.guild_id or 0, view.heading.id), self.of(view)
        self._timed.pop(key, None)
        if isinstance(view, InPlay):
            if view.board.rules.has(Trait.TIMED):
                self._timed[key] = interaction
            return cards.board(view, interaction.user.id, notice)
        if isinstance(view, Sealed):
            return cards.sealed(view)
        guild, channel = interaction.guild, view.heading.channel
        here = view.announced and channel == interaction.channel_id
        posted_here = bool(here and guild and can_post(guild, channel))
        return cards.ending(view, interaction.user.id, posted_here=posted_here)

    async def redraw(self, guild: int, view: GameView) -> None:
        if (interaction := self._timed.get((guild, view.heading.id))) is None:
            return
        card = self.card(interaction, view)
        if not interaction.is_expired():
            with suppress(discord.NotFound):  # The player dismissed it.
                # After a follow-up, the original response is the message that was pressed.
                if follow_up := interaction.extras.get(FOLLOW_UP):
                    await follow_up.edit(view=card.view())
                else:
                    await interaction.edit_original_response(view=card.view())
