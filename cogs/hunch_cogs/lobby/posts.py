"""Keep the lobby's card up to date, and at the bottom of its channel."""

from hunch.services import lobby
from hunch.services.lobby import Lobby
from hunch.services.servers.lobby import MOVE_SECONDS, LobbyPost, check_later
from hunch_cogs.core.cog import Cog, draws
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.core.delivery.posting import obstacle
from hunch_cogs.core.delivery.scroll_tracker import age_of
from hunch_cogs.lobby.cards import lobby_card
from hunch_cogs.races.cards import REDRAW_SECONDS
from hunch_cogs.races.signs import how_to_type

BURIED_UNDER_LINES = 15


class LobbyPosts(Cog):
    @draws(LobbyPost, lobby.of)
    async def draw(self, where: PostLocation, found: Lobby) -> Drawing:
        return Drawing(
            lobby_card(found, how_to_type(self.app)),
            REDRAW_SECONDS,
            in_use=found.is_played_in,
            moves_down=await self._is_buried(where),
            always_edit=True,  # Only an edit shows whether somebody has deleted the card.
            then=check_later,
        )

    async def _is_buried(self, where: PostLocation) -> bool:
        guild, channel, message = (
            self.app.client.get_guild(where.guild),
            where.channel,
            where.message,
        )
        if not (guild and message) or age_of(message) < MOVE_SECONDS or obstacle(guild, channel):
            return False
        scrolling = self.app.sender.scrolling
        under_posts = scrolling.lines_under(channel, message) >= BURIED_UNDER_LINES
        return under_posts or await scrolling.chat_under(channel, message)
