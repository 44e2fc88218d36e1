"""The choice of a party, and its card until it starts."""

from hunch.services.core.types import COMPUTER, Party, PartyKind, PartyStage
from hunch.services.games.seating import Seating
from hunch.services.parties.gathering import SEATS
from hunch_cogs.parties import seats
from hunch_cogs.parties.actions import ConfirmLeaving, SetComputers, SetTeams, Start
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Beside, Button, Card, Menu, Option, Tone, card

_HOW = {
    PartyKind.COOP: "You share one board and guess by turns. You win or lose together.",
    PartyKind.VERSUS: "You all hunt the same number, each on your own board. Fewest attempts win.",
    PartyKind.MOLE: (
        "1. Find the number together. The hints come from the players.\n"
        "2. One of you is the mole, who knows the number and may lie.\n"
        "3. Out of guesses? Vote for the mole. Catch them, and you get two more."
    ),
}
_NEW_BUTTON = Button("New party", actions.ChooseParty(), primary=True)


def choice_card() -> Card:
    return card(
        "## Play with friends\nComputer players can fill any seat.",
        Beside(
            "**🕵️ The Mole**\nFind the number together, while one of you lies.",
            Button("Mole", actions.OpenParty(PartyKind.MOLE), primary=True),
        ),
        Beside(
            "**🤝 Co-op**\nOne board, and you guess by turns.",
            Button("Co-op", actions.OpenParty(PartyKind.COOP)),
        ),
        Beside(
            "**⚔️ Versus**\nOne number, a board each. Alone or in teams.",
            Button("Versus", actions.OpenParty(PartyKind.VERSUS)),
        ),
        Beside(
            "**🪤 Trap**\nYou pick the number and the lies. Everyone has a day to try.",
            Button("Trap", actions.ChooseTrap()),
        ),
        [home_button()],
    )


def gathering_card(seating: Seating) -> Card:
    party, names = seating.party, seats.names(seating)
    sizes, computers = SEATS[party.kind], party.seats.count(COMPUTER)
    too_few = len(names) < sizes[0] or (party.teams and len(names) % 2)
    room = range(sizes[-1] - len(party.people) + 1)
    options = [
        Option(words.count(n, "computer player"), str(n), None, n == computers) for n in room
    ]
    teams = Button("No teams" if party.teams else "Two teams", SetTeams(party.id, not party.teams))
    return card(
        words.lines(f"## {seats.TITLES[party.kind]}", _HOW[party.kind]),
        words.lines(
            f"**Players, {len(names)} of {sizes[-1]}:**",
            *_players(party, names),
            words.small("If you start now, computer players fill the seats that are needed.")
            if too_few
            else None,
        ),
        [
            Button("Join", actions.JoinParty(party.id), primary=True),
            Button("Start", Start(party.id)),
            seats.leave_button(party),
        ],
        Menu("Computer players", SetComputers(party.id), options),
        [teams] if party.kind is PartyKind.VERSUS else None,
        words.small(
            f"Party {party.id} closes {words.relative(seating.due or 0)} if nobody starts it."
        ),
    )


def closed_card(party: Party) -> Card:
    lapsed = party.stage is PartyStage.LAPSED
    why = (
        "This party closed, because nobody pressed Start."
        if lapsed
        else "Everyone left this party."
    )
    return card(words.lines(why, words.small(seats.label(party))), [_NEW_BUTTON], tone=Tone.WARNING)


def seated_card(party: Party) -> Card:
    """A private answer. The party's own card is the one that is kept up to date."""
    return card(
        f"You took a seat at party {party.id}. Its card in <#{party.channel}> has the buttons."
    )


def ask_to_leave_card(party: Party) -> Card:
    return card(
        f"### Leave party {party.id}?\nA computer player takes your seat, and you cannot come back."
        " To stay, just go on playing.",
        [Button("Leave", ConfirmLeaving(party.id))],
        tone=Tone.WARNING,
    )


def left_card(party: int) -> Card:
    return card(f"You have left party {party}.", [home_button()])


def moved_card(party: int) -> Card:
    return card(words.small(f"Party {party} has started, below."))


def way_in(party: Party, player: int) -> Beside:
    """A line for a list of what is on."""
    if player in party.seats:
        return Beside(
            words.lines("🎉 You have a seat at a party.", words.small(seats.label(party))),
            Button("My seat", actions.OwnSeat(party.id)),
        )
    return Beside(
        words.lines("🎉 A party is about to start here.", words.small(seats.label(party))),
        Button("Join party", actions.JoinParty(party.id)),
    )


def _players(party: Party, names: list[str]) -> list[str]:
    if not party.teams:
        return [", ".join(names)]
    return [
        f"Team Sun ☀️: {', '.join(names[::2])}",
        f"Team Moon 🌙: {', '.join(names[1::2]) or '–'}",
    ]
