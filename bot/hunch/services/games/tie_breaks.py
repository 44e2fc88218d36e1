"""What a finished game counts for, in a duel or a tournament."""

from collections.abc import Sequence

from hunch.competition.duel import Effort
from hunch.database.base import Tx
from hunch.engine.game import Ending
from hunch.store.games import games as stored
from hunch.store.games.games import SavedGame
from hunch.store.games.terms import OpeningTerms


async def of(tx: Tx, saved: SavedGame) -> Effort:
    """Its time runs from the board's first showing. Until it is scored, its accuracy is 0."""
    ended_at, accuracy, _ = await stored.score_of(tx, saved.id)
    board, seconds = saved.game.board, ended_at - (opened_at(saved) or ended_at)
    return Effort(board.won, len(board.rows), accuracy or 0, seconds)


def opened_at(saved: SavedGame) -> int | None:
    return saved.terms.opened_at if isinstance(saved.terms, OpeningTerms) else None


async def are_scored(tx: Tx, game_ids: Sequence[int]) -> bool:
    return all([(await stored.score_of(tx, game_id))[2] for game_id in game_ids])


async def if_opened(tx: Tx, game_id: int) -> Effort | None:
    saved = await stored.load(tx, game_id)
    return await of(tx, saved) if saved and opened_at(saved) is not None else None


def are_level(made: Sequence[Effort]) -> bool:
    """Whether it takes the accuracies to tell them apart."""
    return all(effort.found and effort.attempts == made[0].attempts for effort in made)


async def any_open_or_stopped(tx: Tx, game_ids: Sequence[int]) -> bool:
    games = [await stored.load(tx, game_id) for game_id in game_ids]
    return any(not saved or saved.game.ending in (None, Ending.STOPPED) for saved in games)
