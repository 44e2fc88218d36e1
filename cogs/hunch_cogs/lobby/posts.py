"""The lobby's card, which is kept at the bottom of its channel."""

from hunch.services import lobby
from hunch.services.core.types import WAITING, Tournament
from hunch.services.lobby import Lobby
from hunch.services.servers.lobby import MOVE_SECONDS, LobbyPost, check_later
from hunch_cogs.core.cog import Cog, draws
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.core.delivery.posting import obstacle
from hunch_cogs.core.delivery.scroll_tracker import age_of
from hunch_cogs.races import following
from hunch_cogs.races.boards import REDRAW_SECONDS, shared_board
from hunch_cogs.races.result_words import in_brief
from hunch_cogs.races.signs import how_to_type
from hunch_cogs.tournaments.actions import join_button
from hunch_cogs.tournaments.standings_cards import title
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, party_button, play_button
from hunch_cogs.ui.card import Beside, Block, Button, Card, card
from hunch_cogs.ui.translation import Message, _

BURIED_UNDER_LINES = 15


class LobbyPosts(Cog):
    @draws(LobbyPost, lobby.of)
    async def draw(self, where: PostLocation, found: Lobby) -> Drawing:
        typing = how_to_type(self.app, found.race.board.rules) if found.race else None
        race = found.race or found.last_race
        is_followed = race is not None and await following.must_move(self.app, where, race)
        return Drawing(
            lobby_card(found, typing),
            REDRAW_SECONDS,
            in_use=found.is_played_in,
            moves_down=is_followed or await self._is_buried(where),
            always_edit=True,  # Only an edit shows whether somebody has deleted the card.
            then=check_later,
        )

    async def _is_buried(self, where: PostLocation) -> bool:
        guild = self.app.client.get_guild(where.guild)
        channel, message = where.channel, where.message
        if not (guild and message) or age_of(message) < MOVE_SECONDS or obstacle(guild, channel):
            return False
        scrolling = self.app.sender.scrolling
        under_posts = scrolling.lines_under(channel, message) >= BURIED_UNDER_LINES
        return under_posts or await scrolling.chat_under(channel, message)


_WELCOME = Message("I think of a number, and you find it. Press **Play** for a game of your own.")
_OR_ALONE = Message("Or press **Play** for a game of your own.")


def lobby_card(lobby: Lobby, how_to_type: str | None) -> Card:
    last = lobby.last_race
    news = in_brief(last) if last and last.game.board.guesses else None
    if lobby.race:
        return card(
            news, *shared_board(lobby.race, how_to_type).blocks, _OR_ALONE(), *ways_in(lobby)
        )
    starts = lobby.next_race_at and _(
        "The next race starts {when}.", when=words.relative(lobby.next_race_at)
    )
    return card(words.lines("## 🎯 Hunch", news, starts or None, _WELCOME()), *ways_in(lobby))


def ways_in(lobby: Lobby) -> list[Block]:
    buttons = [play_button(), Button(_("Daily"), actions.Daily()), party_button(), home_button()]
    return [buttons, _tournament(lobby.tournament) if lobby.tournament else None]


def _tournament(tournament: Tournament) -> Beside:
    name = title(tournament)
    if tournament.phase in WAITING:
        starts = words.relative(tournament.plan.start)
        return Beside(
            "🏆 " + _("**{name}** starts {when}.", name=name, when=starts), join_button(tournament)
        )
    label = _("Play my boards") if tournament.plan.is_open else _("Play my round")
    play = Button(label, actions.PlayRound(tournament.id))
    if tournament.paused_at is not None:
        return Beside("🏆 " + _("**{name}** is paused.", name=name), play)
    if tournament.plan.is_open:
        return Beside("🏆 " + _("**{name}** is open now.", name=name), play)
    return Beside(
        "🏆 " + _("**{name}** is in round {round}.", name=name, round=tournament.round), play
    )
