"""The accuracy of a game that has ended. It is too slow to work out on the guess path."""

import logging
import time
from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from hunch.database.base import Tx
from hunch.engine.board import Board, IllegalMove
from hunch.engine.game import Game
from hunch.services.core import calendar
from hunch.services.scores import achievements, best_games, daily_table, leaderboards
from hunch.services.scores.achievements import PERFECT_GUESSES, Achievement
from hunch.services.scores.daily_skill import skill
from hunch.solver.kinds import has_models
from hunch.solver.review import ACCURACY_VERSION, accuracy
from hunch.store.games import accuracies as stored_accuracies
from hunch.store.games import games as stored
from hunch.store.games.accuracies import Unscored
from hunch.store.games.terms import Terms
from hunch.store.scores import profiles as stored_profiles

log = logging.getLogger(__name__)

T = TypeVar("T")

TURN_SECONDS = 0.05
"""After this long the worker starts on no further game, so that players' requests get a turn."""


class Played(NamedTuple):
    board: Board
    forfeited: bool
    may_be_spoiled: bool = False
    """Others played for the same secret first, so an unlikely find lowers the score."""

    def score(self) -> float:
        return (skill if self.may_be_spoiled else accuracy)(self.board, self.forfeited)


async def to_grade(tx: Tx, game: Unscored) -> Played | None:
    """Return the play to grade, or None. A game that several players shared has no accuracy."""
    try:
        if game.has_one_seat and (found := await stored.replay(tx, game.guild, game.id)):
            return _own_play(*found)
    except (ValueError, IllegalMove):
        log.exception("Game %d on server %d cannot be replayed", game.id, game.guild)
    return None


def _own_play(game: Game, terms: Terms) -> Played | None:
    """Return the play up to the first hint, which counts as giving up and hides no bad guess."""
    if not has_models(game.rules):
        return None
    if terms.unassisted_rows:
        return Played(Board(game.rules, game.board.rows[: terms.unassisted_rows]), True)
    return Played(game.board, game.forfeited, terms.may_be_spoiled)


def accuracies(games: list[Played | None]) -> list[float | None]:
    """Grade as many games as there is time for, and at least the first. This runs in a worker."""
    return take_for(TURN_SECONDS, (played.score() if played else None for played in games))


def take_for(seconds: float, grades: Iterator[T]) -> list[T]:
    """Take from a lazy iterator until the time is up. The first item is always taken."""
    taken, end = [], time.perf_counter() + seconds
    for grade in grades:
        taken.append(grade)
        if time.perf_counter() > end:
            break
    return taken


async def store(tx: Tx, game_id: int, score: float | None) -> bool:
    """Store the accuracy.

    Return False if another process was first, or the game has been erased.
    """
    first = await stored_accuracies.save_accuracy(tx, game_id, score, ACCURACY_VERSION)
    if (
        first
        and score is not None
        and (game := await stored_profiles.unassisted(tx, game_id))
        and game.player
    ):
        await leaderboards.record_accuracy(tx, game.player, score)
        day = game.daily_of or await calendar.today(tx)
        await best_games.enter(tx, game.player, game_id, day, score, game.won_in)
        if game.daily_of:
            await daily_table.add(tx, game.player, game.daily_of, skill=score)
        if round(score, 6) == 100 and game.moves >= PERFECT_GUESSES:
            await achievements.earn(tx, game.player, Achievement.PERFECT)
    return first
