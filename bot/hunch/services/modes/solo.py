"""A free game for one player."""

from hunch.engine.game import Ending
from hunch.engine.twists import Adaptive
from hunch.services import rewards
from hunch.services.modes.base import Mode
from hunch.services.rewards import Reward
from hunch.store import members
from hunch.store.database import Tx
from hunch.store.games import SavedGame


class Solo(Mode):
    name = "solo"

    async def settle(self, tx: Tx, saved: SavedGame) -> Reward:
        game = saved.game
        if game.ending is Ending.STOPPED or not saved.terms["ranked"]:
            return Reward()
        won = game.board.won and not saved.terms.get("assisted")
        if adaptive := game.rules.twist(Adaptive):
            await members.set_level(tx, saved.player, adaptive.next_level(won=won))
        return await rewards.award(tx, saved, won=won)
