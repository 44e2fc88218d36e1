"""A game's board, where the server makes boards public. Only the latest copy stays up."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core.posts import Post
from hunch.services.games import views
from hunch.services.games.refusals import NoSuchGame
from hunch.services.games.views import GameView


@dataclass(frozen=True)
class BoardPost(Post, kind="board"):
    game: int


async def of(tx: Tx, game_id: int) -> GameView | None:
    """Return None once the game has been erased."""
    try:
        return await views.view_by_id(tx, game_id)
    except NoSuchGame:
        return None
