"""Routes every button press, menu choice and modal submission by its custom id.

discord.py's own routing needs the view or modal in memory, which a restart loses.
"""

import discord

from hunch.services.core.refusals import AdminsOnly
from hunch_cogs.core.cog import Cog, handles
from hunch_cogs.core.replies.reply import Answer
from hunch_cogs.core.request import Request
from hunch_cogs.ui import actions
from hunch_cogs.ui.custom_ids import action_name
from hunch_cogs.ui.refusals import dead_button_card

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(Cog):
    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _ROUTED:
            await self.app.answer(interaction, self._route)

    @handles(actions.AnswerQuestion)
    async def answer_question(self, request: Request, pressed: actions.AnswerQuestion) -> Answer:
        return await self.app.questions.answer(request, pressed)

    async def _route(self, request: Request) -> Answer:
        custom_id = str(dict(request.interaction.data or {}).get("custom_id"))
        try:
            kind, handler = self.app.actions[action_name(custom_id)]
            action = kind.read(custom_id)
        except (KeyError, ValueError):
            return dead_button_card()
        if action.for_admins and not self.app.grants.allow(request.interaction, action):
            raise AdminsOnly

        async def run(asked: Request) -> Answer:
            answer = await handler(asked, action)
            if action.for_admins:
                self.app.grants.extend(asked.interaction, answer)
            return answer

        return await self.app.questions.run(run, request)
