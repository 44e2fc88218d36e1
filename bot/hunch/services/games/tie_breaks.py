"""What a finished game counts for, in a duel or a tournament."""

from collections.abc import Sequence

from hunch.competition.duel import Effort
from hunch.database.base import Tx
from hunch.services.games.modes.base import OpeningTerms
from hunch.store.games import games as stored
from hunch.store.games.games import SavedGame


async def of(tx: Tx, saved: SavedGame) -> Effort:
    """Its time runs from the board's first showing. Until it is scored, its accuracy is 0."""
    ended_at, accuracy, _ = await stored.score_of(tx, saved.id)
    board, seconds = saved.game.board, ended_at - (opened_at(saved) or ended_at)
    return Effort(board.won, len(board.rows), accuracy or 0, seconds)


def opened_at(saved: SavedGame) -> int | None:
    return saved.terms.opened_at if isinstance(saved.terms, OpeningTerms) else None


async def are_scored(tx: Tx, game_ids: Sequence[int]) -> bool:
    return all([(await stored.score_of(tx, game_id))[2] for game_id in game_ids])
