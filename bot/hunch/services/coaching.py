"""Hints during a game, and the review, proof and stored accuracy of one that is over."""

import logging
from dataclasses import dataclass, replace
from typing import Any

from hunch.engine import record
from hunch.engine.board import Board, GameOver
from hunch.engine.game import Ending, Game
from hunch.services import achievements, games, leaderboards, moves
from hunch.services.achievements import PERFECT_GUESSES, Achievement
from hunch.services.backend import Backend, Busy, Caller, StorageUnavailable
from hunch.services.games import Finished, GameView
from hunch.services.modes.solo import Solo
from hunch.services.refusals import NoFinishedGame, NoHintsHere, StillOpen
from hunch.solver.review import ACCURACY_VERSION, accuracy
from hunch.store import careers
from hunch.store import games as stored
from hunch.store.database import Tx

log = logging.getLogger(__name__)

SCORED_PER_ROUND = 200


@dataclass(frozen=True, slots=True)
class Hintable:
    game: int
    board: Board
    at_a_cost: bool
    """Whether a hint would give up a prize that the game can still win."""


@dataclass(frozen=True, slots=True)
class Proof:
    view: Finished
    record: dict[str, Any]
    fault: str | None


async def hintable(tx: Tx, caller: Caller, game_id: int | None) -> Hintable:
    saved = await moves.own_game(tx, caller, game_id)
    if saved.game.ending is not None:
        raise GameOver
    if saved.mode != Solo.name:
        raise NoHintsHere
    at_a_cost = saved.terms["ranked"] and not saved.terms.get("assisted")
    return Hintable(saved.id, saved.game.board, at_a_cost)


async def mark_assisted(tx: Tx, caller: Caller, game_id: int) -> None:
    await hintable(tx, caller, game_id)
    saved = await games.load(tx, game_id)
    await stored.save_terms(tx, replace(saved, terms=saved.terms | {"assisted": True}))


async def follow_hint(tx: Tx, caller: Caller, game_id: int, rows: int, guess: int) -> GameView:
    """Make a hinted guess, unless the board has moved on from the `rows` that the hint saw."""
    saved = await moves.resume(tx, caller, game_id)
    if len(saved.game.board.rows) != rows:
        return await games.view(tx, saved, caller.place)
    return await moves.make(tx, caller, guess, game_id)


async def finished(tx: Tx, caller: Caller, game_id: int | None) -> Finished:
    """Anyone's finished game by its number, or else the caller's latest."""
    game_id = game_id or await stored.latest_finished(tx, caller.player)
    if not game_id:
        raise NoFinishedGame
    view = await games.view_by_id(tx, game_id)
    if not isinstance(view, Finished):
        raise StillOpen(game_id)
    return view


async def proof(tx: Tx, caller: Caller, game_id: int | None) -> Proof:
    view = await finished(tx, caller, game_id)
    written = record.record(view.game, view.heading.commitment)
    try:
        record.verify(written)
    except record.FalseRecord as fault:
        return Proof(view, written, str(fault))
    return Proof(view, written, None)


def forfeited(game: Game) -> bool:
    """Whether the attempts that were not used count against the player."""
    return game.ending in (Ending.GAVE_UP, Ending.EXPIRED, Ending.OUT_OF_TIME)


async def score_finished_games(backend: Backend) -> None:
    """Store the accuracy of games that have ended. It is too slow to do on the guess path."""
    for guild, game_id in await backend.survey(stored.unscored, SCORED_PER_ROUND):
        score = None
        try:
            saved = await backend.read(guild, stored.load, game_id)
            if saved and not saved.game.rules.race:
                game = saved.game
                score = await backend.workers.run("scoring", accuracy, game.board, forfeited(game))
        except (Busy, StorageUnavailable):
            raise
        except Exception:
            log.exception("Game %d on server %d is left without an accuracy", game_id, guild)
        await backend.write(guild, _store_accuracy, game_id, score)


async def _store_accuracy(tx: Tx, game_id: int, score: float | None) -> None:
    if not await stored.save_accuracy(tx, game_id, score, ACCURACY_VERSION):
        return  # Another process was first, or the game has been erased.
    if score is not None and (player := await careers.unassisted_player(tx, game_id)):
        await leaderboards.record_accuracy(tx, player, score)
        if round(score, 6) == 100 and await stored.move_count(tx, game_id) >= PERFECT_GUESSES:
            await achievements.earn(tx, player, Achievement.PERFECT)
