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
from hunch.services.games.modes.party import VersusTerms
from hunch.services.games.modes.tournament import TournamentMode
from hunch.services.parties import playing
from hunch.store.games import games as stored_games


async def stop(tx: Tx, admin: Caller, player: int, why: str) -> list[int]:
    """Stop a player's open games, as neither won nor lost. A stake goes back."""
    # A tournament's games are its hosts' business, under rules that keep a playing host out.
    mine = await stored_games.open_for(tx, player)
    open_games = [game.id for game in mine if game.mode != TournamentMode.name]
    if not open_games:
        raise NothingToStop(player)
    for game_id in open_games:
        saved = await dealing.load(tx, game_id)
        under_way = saved.game.board.guesses or saved.terms.assisted
        terms = saved.terms
        party = await seating.load(tx, terms.party) if isinstance(terms, VersusTerms) else None
        seated = party is not None and admin.player in party.seats
        takes_part = seated or await rounds.has_a_side(tx, saved, admin.player)
        if takes_part or (player == admin.player and under_way):
            raise OwnGame
        # The result says why, in public, whether or not there is a log channel.
        await stored_games.save_terms(tx, saved, replace(saved.terms, stopped_for=why))
        await moves.impose(tx, game_id, Pass.STOP, admin.player)
        if party:  # It can have no winner now, so nobody is left to play on for nothing.
            await playing.call_off(tx, party)
        await outbox.log(tx, Logged(admin.player, "stopped", [player, why, game_id]))
    return open_games


@dataclass
class NothingToStop(Refusal):
    player: int


class OwnGame(Refusal):
    """An admin cannot stop a game of their own that is under way."""
