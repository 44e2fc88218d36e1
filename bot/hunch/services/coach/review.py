"""Finds the game for a hint, and the finished game for a review or a proof."""

from dataclasses import dataclass, replace
from typing import cast

from hunch.database.base import Tx
from hunch.engine.board import Board, GameOver
from hunch.services.coach.refusals import NoFinishedGame, NoHintsHere, OthersStillPlaying, StillOpen
from hunch.services.core.backend import Caller
from hunch.services.daily import finishers
from hunch.services.games import dealing, moves, views
from hunch.services.games.modes.daily import DailyTerms
from hunch.services.games.modes.solo import SoloMode, SoloTerms
from hunch.services.games.refusals import NoOpenGame
from hunch.services.games.views import Finished, Sealed
from hunch.store import parties
from hunch.store.games import games as stored


@dataclass(frozen=True, slots=True)
class Hintable:
    game: int
    board: Board
    at_a_cost: bool
    """Whether a hint would give up a prize that the game can still win."""


async def hintable(tx: Tx, caller: Caller, game_id: int | None) -> Hintable:
    """Find the game with this id, or else the caller's free solo game. Only those take hints."""
    saved = await moves.own_game(tx, caller, game_id or await _solo_game(tx, caller))
    if saved.game.ending is not None:
        raise GameOver
    if not isinstance(saved.terms, SoloTerms):
        raise NoHintsHere
    at_a_cost = saved.terms.ranked and not saved.terms.assisted
    return Hintable(saved.id, saved.game.board, at_a_cost)


async def mark_assisted(tx: Tx, caller: Caller, game_id: int) -> None:
    await hintable(tx, caller, game_id)
    await moves.touch(tx, caller, game_id)
    saved = await dealing.load(tx, game_id)
    if not saved.terms.assisted:
        terms = replace(saved.terms, assisted=True, unassisted_rows=len(saved.game.board.rows))
        await stored.save_terms(tx, saved, terms)


async def finished(tx: Tx, caller: Caller, game_id: int | None) -> Finished:
    """Find anyone's finished game by its id, or else the caller's latest."""
    game_id = game_id or await _latest(tx, caller.player)
    if not game_id:
        raise NoFinishedGame
    view = await views.view_by_id(tx, game_id)
    if isinstance(view, Sealed):
        if isinstance(view.heading.terms, DailyTerms):
            return await finishers.open_to(tx, caller, cast(Sealed[DailyTerms], view))
        raise OthersStillPlaying(game_id)
    if not isinstance(view, Finished):
        raise StillOpen(game_id)
    return view


async def to_retry(tx: Tx, caller: Caller, game_id: int) -> Finished:
    """Find a finished game to retry. A sealed one is refused, since anyone may review a retry."""
    view = await finished(tx, caller, game_id)
    if view.is_sealed:
        raise OthersStillPlaying(game_id)
    return view


async def _solo_game(tx: Tx, caller: Caller) -> int:
    own = await moves.open_games(tx, caller)
    if solo := next((game.id for game in own if game.mode == SoloMode.name), None):
        return solo
    party = await parties.of(tx, caller.player)
    if own or (party and party.games) or await stored.shared_in(tx, caller.location.channel):
        raise NoHintsHere
    raise NoOpenGame


async def _latest(tx: Tx, player: int) -> int:
    """Return the id of the player's latest finished game, counting shared games too."""
    tables = [party.game_of(player) for party in await parties.lately_over(tx, player)]
    return await stored.ended_last(tx, [await stored.latest_finished(tx, player), *tables])
