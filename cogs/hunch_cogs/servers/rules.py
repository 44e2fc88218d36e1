"""/rules."""

from discord import app_commands

from hunch.services import typed_moves
from hunch.services.games.modes.solo import Choice
from hunch.services.games.views import InPlay
from hunch.services.solo import free
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.request import Request
from hunch_cogs.servers.rules_cards import rules_card
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card


class RulesCog(Cog):
    @app_commands.command(
        description="The range, attempts and twists of your game and of this channel"
    )
    @answered
    async def rules(self, request: Request) -> Card:
        return await self._card(request, await request.read(typed_moves.current_board))

    @handles(actions.ChannelRules)
    async def here(self, request: Request, _: actions.ChannelRules) -> Card:
        return request.if_private(await self._card(request, None))

    async def _card(self, request: Request, own: InPlay | None) -> Card:
        label = self.app.boards.of(own).label(own.heading) if own else ""
        return rules_card(await request.read(free.setup, Choice()), own, label)
