"""What the cogs may see of a game."""

from dataclasses import dataclass
from typing import Any

from hunch.database.base import Tx
from hunch.engine.board import Board
from hunch.engine.clock import Clock
from hunch.engine.game import Game
from hunch.services.core.backend import Place
from hunch.services.games.dealing import clock, load
from hunch.services.games.rewards import Reward
from hunch.services.servers import play_channels
from hunch.store.core import members, servers
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.settings import Currency
from hunch.store.games import games
from hunch.store.games.games import EVERYONE, SavedGame

NAMED_GUESSES = 60


@dataclass(frozen=True, slots=True)
class Heading:
    """What can be said of a game at any time."""

    id: int
    player: int
    """In a race, whoever made the latest move."""
    name: str
    channel: int
    mode: str
    terms: dict[str, Any]
    commitment: str
    currency: Currency
    guessers: list[str | None]
    """In a race, who made each of the latest rows, oldest first."""


@dataclass(frozen=True, slots=True)
class InPlay:
    """An open game. It holds no seed and no secret, so no card can leak them."""

    heading: Heading
    board: Board
    clock: Clock
    public: bool


@dataclass(frozen=True, slots=True)
class Sealed:
    """A game that is over while another on the same seed is not. It too holds neither."""

    heading: Heading
    board: Board


@dataclass(frozen=True, slots=True)
class Finished:
    heading: Heading
    game: Game
    reward: Reward
    announced: bool


GameView = InPlay | Sealed | Finished


async def view(tx: Tx, saved: SavedGame, place: Place | None = None) -> GameView:
    """The game as it may be shown in `place`."""
    heading, board = await _heading(tx, saved), saved.game.board
    if saved.reward is not None:
        if saved.twin and await games.is_open(tx, saved.twin):
            return Sealed(heading, board)
        return Finished(heading, saved.game, Reward(**saved.reward), saved.announced)
    settings = await servers.settings(tx)
    allowed_here = place is None or play_channels.allows(settings, place)
    public = (
        settings.public_boards and allowed_here and not (saved.twin or saved.terms.get("private"))
    )
    return InPlay(heading, board, await clock(tx, saved.id), public)


async def view_by_id(tx: Tx, game_id: int) -> GameView:
    return await view(tx, await load(tx, game_id))


async def _heading(tx: Tx, saved: SavedGame) -> Heading:
    player, guessers = saved.player, []
    if player == EVERYONE:
        guessers = await games.guessers(tx, saved.id, len(saved.game.board.rows), NAMED_GUESSES)
        player = (guessers[-1][0] if guessers else None) or EVERYONE
    return Heading(
        saved.id,
        player,
        (await members.get(tx, player)).name,
        saved.channel,
        saved.mode,
        saved.terms,
        saved.commitment,
        (await economy_settings.get(tx)).currency,
        [name for _, name in guessers],
    )
