"""Routes every button press and modal submission by its custom id.

discord.py's own routing needs the view or modal in memory, which a restart loses.
"""

import discord

from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog
from hunch_cogs.reply import Answer
from hunch_cogs.ui.actions import action_name
from hunch_cogs.ui.refusals import dead_button_card

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Buttons(Cog):
    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _ROUTED:
            await self.wiring.answer(interaction, self._route)

    async def _route(self, ask: Ask) -> Answer:
        custom_id = str(dict(ask.interaction.data or {}).get("custom_id"))
        try:
            action, handler = self.wiring.actions[action_name(custom_id)]
            arguments = action.read(custom_id)
        except (KeyError, ValueError):
            return dead_button_card()
        return await handler(ask, *arguments)
