"""An admin stops a player's games."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.engine.game import Pass
from hunch.services.core import outbox
from hunch.services.core.backend import Caller
from hunch.services.core.outbox import Logged
from hunch.services.core.refusals import Refusal
from hunch.services.duels import rounds
from hunch.services.games import dealing, moves, seating
from hunch.services.games.modes.party import PartyTerms
from hunch.services.games.modes.tournament import TournamentMode
from hunch.services.games.modes.trap import TrapTerms
from hunch.services.parties import playing
from hunch.services.traps import trying
from hunch.store import parties
from hunch.store.games import games as stored_games
from hunch.store.games.games import SavedGame
from hunch.store.parties import PartyKind


async def stop(tx: Tx, admin: Caller, player: int, why: str) -> list[int]:
    """Stop a player's open games, table and trap, as neither won nor lost. A stake goes back."""
    # Leave a tournament's games to its hosts, whose rules keep a playing host from meddling.
    mine = await stored_games.open_for(tx, player)
    open_games = [game.id for game in mine if game.mode != TournamentMode.name]
    open_games += await _table_and_trap(tx, player)
    if not open_games:
        raise NothingToStop(player)
    for game_id in open_games:
        saved = await dealing.load(tx, game_id)
        terms = saved.terms
        under_way = saved.game.board.guesses or terms.assisted
        party = await seating.load(tx, terms.party) if isinstance(terms, PartyTerms) else None
        seated = party is not None and admin.player in party.seats
        takes_part = seated or await rounds.has_a_side(tx, saved, admin.player)
        if isinstance(terms, TrapTerms):
            takes_part = await _gains_by_closing(tx, saved, admin.player)
        if takes_part or (player == admin.player and under_way):
            raise OwnGame
        # The result says why, in public, whether or not there is a log channel.
        await stored_games.save_terms(tx, saved, replace(terms, stopped_for=why))
        await moves.impose(tx, game_id, Pass.STOP, admin.player)
        if party:  # The party can have no winner now, so stop it for the other players too.
            await playing.call_off(tx, party)
        await outbox.log(tx, Logged(admin.player, "stopped", [player, why, game_id]))
    return open_games


async def _table_and_trap(tx: Tx, player: int) -> list[int]:
    """List the games that the player sits at or has set, which are not stored under their id."""
    party = await parties.of(tx, player)
    table = party.games if party and party.kind is not PartyKind.VERSUS else ()
    traps = await trying.open_traps(tx)
    return [*table, *(trap for trap, score in traps.items() if score.setter == player)]


async def _gains_by_closing(tx: Tx, trap: SavedGame, admin: int) -> bool:
    """Return whether closing the trap would spare the admin a loss, or protect their score."""
    score = (await trying.open_traps(tx))[trap.id]
    tries = set(await stored_games.open_on(tx, trap.commitment)) - {trap.id}
    if score.setter == admin:
        return bool(score.tried or tries)
    return await stored_games.played_on(tx, admin, trap) in tries


@dataclass
class NothingToStop(Refusal):
    player: int


class OwnGame(Refusal):
    """An admin cannot stop a game of their own that is under way."""
