"""What a mode must say."""

from abc import ABC, abstractmethod
from typing import ClassVar

from hunch.services.rewards import Reward
from hunch.store.database import Tx
from hunch.store.games import SavedGame


class Mode(ABC):
    name: ClassVar[str]

    def is_free_to_stop(self, saved: SavedGame) -> bool:
        """Whether removing the bot may stop the game. If not, it waits or runs out."""
        return True

    @abstractmethod
    async def settle(self, tx: Tx, saved: SavedGame) -> Reward:
        """Do all that follows from the game's end, in the transaction of its last move."""
