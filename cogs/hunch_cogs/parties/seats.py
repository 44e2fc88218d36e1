"""What the cards of every kind of party share: its name, its players' names, and its buttons."""

from typing import cast

from hunch.engine.board import Board
from hunch.services.core.types import COMPUTER, Party, PartyKind
from hunch.services.games.seating import Seating
from hunch.services.games.views import Finished, GameView
from hunch_cogs.parties.actions import Again, LeaveParty
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button
from hunch_cogs.ui.game import result
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.translation import _, pgettext


def title(kind: PartyKind) -> str:
    return {
        PartyKind.COOP: "🤝 " + pgettext("kind of game", "Co-op"),
        PartyKind.VERSUS: "⚔️ " + pgettext("kind of game", "Versus"),
        PartyKind.MOLE: "🕵️ " + pgettext("kind of game", "The Mole"),
    }[kind]


def heading(party: Party, board: Board) -> str:
    secrets = wording(board.rules.kind).secrets(board.span)
    # Translators: a kind of game and its numbers, as in "Co-op: 1–100".
    return "## " + _("{title}: {range}", title=title(party.kind), range=secrets)


def stopped(*games: Finished) -> str:
    reason = next(filter(None, (game.heading.terms.stopped_for for game in games)), None)
    return words.lines(
        f"### {_('The party was stopped')}",
        result.stop_reason(reason)
        if reason
        else _("Nobody was playing any more, or an admin stopped it."),
    )


def of(view: GameView) -> Seating:
    return cast(Seating, view.heading.seating)


def label(party: Party) -> str:
    return words.dotted(title(party.kind), _("Party {party}", party=str(party.id)))


def names(seating: Seating) -> list[str]:
    return [
        bot_name(seat) if player == COMPUTER else words.name_or_former(seating.names.get(player))
        for seat, player in enumerate(seating.party.seats)
    ]


def plain_names(seating: Seating) -> list[str]:
    """Return the players' names with no markup, for buttons and menus."""
    return [
        bot_name(seat) if player == COMPUTER else seating.names.get(player) or words.former_player()
        for seat, player in enumerate(seating.party.seats)
    ]


def bot_name(seat: int) -> str:
    # Translators: the name of a computer player.
    return _("Bot {seat}", seat=seat + 1).replace(" ", "\N{NO-BREAK SPACE}")


def on_turn(seating: Seating) -> str:
    """Name the player whose turn it is. A member is mentioned, which highlights their name."""
    seat = seating.turn or 0
    player = seating.party.seats[seat]
    return bot_name(seat) if player == COMPUTER else words.member(player, seating.names.get(player))


def time_left(seating: Seating) -> str | None:
    computers = seating.turn is not None and seating.party.seats[seating.turn] == COMPUTER
    return (
        _("time is up at {time}", time=words.at_time(seating.due))
        if seating.due and not computers
        else None
    )


def leave_button(party: Party) -> Button:
    return Button(_("Leave"), LeaveParty(party.id))


def again_button(party: Party) -> Button:
    return Button(pgettext("button: play once more", "Again"), Again(party.id), primary=True)


def new_button(*, primary: bool = False) -> Button:
    return Button(_("New party"), actions.ChooseParty(), primary=primary)
