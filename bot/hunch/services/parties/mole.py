"""What players of the Mole do besides guessing: plan a lie, mark a suspect, and vote.

These choices are kept with the party, where they can be changed. They become the game's moves only
when a hint is told or the votes are counted.
"""

from dataclasses import replace

from hunch.database.base import Tx
from hunch.engine.game import Pass, Vote
from hunch.engine.mole_table import MolePhase, MoleTable, OnlyTheMoleLies, mole_seat
from hunch.services.core.backend import Caller
from hunch.services.games import dealing, moves, seating
from hunch.services.games.modes import MODES
from hunch.services.games.refusals import PartyOver
from hunch.services.parties.refusals import VoteForAnother, VoteOver
from hunch.solver.modes import mole_players
from hunch.store import parties
from hunch.store.games.games import SavedGame
from hunch.store.parties import Party


async def plan_hint(tx: Tx, caller: Caller, party_id: int, *, lies: bool) -> None:
    """Set whether the caller's next hint is false. Before the opening, this also readies them."""
    party, seat, saved = await _at_the_table(tx, caller, party_id)
    if seat == mole_seat(saved.game):
        party = replace(party, mole_lies=lies)
    elif lies:
        raise OnlyTheMoleLies
    await _save(tx, party, seat, is_ready=not saved.game.moves)


async def suspect(tx: Tx, caller: Caller, party_id: int, suspected: int) -> None:
    """Mark the caller's suspect. During the vote, the table sees that they have voted."""
    party, seat, saved = await _at_the_table(tx, caller, party_id)
    table = MoleTable.of(saved.game)
    if table.unmasked is not None or seat in table.voted:
        raise VoteOver
    if suspected == seat or suspected not in range(len(party.seats)):
        raise VoteForAnother
    party = replace(party, suspects=party.suspects | {seat: suspected})
    await _save(tx, party, seat, is_ready=table.phase is MolePhase.VOTE)


async def go_on_if_all_are_ready(tx: Tx, party: Party) -> None:
    table = MoleTable.of((await dealing.load(tx, party.games[0])).game)
    if table.turn is None and not seating.not_ready(party, table):
        await go_on(tx, party)


async def go_on(tx: Tx, party: Party) -> None:
    """End the wait for the whole table: play the opening, or count the votes."""
    await parties.save(tx, replace(party, ready=frozenset()))
    saved = await dealing.load(tx, party.games[0])
    if (move := await MODES[saved.mode].follow_up(tx, saved)) is not None:
        return await moves.impose(tx, saved.id, move)
    for seat in sorted(set(range(len(party.seats))) - MoleTable.of(saved.game).voted):
        if party.is_computer(seat):
            await moves.impose(tx, saved.id, mole_players.vote(saved.game, seat))
        elif seat in party.suspects:
            await moves.impose(tx, saved.id, Vote(seat, party.suspects[seat]), party.seats[seat])
    return await moves.impose(tx, saved.id, Pass.COUNT_VOTES)


async def _at_the_table(tx: Tx, caller: Caller, party_id: int) -> tuple[Party, int, SavedGame]:
    party = await seating.load(tx, party_id)
    saved = await moves.own_game(tx, caller, party.games[0])
    if saved.game.ending is not None:
        raise PartyOver
    return party, party.seats.index(caller.player), saved


async def _save(tx: Tx, party: Party, seat: int, *, is_ready: bool) -> None:
    party = replace(party, ready=party.ready | {seat}) if is_ready else party
    await parties.save(tx, party)
    await go_on_if_all_are_ready(tx, party)
