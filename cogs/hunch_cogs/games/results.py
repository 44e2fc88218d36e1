"""Telling the channel how a game ended."""

from contextlib import suppress

import discord
from cachetools import LRUCache

from hunch.services.core.outbox import Delivery
from hunch.services.games import results, rolling_results, sharing, views
from hunch.services.games.refusals import NoSuchGame
from hunch.services.games.results import GameEnded, LinesChanged, ResultShared
from hunch.services.games.rolling_results import MOST_LINES, Lines
from hunch.services.games.views import Finished
from hunch_cogs.core.app import App
from hunch_cogs.core.cog import Cog, delivers, handles
from hunch_cogs.core.delivery.burial import age_of
from hunch_cogs.core.request import Request
from hunch_cogs.games.result_cards import rolling_card, shared_card
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.languages import Language
from hunch_cogs.ui.translation import language

ROLLS_FOR_SECONDS = 6 * 3_600
UNDER_CHAT_FOR_SECONDS = 3_600
"""Any talk at all counts as burying the message, so it takes this long as well."""
BURIED_UNDER_LINES = 60
MESSAGES_KEPT = 1_000

_Rolling = tuple[int, int | None, Language]
"""A channel, its rolling message, and the language of that."""


class ResultsCog(Cog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._written: LRUCache[_Rolling, dict[int, str]] = LRUCache(MESSAGES_KEPT)
        """Each rolling message's lines by game, or every edit would replay all of its games."""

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
        texts = await self._texts(delivery, lines)
        added, posted = await self._add_to_message(delivery, lines, texts), None
        if not added and texts.keys() & lines.waiting:
            added = lines.waiting
            posted = await self.app.sender.post(delivery, _card(added, texts))
        self._written[channel, posted or lines.message, language()] = texts
        await self.backend.write(guild, rolling_results.added, channel, added, posted)

    async def _texts(self, delivery: Delivery, lines: Lines) -> dict[int, str]:
        known = self._written.pop((delivery.lane, lines.message, language()), {})
        games = lines.shown + lines.waiting
        new = [game for game in games if game not in known]
        for view in await self.backend.read(delivery.guild, rolling_results.finished, new):
            known[view.heading.id] = self.app.boards.of(view).line(view)
        return {game: known[game] for game in games if game in known}

    async def _add_to_message(
        self, delivery: Delivery, lines: Lines, texts: dict[int, str]
    ) -> list[int]:
        """Returns those that it took: none if it is full, old, buried or gone."""
        if lines.message is None:
            return []
        left_behind = lines.waiting and await self._is_left_behind(delivery.lane, lines.message)
        added = [] if left_behind else lines.waiting[: MOST_LINES - len(lines.shown)]
        # With nothing to add it is edited all the same, since a line may have been erased.
        try:
            drawn = _card(lines.shown + added, texts)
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

    async def _finished(self, delivery: Delivery, game: int) -> Finished | None:
        with suppress(NoSuchGame):  # Its player has deleted their data.
            view = await self.backend.read(delivery.guild, views.view_by_id, game)
            return view if isinstance(view, Finished) else None
        return None


def _card(games: list[int], texts: dict[int, str]) -> Card:
    return rolling_card([texts[game] for game in games if game in texts])
