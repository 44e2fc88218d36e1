"""Who sits at a party's table, whose turn it is, and how long they have."""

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
"""A party's deadlines. Where each seat has a board, it also has one, named by its number."""


@dataclass(frozen=True, slots=True)
class Seating:
    """Nothing in it is secret."""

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
    """`saved` is the game that the whole table plays."""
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
    """In a vote, and after the end, it is nobody's."""
    if saved.game.ending is not None:
        return None
    if party.kind is PartyKind.COOP:
        return (len(saved.game.board.rows) + party.passes) % len(party.seats)
    table = MoleTable.of(saved.game)
    return None if table.phase is MolePhase.VOTE else table.turn


async def begin_turn(tx: Tx, party: Party, saved: SavedGame) -> None:
    """A vote is one turn for all."""
    seat = turn(party, saved)
    if seat is not None or not votes(saved.game):
        await wait(tx, party, TURN, VOTE_SECONDS if seat is None else party.turn_seconds)
    if COMPUTER in (party.seats if seat is None else [party.seats[seat]]):
        await wait(tx, party, COMPUTERS, COMPUTER_SECONDS)


def own_turn_seconds(party: Party) -> int:
    """On a board of one's own nobody else is kept waiting, so there is twice the time."""
    return 2 * party.turn_seconds


async def begin_own_turn(tx: Tx, party: Party, seat: int) -> None:
    seconds = COMPUTER_SECONDS if party.seats[seat] == COMPUTER else own_turn_seconds(party)
    await wait(tx, party, str(seat), seconds)


async def wait(tx: Tx, party: Party, kind: str, seconds: int) -> None:
    await deadlines.put(tx, Subject.PARTY, party.id, kind, tx.now + seconds, pauses=True)
