"""Chooses the card for a game, and remembers timed boards so that the clock can redraw them."""

from contextlib import suppress

import discord

from hunch.engine.twists import Timer
from hunch.services.games.views import GameView, InPlay, Sealed
from hunch_cogs.core.outbox import can_post
from hunch_cogs.core.reply import FOLLOW_UP
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.game.board import board_card
from hunch_cogs.ui.game.modes import Shown, wording
from hunch_cogs.ui.game.race import answer_card
from hunch_cogs.ui.game.result import closing_card, result_card, round_over_card

MAX_TIMED_BOARDS = 1_000


class Boards:
    def __init__(self) -> None:
        # A private board can be edited only through the interaction that showed it.
        self._timed: dict[tuple[int, int], discord.Interaction] = {}

    def card(
        self, interaction: discord.Interaction, view: GameView, notice: str | None = None
    ) -> Card:
        key = (interaction.guild_id or 0, view.heading.id)
        self._timed.pop(key, None)
        if isinstance(view, InPlay):
            if view.board.rules.race:
                return answer_card(view, interaction.user.id)
            if view.board.rules.twist(Timer):
                self._timed[key] = interaction
                if len(self._timed) > MAX_TIMED_BOARDS:
                    del self._timed[next(iter(self._timed))]
            return board_card(view, notice)
        ending = wording(view.heading).ending
        if isinstance(view, Sealed) or ending is Shown.ROUND:
            return round_over_card(view)
        if ending is Shown.WHOLE or not view.announced:
            return result_card(view)
        guild, channel = interaction.guild, view.heading.channel
        posted_here = channel == interaction.channel_id and guild and can_post(guild, channel)
        return closing_card(view, interaction.user.id) if posted_here else result_card(view)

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
