"""What players of the Mole do besides guessing: pass on a hint, and vote."""

from hunch.database.base import Tx
from hunch.engine.board import Hint
from hunch.engine.game import Pass, Vote
from hunch.engine.mole_table import MolePhase, MoleTable
from hunch.services.core.backend import Caller
from hunch.services.games import moves, seating
from hunch.services.games.views import GameView
from hunch.services.parties import following, playing
from hunch.services.parties.following import PartyView
from hunch.services.parties.refusals import HasVoted, VoteForAnother, VoteOver


async def pass_on(
    tx: Tx, caller: Caller, party_id: int, row: int, hint: Hint
) -> tuple[GameView, bool]:
    """Pass on a hint. Return the game, and False if that row already had a hint."""
    game_id = (await seating.load(tx, party_id)).games[0]
    game = (await moves.own_game(tx, caller, game_id)).game
    waits = game.ending is None and MoleTable.of(game).phase is MolePhase.WITNESS
    if waits and len(game.board.rows) == row:
        return await moves.make(tx, caller, Pass(hint), game_id), True
    return await moves.peek(tx, caller, game_id), False


async def vote(tx: Tx, caller: Caller, party_id: int, suspect: int) -> PartyView:
    party = await seating.load(tx, party_id)
    game = (await moves.own_game(tx, caller, party.games[0])).game
    seat, table = party.seats.index(caller.player), MoleTable.of(game)
    if game.ending is not None or table.phase is not MolePhase.VOTE:
        raise VoteOver
    if seat in table.voted:
        raise HasVoted
    if seat == suspect:
        raise VoteForAnother
    await moves.make(tx, caller, Vote(seat, suspect), party.games[0])
    await playing.count_if_all_voted(tx, party)
    return await following.party(tx, party_id)
