"""What a mode must say, and what it may. The defaults are those of a game for one player."""

from abc import ABC, abstractmethod
from typing import ClassVar

from hunch.database.base import Tx
from hunch.engine.clock import Clock
from hunch.engine.game import Move
from hunch.services.core import outbox
from hunch.services.core.backend import Caller
from hunch.services.games import dealing
from hunch.services.games.refusals import NotYourGame
from hunch.services.games.rewards import Reward
from hunch.store.core import outbox as stored_outbox
from hunch.store.games import games as stored
from hunch.store.games.games import SavedGame

MOST_RESULTS_WAITING = 20
"""Games can end in a channel faster than Discord lets the bot post there."""


class Mode(ABC):
    name: ClassVar[str]
    follows_its_player: ClassVar[bool] = True
    """Whether the game moves to the channel where it was last played."""

    async def admit(self, tx: Tx, saved: SavedGame, caller: Caller, move: Move | None) -> None:
        """Refuse a caller who may not make this move, or with no move, see this board."""
        if saved.player != caller.player:
            raise NotYourGame

    async def opened(self, tx: Tx, saved: SavedGame) -> SavedGame:
        """The player has the board in front of them."""
        return saved

    async def moved(self, tx: Tx, saved: SavedGame, at: int) -> Clock:
        """A move was made, and the game goes on. Returns the deadlines that start afresh."""
        return Clock.for_attempt(saved.game.rules, at)

    def is_free_to_stop(self, saved: SavedGame) -> bool:
        """Whether removing the bot may stop the game. If not, it waits or runs out."""
        return True

    @abstractmethod
    async def settle(self, tx: Tx, saved: SavedGame) -> Reward:
        """Do all that follows from the game's end, in the transaction of its last move."""

    async def announce(self, tx: Tx, saved: SavedGame) -> bool:
        """Whether others will hear of the end. If not, the player is shown all of it at once."""
        if has_room := await stored_outbox.length(tx, saved.channel) < MOST_RESULTS_WAITING:
            await outbox.send(tx, saved.channel, outbox.GameEnded(saved.id))
        return has_room


class StartsWhenOpened(Mode):
    """A game that may be dealt while its player is away. Their time runs from its first showing."""

    @abstractmethod
    async def first_clock(self, tx: Tx, saved: SavedGame) -> Clock: ...

    async def opened(self, tx: Tx, saved: SavedGame) -> SavedGame:
        if "opened_at" not in saved.terms:
            saved = await stored.add_terms(tx, saved, opened_at=tx.now)
            await dealing.set_clock(tx, saved.id, await self.first_clock(tx, saved))
        return saved
