"""Telling the channel how a game ended."""

from contextlib import suppress

import discord

from hunch.services.core.outbox import Delivery
from hunch.services.games import results, rolling_results, sharing, views
from hunch.services.games.refusals import NoSuchGame
from hunch.services.games.results import GameEnded, LinesChanged, ResultShared
from hunch.services.games.rolling_results import MOST_LINES, Lines
from hunch.services.games.views import Finished
from hunch_cogs.core.cog import Cog, delivers, handles
from hunch_cogs.core.delivery.burial import age_of
from hunch_cogs.core.request import Request
from hunch_cogs.games.result_cards import rolling_card, shared_card
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card

ROLLS_FOR_SECONDS = 6 * 3_600
UNDER_CHAT_FOR_SECONDS = 3_600
"""Any talk at all counts as burying the message, so it takes this long as well."""
BURIED_UNDER_LINES = 60


class ResultsCog(Cog):
    @handles(actions.ShareResult)
    async def share(self, request: Request, pressed: actions.ShareResult) -> Card:
        request.require_can_post()
        await request.write(sharing.share, pressed.game)
        return shared_card()

    @delivers(GameEnded)
    async def post_result(self, delivery: Delivery, note: GameEnded) -> None:
        if view := await self._finished(delivery, note.game):
            await self.app.sender.post(delivery, self.app.boards.of(view).result(view))

    @delivers(ResultShared)
    async def post_shared(self, delivery: Delivery, note: ResultShared) -> None:
        if view := await self._finished(delivery, note.game):
            await self.app.sender.post(delivery, self.app.boards.of(view).shared(view))

    @delivers(LinesChanged)
    async def roll(self, delivery: Delivery, _: LinesChanged) -> None:
        guild, channel = delivery.guild, delivery.lane
        lines = await self.backend.read(guild, rolling_results.of, channel)
        if not (lines.shown or lines.waiting):  # Their players have deleted their data.
            await self.app.sender.remove(delivery, results.topic(channel))
            return
        added, posted = await self._add_to_message(delivery, lines), None
        if lines.waiting and not added:
            added = lines.waiting
            posted = await self.app.sender.post(delivery, self._card(added))
        games = [view.heading.id for view in added]
        await self.backend.write(guild, rolling_results.added, channel, games, posted)

    async def _add_to_message(self, delivery: Delivery, lines: Lines) -> list[Finished]:
        """Returns those that it took: none if it is full, old, buried or gone."""
        if lines.message is None:
            return []
        left_behind = lines.waiting and await self._is_left_behind(delivery.lane, lines.message)
        added = [] if left_behind else lines.waiting[: MOST_LINES - len(lines.shown)]
        # With nothing to add it is edited all the same, since a line may have been erased.
        try:
            drawn = self._card(lines.shown + added)
            return added if await self.app.sender.edit(delivery, lines.message, drawn) else []
        except discord.RateLimited:
            if not lines.waiting:
                raise
            return []

    async def _is_left_behind(self, channel: int, message: int) -> bool:
        burial, age = self.app.sender.burial, age_of(message)
        return (
            age >= ROLLS_FOR_SECONDS
            or burial.lines_under(channel, message) >= BURIED_UNDER_LINES
            or (age >= UNDER_CHAT_FOR_SECONDS and await burial.chat_under(channel, message))
        )

    def _card(self, games: list[Finished]) -> Card:
        return rolling_card([self.app.boards.of(view).line(view) for view in games])

    async def _finished(self, delivery: Delivery, game: int) -> Finished | None:
        with suppress(NoSuchGame):  # Its player has deleted their data.
            view = await self.backend.read(delivery.guild, views.view_by_id, game)
            return view if isinstance(view, Finished) else None
        return None
