"""What a finished game counts for, in a duel or a tournament."""

from hunch.competition.duel import Effort
from hunch.database.base import Tx
from hunch.store.games import games as stored
from hunch.store.games.games import SavedGame


async def of(tx: Tx, saved: SavedGame) -> Effort:
    """Its time runs from the board's first showing. Until it is scored, its accuracy is 0."""
    ended_at, accuracy, _ = await stored.score_of(tx, saved.id)
    board, seconds = saved.game.board, ended_at - saved.terms.get("opened_at", ended_at)
    return Effort(board.won, len(board.rows), accuracy or 0, seconds)


async def are_scored(tx: Tx, game_ids: list[int]) -> bool:
    return all([(await stored.score_of(tx, game_id))[2] for game_id in game_ids])
