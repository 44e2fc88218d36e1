"""Chooses the card for a game, and remembers where it was shown so that it can be redrawn."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import discord
from cachetools import LRUCache

from hunch.services.games.views import Finished, GameView, InPlay, Sealed
from hunch_cogs.core.reply import FOLLOW_UP
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.translation import Message, for_everyone, speaking

Notice = str | Message | None
"""A line above a board. A `Message` is put in the board's own language."""

_DOUBTS = "doubts"
MOST_GAMES = 2_000
CARDS_A_GAME = 2
"""Its latest card, and the board before that, which a command may have left behind."""


class Boards:
    def __init__(self, modes: Iterable[ModeCards[Any]]) -> None:
        self._modes = {cards.terms: cards for cards in modes}
        # A private card can be edited only through the interaction that showed it.
        self._shown: LRUCache[tuple[int, int], list[discord.Interaction]] = LRUCache(MOST_GAMES)
        self._waiting: LRUCache[tuple[int, int], tuple[int, int]] = LRUCache(MOST_GAMES)
        """For each player, the finished game whose card follows their opponent's."""

    def of(self, view: GameView) -> ModeCards[Any]:
        return self._modes[type(view.heading.terms)]

    def card(
        self,
        interaction: discord.Interaction,
        view: GameView,
        notice: Notice = None,
        doubts: int = 0,
    ) -> Card:
        key = (interaction.guild_id or 0, view.heading.id)
        if interaction.user.id == view.heading.player and not view.heading.shared:
            # A round's result must not be redrawn over the board that took its place.
            reader = (key[0], interaction.user.id)
            if self._waiting.get(reader, key) != key:
                self._shown.pop(self._waiting.pop(reader), None)
            if isinstance(view, InPlay):
                self._shown[key], interaction.extras[_DOUBTS] = [interaction], doubts
            elif view.heading.rival:  # The other side's game will change what it says.
                self._shown[key] = [*self._shown.get(key, ()), interaction][-CARDS_A_GAME:]
                self._waiting[reader] = key
            elif not isinstance(view, Finished) or isinstance(view.game.moves[-1], int):
                self._shown.pop(key, None)
        return self._card(interaction, view, notice, doubts)

    async def redraw(self, guild: int, view: GameView) -> None:
        key = (guild, view.heading.id)
        goes_on = isinstance(view, InPlay) or view.heading.rival
        for interaction in self._shown.get(key, ()) if goes_on else self._shown.pop(key, ()):
            doubts = interaction.extras.get(_DOUBTS, 0)
            with speaking(language_of(interaction.locale)):
                drawn = self._card(interaction, view, None, doubts).view()
            if not interaction.is_expired():
                with suppress(discord.NotFound):  # The player dismissed it.
                    # After a follow-up, the original response is the message that was pressed.
                    if follow_up := interaction.extras.get(FOLLOW_UP):
                        await follow_up.edit(view=drawn)
                    else:
                        await interaction.edit_original_response(view=drawn)

    def _card(
        self, interaction: discord.Interaction, view: GameView, notice: Notice, doubts: int
    ) -> Card:
        cards = self.of(view)
        if isinstance(view, InPlay):
            with for_everyone(view.public):
                said = notice() if isinstance(notice, Message) else notice
                return cards.board(view, interaction.user.id, said, doubts)
        if isinstance(view, Sealed):
            return cards.sealed(view)
        return cards.ending(view, interaction.user.id)
