"""Storing the accuracy of games that have ended. It is too slow to do on the guess path."""

import asyncio
import logging
import time

from hunch.database.base import Tx
from hunch.engine.board import Board, IllegalMove
from hunch.engine.game import Game
from hunch.services.core.backend import Backend, Busy
from hunch.services.scores import achievements, best_daily, leaderboards
from hunch.services.scores.achievements import PERFECT_GUESSES, Achievement
from hunch.solver.models import has_models
from hunch.solver.review import ACCURACY_VERSION, accuracy
from hunch.store.core.shards import Shards
from hunch.store.games import games as stored
from hunch.store.games.terms import Terms
from hunch.store.scores import profiles as stored_profiles

log = logging.getLogger(__name__)

BATCH = 50
TURN_SECONDS = 0.05
"""After this long the worker starts on no further game, so that players' requests get a turn."""

Played = tuple[Board, bool]


async def score_finished_games(backend: Backend) -> None:
    while waiting := await backend.survey(_waiting):
        scores = await _scores(backend, [played for _, _, played in waiting])
        await asyncio.gather(
            *(
                backend.write(guild, _store, game_id, score)
                for (guild, game_id, _), score in zip(waiting, scores, strict=False)
            )
        )
        if len(scores) == len(waiting) < BATCH:
            return


async def _waiting(tx: Tx, shards: Shards) -> list[tuple[int, int, Played | None]]:
    """Each with its server and number. Guesses by many hands have no accuracy."""
    waiting = []
    for guild, game_id, one_seat in await stored.unscored(tx, shards, BATCH):
        graded = None
        try:
            graded = _own_play(*await stored.replay(tx, guild, game_id)) if one_seat else None
        except (ValueError, IllegalMove):
            log.exception("Game %d on server %d cannot be replayed", game_id, guild)
        waiting.append((guild, game_id, graded))
    return waiting


def _own_play(game: Game, terms: Terms) -> Played | None:
    """Taking a hint scores as giving up there would, so it cannot hide the guesses before it."""
    if not has_models(game.rules):
        return None
    if terms.unassisted_rows:
        return Board(game.rules, game.board.rows[: terms.unassisted_rows]), True
    return game.board, game.forfeited


async def _scores(backend: Backend, games: list[Played | None]) -> list[float | None]:
    """For the first game at least."""
    try:
        return await backend.workers.run("scoring", _accuracies, games)
    except Busy:
        raise
    except Exception:
        if len(games) > 1:
            return await _scores(backend, games[:1])
        log.exception("A game is left without an accuracy")
        return [None]


def _accuracies(games: list[Played | None]) -> list[float | None]:
    scores, end = [], time.perf_counter() + TURN_SECONDS
    for played in games:
        scores.append(accuracy(*played) if played else None)
        if time.perf_counter() > end:
            break
    return scores


async def _store(tx: Tx, game_id: int, score: float | None) -> None:
    # Another process may have been first, or the game may have been erased.
    first = await stored.save_accuracy(tx, game_id, score, ACCURACY_VERSION)
    if (
        first
        and score is not None
        and (player := await stored_profiles.unassisted_player(tx, game_id))
    ):
        await leaderboards.record_accuracy(tx, player, score)
        await best_daily.record(tx, player, game_id, score)
        if round(score, 6) == 100 and await stored.move_count(tx, game_id) >= PERFECT_GUESSES:
            await achievements.earn(tx, player, Achievement.PERFECT)
