"""Keeping the lobby's card true, and at the bottom of its channel."""

import discord

from hunch.services import lobby
from hunch.services.core import posts
from hunch.services.core.outbox import Delivery
from hunch.services.games.modes.race import board_topic
from hunch.services.lobby import Lobby
from hunch.services.servers.lobby import MOVE_SECONDS, LobbyChanged
from hunch_cogs.core.cog import Cog, delivers
from hunch_cogs.core.delivery.burial import age_of
from hunch_cogs.core.delivery.posting import obstacle
from hunch_cogs.lobby.cards import lobby_card
from hunch_cogs.races.cards import shared_board
from hunch_cogs.races.signs import how_to_type

BURIED_UNDER_LINES = 15


class LobbyPosts(Cog):
    @delivers(LobbyChanged)
    async def redraw(self, delivery: Delivery, _: LobbyChanged) -> None:
        found = await self.backend.read(delivery.guild, lobby.of, delivery.lane)
        sender, topic, race = self.app.sender, f"lobby {delivery.lane}", found.race
        if not found.is_here:
            await sender.remove(delivery, topic)
            if race:
                board = shared_board(race, how_to_type(self.app))
                await sender.keep_posted(delivery, board_topic(race.heading.id), board)
            return
        message = await self.backend.read(delivery.guild, posts.message, topic)
        if not (message and await self._stays(delivery, message, found)):
            await sender.move_down(delivery, topic, lobby_card(found, how_to_type(self.app)))
        if race:
            await sender.remove(delivery, board_topic(race.heading.id))

    async def _stays(self, delivery: Delivery, message: int, found: Lobby) -> bool:
        """Edit the card where it is, unless it has to be posted again."""
        if await self._should_move(delivery, message):
            return False
        try:
            return await self.app.sender.edit(
                delivery, message, lobby_card(found, how_to_type(self.app))
            )
        except discord.RateLimited:
            return not found.is_played_in  # An idle card can wait until it is next looked at.

    async def _should_move(self, delivery: Delivery, message: int) -> bool:
        guild, channel = self.app.client.get_guild(delivery.guild), delivery.lane
        if age_of(message) < MOVE_SECONDS or guild is None or obstacle(guild, channel):
            return False
        burial = self.app.sender.burial
        under_posts = burial.lines_under(channel, message) >= BURIED_UNDER_LINES
        return under_posts or await burial.chat_under(channel, message)
