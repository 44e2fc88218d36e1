"""Measure how well a finished game was played, to compare players in a duel or a tournament."""

from collections.abc import Sequence

from hunch.competition.duel import Effort
from hunch.database.base import Tx
from hunch.engine.game import Ending
from hunch.store.games import accuracies as stored_accuracies
from hunch.store.games import games as stored
from hunch.store.games import pruning
from hunch.store.games.games import SavedGame
from hunch.store.games.pruning import Remains
from hunch.store.games.terms import OpeningTerms


async def of(tx: Tx, saved: SavedGame) -> Effort:
    board = saved.game.board
    return await _effort(tx, saved.id, board.won, len(board.rows), opened_at(saved))


async def _effort(tx: Tx, game_id: int, won: bool, attempts: int, opened: int | None) -> Effort:
    """Time the game from when its board was opened. Its accuracy is 0 until it is scored."""
    ended_at, accuracy, _ = await stored_accuracies.score_of(tx, game_id)
    return Effort(won, attempts, accuracy or 0, ended_at - (opened or ended_at))


def opened_at(game: SavedGame | Remains) -> int | None:
    return game.terms.opened_at if isinstance(game.terms, OpeningTerms) else None


async def are_scored(tx: Tx, game_ids: Sequence[int]) -> bool:
    return all([(await stored_accuracies.score_of(tx, game_id))[2] for game_id in game_ids])


async def if_opened(tx: Tx, game_id: int) -> Effort | None:
    """Return the effort of a finished game, or None if its board was never opened."""
    if saved := await stored.load(tx, game_id):
        return await of(tx, saved) if opened_at(saved) is not None else None
    if (old := await pruning.remains(tx, game_id)) and (opened := opened_at(old)) is not None:
        return await _effort(tx, game_id, old.ending is Ending.WON, old.attempts, opened)
    return None


def are_level(made: Sequence[Effort]) -> bool:
    """Return whether all found the number in as many attempts, so that accuracy must decide."""
    return all(effort.found and effort.attempts == made[0].attempts for effort in made)


async def any_open(tx: Tx, game_ids: Sequence[int]) -> bool:
    return any([await stored.is_open(tx, game_id) for game_id in game_ids])


async def any_open_or_stopped(tx: Tx, game_ids: Sequence[int]) -> bool:
    return any([await _ending(tx, game_id) in (None, Ending.STOPPED) for game_id in game_ids])


async def _ending(tx: Tx, game_id: int) -> Ending | None:
    if saved := await stored.load(tx, game_id):
        return saved.game.ending
    return old.ending if (old := await pruning.remains(tx, game_id)) else None
