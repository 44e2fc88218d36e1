"""A free game for one player."""

from hunch.database.base import Tx
from hunch.engine.game import Ending
from hunch.engine.twists import Adaptive
from hunch.services.games import rewards
from hunch.services.games.modes.base import Mode
from hunch.services.games.rewards import Reward
from hunch.store.core import members
from hunch.store.games.games import SavedGame


class SoloMode(Mode):
    name = "solo"

    async def settle(self, tx: Tx, saved: SavedGame) -> Reward:
        game = saved.game
        if game.ending is Ending.STOPPED or not saved.terms["ranked"]:
            return Reward()
        won = game.board.won and not saved.terms.get("assisted")
        if adaptive := game.rules.twist(Adaptive):
            await members.set_level(tx, saved.player, adaptive.next_level(won=won))
        return await rewards.award(tx, saved, won=won)
