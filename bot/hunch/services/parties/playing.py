"""What keeps a party moving: its computer players, and turns that run out."""

from dataclasses import replace

from hunch.database.base import Tx
from hunch.engine.game import Move, Pass
from hunch.engine.mole_table import MolePhase, MoleTable, votes
from hunch.services.games import dealing, moves, party_stages, seating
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
            case seating.LAPSE:
                await party_stages.advance(tx, party, PartyStage.LAPSED)
            case seating.COMPUTERS:
                await _computers_move(tx, party, await dealing.load(tx, party.games[0]))
            case seating.TURN:
                await _turn_runs_out(tx, party, await dealing.load(tx, party.games[0]))
            case seat if party.seats[int(seat)] == COMPUTER:
                saved = await dealing.load(tx, party.games[int(seat)])
                await moves.impose(tx, saved.id, _computers_guess(saved, int(seat)))
            case seat:
                await hand_to_a_computer(tx, party, int(seat))


async def hand_to_a_computer(tx: Tx, party: Party, seat: int) -> None:
    """Give a member's seat to a computer player, and stop the game if no member is left."""
    seats = (*party.seats[:seat], COMPUTER, *party.seats[seat + 1 :])
    await parties.save(tx, party := replace(party, seats=seats))
    own_board = party.kind is PartyKind.VERSUS
    if own_board:
        await stored.hand_over(tx, party.games[seat], COMPUTER)
    if not party.people:
        await call_off(tx, party)
    elif not own_board:
        await seating.wait(tx, party, seating.COMPUTERS, seating.COMPUTER_SECONDS)
    elif await stored.is_open(tx, party.games[seat]):
        await seating.begin_own_turn(tx, party, seat)


async def call_off(tx: Tx, party: Party) -> None:
    if party.stage is PartyStage.GATHERING:
        await party_stages.advance(tx, party, PartyStage.CLOSED)
    await moves.end_if_open(tx, party.games, Pass.STOP)


async def count_if_all_voted(tx: Tx, party: Party) -> None:
    if len(votes((await dealing.load(tx, party.games[0])).game)) == len(party.seats):
        await moves.impose(tx, party.games[0], Pass.COUNT_VOTES)


async def _computers_move(tx: Tx, party: Party, saved: SavedGame) -> None:
    if (seat := seating.turn(party, saved)) is None:
        voted = MoleTable.of(saved.game).voted
        for voter, player in enumerate(party.seats):
            if player == COMPUTER and voter not in voted:
                await moves.impose(tx, saved.id, mole_players.move(saved.game, voter), COMPUTER)
        await count_if_all_voted(tx, party)
    elif party.seats[seat] == COMPUTER:
        is_mole = party.kind is PartyKind.MOLE
        move = mole_players.move(saved.game, seat) if is_mole else _computers_guess(saved, seat)
        await moves.impose(tx, saved.id, move, COMPUTER)


def _computers_guess(saved: SavedGame, seat: int) -> int:
    """Choose a computer's guess. Its mistakes come from the seed, so nobody can predict them."""
    game = saved.game
    slip = game.draws.below(1_000, f"slip {seat}", len(game.board.rows)) / 1_000
    return opponents.quick_move(game.board, slip)


async def _turn_runs_out(tx: Tx, party: Party, saved: SavedGame) -> None:
    """Handle a missed turn. A player who misses two in a row loses their seat."""
    if (seat := seating.turn(party, saved)) is None:
        await moves.impose(tx, saved.id, Pass.COUNT_VOTES)
        return
    twice, passes = seat in party.idle, party.passes + (party.kind is PartyKind.COOP)
    await parties.save(tx, party := replace(party, idle=party.idle | {seat}, passes=passes))
    if party.kind is PartyKind.COOP:
        await seating.begin_turn(tx, party, saved)
    else:
        await moves.impose(tx, saved.id, _for_an_idle_seat(MoleTable.of(saved.game)))
    if twice and await stored.is_open(tx, saved.id):
        await hand_to_a_computer(tx, party, seat)


def _for_an_idle_seat(table: MoleTable) -> Move:
    """Choose an idle player's move from public facts only, so that it cannot expose the mole."""
    return Pass.TIMEOUT if table.phase is MolePhase.WITNESS else mole_players.open_guess(table)
