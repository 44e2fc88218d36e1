"""Telling the channel how a game ended."""

from contextlib import suppress

from hunch.services.core.outbox import Delivery, GameEnded
from hunch.services.games import views
from hunch.services.games.refusals import NoSuchGame
from hunch.services.games.views import Finished
from hunch_cogs.core.cog import Cog, delivers


class ResultsCog(Cog):
    @delivers(GameEnded)
    async def post_result(self, delivery: Delivery, note: GameEnded) -> None:
        with suppress(NoSuchGame):  # Its player has deleted their data.
            view = await self.backend.read(delivery.guild, views.view_by_id, note.game)
            if isinstance(view, Finished):
                await self.app.sender.post(delivery, self.app.boards.of(view).result(view))
