"""The choice of a party, and its card until it starts."""

from hunch.services.core.types import COMPUTER, Party, PartyKind, PartyStage, Place
from hunch.services.games.seating import Seating
from hunch.services.parties.gathering import SEATS
from hunch_cogs.parties import seats
from hunch_cogs.parties.actions import (
    JoinParty,
    OpenParty,
    SetComputers,
    SetTeams,
    StartParty,
    SwapTeams,
)
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Menu, Option, Tone, card
from hunch_cogs.ui.translation import Message, _, ngettext, pgettext

_HOW = {
    PartyKind.COOP: Message("You share one board and guess by turns. You win or lose together."),
    PartyKind.VERSUS: Message(
        "You all hunt the same number, each on your own board. Fewest attempts win."
    ),
    PartyKind.MOLE: Message(
        "1. Find the number together. Each hint comes from a player.\n"
        "2. One of you is the mole, who knows the number and may lie.\n"
        "3. Out of guesses? Vote for the mole. Catch them, and you get two more."
    ),
}


def choice_card() -> Card:
    trap = pgettext("kind of game", "Trap")
    return card(
        words.lines(f"## {_('Play with friends')}", _("Computer players can fill any seat.")),
        Beside(
            words.lines(
                f"**{seats.title(PartyKind.MOLE)}**",
                _("Find the number together, while one of you lies."),
            ),
            Button(pgettext("kind of game", "Mole"), OpenParty(PartyKind.MOLE), primary=True),
        ),
        Beside(
            words.lines(
                f"**{seats.title(PartyKind.COOP)}**", _("One board, and you guess by turns.")
            ),
            Button(pgettext("kind of game", "Co-op"), OpenParty(PartyKind.COOP)),
        ),
        Beside(
            words.lines(
                f"**{seats.title(PartyKind.VERSUS)}**",
                _("One number, a board each. Alone or in teams."),
            ),
            Button(pgettext("kind of game", "Versus"), OpenParty(PartyKind.VERSUS)),
        ),
        Beside(
            words.lines(
                f"**🪤 {trap}**", _("You pick the number and the lies. Everyone has a day to try.")
            ),
            Button(trap, actions.ChooseTrap()),
        ),
        [home_button()],
    )


def gathering_card(seating: Seating) -> Card:
    party, names = seating.party, seats.roster(seating)
    sizes, computers = SEATS[party.kind], party.seats.count(COMPUTER)
    too_few = len(names) < sizes[0] or (party.teams and len(names) % 2)
    room = range(sizes[-1] - len(party.seats) + computers + 1)
    options = [
        Option(
            ngettext("{n} computer player", "{n} computer players", n), str(n), None, n == computers
        )
        for n in room
    ]
    teams = Button(
        _("No teams") if party.teams else _("Two teams"), SetTeams(party.id, not party.teams)
    )
    return card(
        words.lines(f"## {seats.title(party.kind)}", _HOW[party.kind]()),
        words.lines(
            _("**Players, {seated} of {most}:**", seated=len(names), most=sizes[-1]),
            *_players(party, names),
            words.small(_("Is there a 🤖 after your name? Press **Join** to take your seat back."))
            if party.away
            else None,
            words.small(_("If you start now, computer players fill the seats that are needed."))
            if too_few
            else None,
        ),
        [
            Button(_("Join"), JoinParty(party.id), primary=True),
            Button(pgettext("button", "Start"), StartParty(party.id)),
            seats.leave_button(party),
        ],
        Menu(_("Computer players"), SetComputers(party.id), options),
        _swap_menu(seating) if party.teams and len(names) > 1 else None,
        [teams] if party.kind is PartyKind.VERSUS else None,
        words.small(
            _(
                "Party {party} closes {when} if nobody starts it.",
                party=str(party.id),
                when=words.relative(seating.due or 0),
            )
        ),
    )


def closed_card(party: Party) -> Card:
    lapsed = party.stage is PartyStage.LAPSED
    why = (
        _("This party closed, because nobody pressed Start.")
        if lapsed
        else _("Everyone left this party.")
    )
    return card(
        words.lines(why, words.small(seats.label(party))),
        [seats.new_button(primary=True)],
        tone=Tone.WARNING,
    )


def seated_card(party: Party, place: Place) -> Card:
    """Draw a player's panel until the party starts."""
    number = str(party.id)
    return card(
        _("You took a seat at party {party}. Its card in this chat has the buttons.", party=number)
        if place.is_chat
        else _(
            "You took a seat at party {party}. Its card in {channel} has the buttons.",
            party=number,
            channel=f"<#{party.channel}>",
        ),
        [Button(pgettext("button", "Start"), StartParty(party.id)), seats.leave_button(party)],
    )


def left_card(party: Party, player: int) -> Card:
    """Draw the panel of a member who is not playing, with a way back in."""
    if player not in party.seats:
        left = _("You have left party {party}.", party=str(party.id))
        return card(left, [Button(_("Join"), JoinParty(party.id))] if not party.games else None)
    left = _("You are away from party {party}. Your seat is kept for you.", party=str(party.id))
    return card(left, [seats.take_back_button(party.id)])


def replaced_card(party: Party, player: int) -> Card:
    told = _(
        "{name}, you missed two turns in a row, so a computer is playing for you.",
        name=f"<@{player}>",
    )
    return card(
        words.lines(f"🤖 {told}", words.small(seats.label(party))),
        [seats.take_back_button(party.id)],
        tone=Tone.WARNING,
    )


def way_in(party: Party, player: int) -> Beside:
    """Draw the party's line, with its button, for a list of what can be joined."""
    if player in party.people:
        return Beside(
            words.lines(f"🎉 {_('You have a seat at a party.')}", words.small(seats.label(party))),
            seats.seat_button(party),
        )
    return Beside(
        words.lines(f"🎉 {_('A party is about to start here.')}", words.small(seats.label(party))),
        Button(_("Join party"), JoinParty(party.id)),
    )


def _swap_menu(seating: Seating) -> Menu:
    options = [
        Option(f"{seats.TEAMS[seat % 2]} {name}", str(seat))
        for seat, name in enumerate(seats.plain_names(seating))
    ]
    return Menu(_("Swap teams with…"), SwapTeams(seating.party.id), options)


def _players(party: Party, names: list[str]) -> list[str]:
    if not party.teams:
        return [", ".join(names)]
    return [
        _("Team Sun ☀️: {names}", names=", ".join(names[::2])),
        _("Team Moon 🌙: {names}", names=", ".join(names[1::2]) or "–"),
    ]
