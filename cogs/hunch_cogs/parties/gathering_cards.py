"""The choice of a party, and its card until it starts."""

from hunch.services.core.types import COMPUTER, Party, PartyKind, PartyStage
from hunch.services.games.seating import Seating
from hunch.services.parties.gathering import SEATS
from hunch_cogs.parties import seats
from hunch_cogs.parties.actions import (
    ConfirmLeaving,
    JoinParty,
    OpenParty,
    OwnSeat,
    SetComputers,
    SetTeams,
    StartParty,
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
        "1. Find the number together. The hints come from the players.\n"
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
    party, names = seating.party, seats.names(seating)
    sizes, computers = SEATS[party.kind], party.seats.count(COMPUTER)
    too_few = len(names) < sizes[0] or (party.teams and len(names) % 2)
    room = range(sizes[-1] - len(party.people) + 1)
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


def seated_card(party: Party) -> Card:
    """Draw a short private answer. Only the party's public card is kept up to date."""
    return card(
        _(
            "You took a seat at party {party}. Its card in {channel} has the buttons.",
            party=str(party.id),
            channel=f"<#{party.channel}>",
        ),
        [home_button()],
    )


def ask_to_leave_card(party: Party) -> Card:
    return card(
        words.lines(
            "### " + _("Leave party {party}?", party=str(party.id)),
            _(
                "A computer player takes your seat, and you cannot come back. To stay, just go"
                " on playing."
            ),
        ),
        [Button(_("Leave"), ConfirmLeaving(party.id))],
        tone=Tone.WARNING,
    )


def left_card(party: int) -> Card:
    return card(_("You have left party {party}.", party=str(party)), [home_button()])


def moved_card(party: int) -> Card:
    return card(words.small(_("Party {party} has started, below.", party=str(party))))


def way_in(party: Party, player: int) -> Beside:
    """Draw the party's line, with its button, for a list of what can be joined."""
    if player in party.seats:
        return Beside(
            words.lines(f"🎉 {_('You have a seat at a party.')}", words.small(seats.label(party))),
            Button(_("My seat"), OwnSeat(party.id)),
        )
    return Beside(
        words.lines(f"🎉 {_('A party is about to start here.')}", words.small(seats.label(party))),
        Button(_("Join party"), JoinParty(party.id)),
    )


def _players(party: Party, names: list[str]) -> list[str]:
    if not party.teams:
        return [", ".join(names)]
    return [
        _("Team Sun ☀️: {names}", names=", ".join(names[::2])),
        _("Team Moon 🌙: {names}", names=", ".join(names[1::2]) or "–"),
    ]
