"""What the cards of every kind of party share: its name, its players' names, and its buttons."""

from typing import cast

from hunch.engine.board import Board
from hunch.services.core.types import COMPUTER, Party, PartyKind
from hunch.services.games.seating import Seating
from hunch.services.games.views import Finished, GameView
from hunch_cogs.parties.actions import Again, LeaveParty, OwnSeat
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button
from hunch_cogs.ui.game import result
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.translation import _, pgettext

TEAMS = ("☀️", "🌙")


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
    if reason:
        why = result.stop_reason(reason)
    elif games[0].heading.place.has_admins:
        why = _("Nobody was playing any more, or an admin stopped it.")
    else:
        why = _("Nobody was playing any more.")
    return words.lines(f"### {_('The party was stopped')}", why)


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


def roster(seating: Seating) -> list[str]:
    """Return the players' names, and mark those for whom a computer is playing."""
    away = seating.party.away
    return [f"{name} 🤖" if seat in away else name for seat, name in enumerate(names(seating))]


def stand_ins(seating: Seating) -> str | None:
    """Say for whom a computer played, even if they came back before the end."""
    party = seating.party
    away = [names(seating)[seat] for seat in sorted(party.away | party.played_for)]
    return "🤖 " + _("A computer played for {names}.", names=words.all_of(away)) if away else None


def mentions(players: list[int]) -> str:
    return words.small(" ".join(f"<@{player}>" for player in players))


def waiting_for(seating: Seating, players: list[int]) -> str | None:
    """Name the members who must all act now, and mention them."""
    if not players:
        return None
    named = words.all_of(words.name_or_former(seating.names.get(player)) for player in players)
    return words.lines("👉 " + _("Waiting for {names}.", names=named), mentions(players))


def on_turn(seating: Seating) -> str:
    """Say whose turn it is. A member is mentioned, which calls them to the card."""
    called = (words.member(player, seating.names.get(player)) for player in seating.awaited)
    return "👉 " + _("{name} guesses now.", name=next(called, roster(seating)[seating.turn or 0]))


def time_left(seating: Seating) -> str | None:
    if not (seating.due and seating.awaited):
        return None
    return _("Time is up at {time}", time=words.at_time(seating.due))


def seat_button(party: Party, *, primary: bool = False) -> Button:
    return Button(_("My seat"), OwnSeat(party.id), primary=primary)


def take_back_button(party: int) -> Button:
    return Button(_("Take my seat back"), OwnSeat(party), primary=True)


def leave_button(party: Party) -> Button:
    return Button(_("Leave"), LeaveParty(party.id))


def again_button(party: Party) -> Button:
    return Button(pgettext("button: play once more", "Again"), Again(party.id), primary=True)


def new_button(*, primary: bool = False) -> Button:
    return Button(_("New party"), actions.ChooseParty(), primary=primary)
