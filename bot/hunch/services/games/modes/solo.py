"""A solo game is free to play, and earns points and coins if it is ranked."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.game import Ending
from hunch.engine.twists import Adaptive
from hunch.services.games import rewards
from hunch.services.games.modes.base import Mode
from hunch.store.core import members
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import Terms


@dataclass(frozen=True, slots=True)
class Choice:
    """What a player asks for in place of, or on top of, the channel's rules."""

    difficulty: str | None = None
    low: int | None = None
    high: int | None = None
    twist: str | None = None


@dataclass(frozen=True, kw_only=True)
class SoloTerms(Terms, mode="solo"):
    difficulty: str
    ranked: bool
    locked: bool
    choice: Choice


class SoloMode(Mode[SoloTerms]):
    name = SoloTerms.mode

    async def settle(self, tx: Tx, saved: SavedGame[SoloTerms]) -> Reward:
        game = saved.game
        if game.ending is Ending.STOPPED:
            return Reward()
        won = game.board.won and not saved.terms.assisted
        if adaptive := game.rules.twist(Adaptive):
            await members.set_level(tx, saved.player, adaptive.next_level(won=won))
        return await rewards.award(tx, saved, won=won) if saved.terms.ranked else Reward()
