"""Draw the lobby's card."""

from hunch.services.core.types import WAITING, Tournament
from hunch.services.lobby import Lobby
from hunch_cogs.races.cards import outcome, shared_board
from hunch_cogs.tournaments.buttons import join_button
from hunch_cogs.tournaments.standings_cards import title
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, party_button, play_button
from hunch_cogs.ui.card import Beside, Block, Button, Card, card
from hunch_cogs.ui.translation import Message, _

_WELCOME = Message("I think of a number, and you find it. Press **Play** for a game of your own.")
_OR_ALONE = Message("Or press **Play** for a game of your own.")


def lobby_card(lobby: Lobby, how_to_type: str | None) -> Card:
    last = lobby.last_race
    news = outcome(last) if last and last.game.board.guesses else None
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
    play = Button(_("Play my round"), actions.PlayRound(tournament.id))
    if tournament.paused_at is not None:
        return Beside("🏆 " + _("**{name}** is paused.", name=name), play)
    return Beside(
        "🏆 " + _("**{name}** is in round {round}.", name=name, round=tournament.round), play
    )
