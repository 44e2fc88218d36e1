"""What keeps a party moving: its computer players, and turns that run out."""

from dataclasses import replace

from hunch.database.base import Tx
from hunch.engine.game import Pass
from hunch.engine.mole_table import MoleTable
from hunch.services.core import posts
from hunch.services.games import dealing, moves, party_stages, seating
from hunch.services.parties import mole, stand_ins
from hunch.solver.modes import mole_players, opponents
from hunch.store import parties
from hunch.store.core import deadlines
from hunch.store.core.deadlines import Subject
from hunch.store.games import games as stored
from hunch.store.games.games import SavedGame
from hunch.store.parties import COMPUTER, Party, PartyKind, PartyStage


async def time_passed(tx: Tx, party_id: int) -> None:
    """Handle the party's due deadlines.

    They are read afresh, as each may move or clear the others.
    """
    while due := [
        (when, kind)
        for kind, when in (await deadlines.of(tx, Subject.PARTY, party_id)).items()
        if when <= tx.moves_received_until
    ]:
        kind, party = min(due)[1], await seating.load(tx, party_id)
        await deadlines.remove(tx, Subject.PARTY, party_id, kind)
        match kind:
            case seating.LAPSE if party.games:
                await call_off(tx, party)
            case seating.LAPSE:
                await party_stages.advance(tx, party, PartyStage.LAPSED)
            case seating.FOLLOW:
                await seating.follow(tx, party)
            case _ if await _would_miss_unseen(tx, party, kind):
                await seating.wait(tx, party, seating.LAPSE, seating.UNSEEN_SECONDS)
            case seating.COMPUTERS | seating.TURN:
                await _table_moves(tx, party, is_time_up=kind == seating.TURN)
            case seat:
                await _seat_moves(
                    tx, party, int(seat), await dealing.load(tx, party.games[int(seat)])
                )


async def let_go(tx: Tx, party: Party, seat: int) -> None:
    """Go on without a member, and stop the party if there is nobody left to play it for."""
    party = await stand_ins.stand_in(tx, party, seat)
    # The party goes on for a member who finished their board before leaving, as they may win it.
    if not party.people and party.left <= party.away:
        await call_off(tx, party)
    elif party.kind is PartyKind.MOLE:
        await mole.go_on_if_all_are_ready(tx, party)
    elif party.kind is PartyKind.VERSUS and seat in party.left:
        # Coming back restarts the seat's clock, so leaving must use an attempt, or it could stall.
        saved = await dealing.load(tx, party.games[seat])
        if saved.game.ending is None:
            await _seat_moves(tx, party, seat, saved)


async def call_off(tx: Tx, party: Party) -> None:
    if party.stage is PartyStage.GATHERING:
        await party_stages.advance(tx, party, PartyStage.CLOSED)
    await moves.end_if_open(tx, party.games, Pass.STOP)


async def _would_miss_unseen(tx: Tx, party: Party, kind: str) -> bool:
    """Return whether a member's time is up although the party's card could not show it to them."""
    is_members = kind == seating.TURN or (kind.isdigit() and not party.is_computer(int(kind)))
    return is_members and await posts.is_out_of_reach(tx, seating.PartyPost(party.id))


async def _table_moves(tx: Tx, party: Party, *, is_time_up: bool) -> None:
    saved = await dealing.load(tx, party.games[0])
    if (seat := seating.turn(party, saved)) is None:
        if is_time_up:
            await mole.go_on(tx, party)
    elif is_time_up or party.is_computer(seat):
        await _seat_moves(tx, party, seat, saved)


async def _seat_moves(tx: Tx, party: Party, seat: int, saved: SavedGame) -> None:
    """Move for a computer, or for a member who has missed their turn.

    A member who misses two in a row is replaced.
    """
    if party.is_computer(seat):
        if seat in party.away - party.played_for:
            await parties.save(tx, replace(party, played_for=party.played_for | {seat}))
        await moves.impose(tx, saved.id, _computers_guess(party, seat, saved), COMPUTER)
        return
    await _miss_turn(tx, replace(party, idle=party.idle | {seat}), saved)
    if seat in party.idle and await stored.is_open(tx, saved.id):
        await let_go(tx, await seating.load(tx, party.id), seat)


async def _miss_turn(tx: Tx, party: Party, saved: SavedGame) -> None:
    passes = party.passes + (party.kind is PartyKind.COOP)
    await parties.save(tx, party := replace(party, passes=passes))
    match party.kind:
        case PartyKind.COOP:
            await seating.begin_turn(tx, party, saved)
        case PartyKind.MOLE:  # The guess uses public facts only, so it cannot expose the mole.
            await moves.impose(tx, saved.id, mole_players.open_guess(MoleTable.of(saved.game)))
        case PartyKind.VERSUS:
            await seating.call(tx, party)
            await moves.impose(tx, saved.id, Pass.TIMEOUT)


def _computers_guess(party: Party, seat: int, saved: SavedGame) -> int:
    """Choose a computer's guess. Its mistakes come from the seed, so nobody can predict them."""
    game = saved.game
    if party.kind is PartyKind.MOLE:
        return mole_players.guess(game, seat)
    slip = game.draws.below(1_000, f"slip {seat}", len(game.board.rows)) / 1_000
    return opponents.quick_move(game.board, slip)
