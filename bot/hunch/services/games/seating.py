"""Work out who sits at a party's table, whose turn it is, and how long they have."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.mole_table import MolePhase, MoleTable, votes
from hunch.services.games.refusals import PartyOver
from hunch.store import parties
from hunch.store.core import deadlines, members
from hunch.store.core.deadlines import Subject
from hunch.store.games.games import SavedGame
from hunch.store.parties import COMPUTER, Party, PartyKind

COMPUTER_SECONDS = 3
VOTE_SECONDS = 60

LAPSE, TURN, COMPUTERS = "lapse", "turn", "computers"
"""These name a party's deadlines. A seat with its own board has one more, named by its number."""


@dataclass(frozen=True, slots=True)
class Seating:
    """What everyone may know about a party's table."""

    party: Party
    names: dict[int, str]
    due: int | None
    turn: int | None = None
    movers: tuple[int | None, ...] = ()
    mole: MoleTable | None = None


async def load(tx: Tx, party_id: int) -> Party:
    if (party := await parties.load(tx, party_id)) is None:
        raise PartyOver
    return party


async def of(tx: Tx, party: Party, saved: SavedGame | None = None) -> Seating:
    """Describe the table. Pass `saved` if all of its seats play that one game."""
    due, movers = await deadlines.of(tx, Subject.PARTY, party.id), saved.movers if saved else ()
    return Seating(
        party,
        await members.names(tx, {*party.people, *filter(None, movers)}),
        due.get(TURN) or due.get(LAPSE),
        turn(party, saved) if saved else None,
        movers,
        MoleTable.of(saved.game) if saved and party.kind is PartyKind.MOLE else None,
    )


def turn(party: Party, saved: SavedGame) -> int | None:
    """Return the seat that moves next, or None during a vote and after the end."""
    if saved.game.ending is not None:
        return None
    if party.kind is PartyKind.COOP:
        return (len(saved.game.board.rows) + party.passes) % len(party.seats)
    table = MoleTable.of(saved.game)
    return None if table.phase is MolePhase.VOTE else table.turn


async def begin_turn(tx: Tx, party: Party, saved: SavedGame) -> None:
    """Start the clock for the next move. A vote has one clock for all the voters."""
    seat = turn(party, saved)
    if seat is not None or not votes(saved.game):
        await wait(tx, party, TURN, VOTE_SECONDS if seat is None else party.turn_seconds)
    if COMPUTER in (party.seats if seat is None else [party.seats[seat]]):
        await wait(tx, party, COMPUTERS, COMPUTER_SECONDS)


def own_turn_seconds(party: Party) -> int:
    """Allow twice the time on a board of one's own, where nobody else is kept waiting."""
    return 2 * party.turn_seconds


async def begin_own_turn(tx: Tx, party: Party, seat: int) -> None:
    seconds = COMPUTER_SECONDS if party.seats[seat] == COMPUTER else own_turn_seconds(party)
    await wait(tx, party, str(seat), seconds)


async def wait(tx: Tx, party: Party, kind: str, seconds: int) -> None:
    await deadlines.put(tx, Subject.PARTY, party.id, kind, tx.now + seconds, pauses=True)
