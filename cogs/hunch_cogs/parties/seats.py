"""What the cards of every kind of party share: its name, its players' names, and its buttons."""

from typing import cast

from hunch.services.core.types import COMPUTER, Party, PartyKind
from hunch.services.games.seating import Seating
from hunch.services.games.views import GameView
from hunch_cogs.parties.actions import Again
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button

TITLES = {
    PartyKind.COOP: "🤝 Co-op",
    PartyKind.VERSUS: "⚔️ Versus",
    PartyKind.MOLE: "🕵️ The Mole",
}
STOPPED = "### The party was stopped\nEveryone left, or an admin stopped it."


def of(view: GameView) -> Seating:
    return cast(Seating, view.heading.seating)


def label(party: Party) -> str:
    return words.dotted(TITLES[party.kind], f"Party {party.id}")


def names(seating: Seating) -> list[str]:
    return [
        bot_name(seat) if player == COMPUTER else words.name_or_former(seating.names.get(player))
        for seat, player in enumerate(seating.party.seats)
    ]


def plain_names(seating: Seating) -> list[str]:
    """For buttons and menus, which take no markup."""
    return [
        bot_name(seat) if player == COMPUTER else seating.names.get(player) or words.former_player()
        for seat, player in enumerate(seating.party.seats)
    ]


def bot_name(seat: int) -> str:
    return f"Bot\N{NO-BREAK SPACE}{seat + 1}"


def on_turn(seating: Seating) -> str:
    """A member is mentioned, which lights their name up."""
    seat = seating.turn or 0
    player = seating.party.seats[seat]
    return bot_name(seat) if player == COMPUTER else words.member(player, seating.names.get(player))


def time_left(seating: Seating) -> str | None:
    computers = seating.turn is not None and seating.party.seats[seating.turn] == COMPUTER
    return f"time is up {words.relative(seating.due)}" if seating.due and not computers else None


def leave_button(party: Party) -> Button:
    return Button("Leave", actions.LeaveParty(party.id))


def again_button(party: Party) -> Button:
    return Button("Again", Again(party.id), primary=True)
