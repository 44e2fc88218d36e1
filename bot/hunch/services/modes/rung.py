"""One rung of the ladder."""

from dataclasses import replace

from hunch.engine.game import Ending
from hunch.services import achievements, coins
from hunch.services.achievements import Achievement
from hunch.services.modes.base import Mode
from hunch.services.presets import RUNGS
from hunch.services.rewards import Reward
from hunch.store import economy, ladders
from hunch.store.database import Tx
from hunch.store.games import SavedGame
from hunch.store.ladders import Climb
from hunch.store.ledger import Reason


class LadderRung(Mode):
    name = "ladder"

    def is_free_to_stop(self, saved: SavedGame) -> bool:
        return not saved.game.board.guesses

    async def settle(self, tx: Tx, saved: SavedGame) -> Reward:
        rung = saved.terms["rung"]
        if saved.game.ending is Ending.STOPPED and rung > 1:
            return Reward()  # The player may bank what they had, or try the rung afresh.
        if not saved.game.board.won:
            await ladders.remove(tx, saved.player)
            return Reward()
        climb = Climb(rung, saved.id)
        if rung >= len(RUNGS):
            earned = await achievements.earn(tx, saved.player, Achievement.SUMMIT)
            return replace(await bank(tx, saved.player, climb), achievements=earned)
        await ladders.save(tx, saved.player, climb)
        return Reward()


async def prize(tx: Tx, rungs_won: int) -> int:
    return (await economy.get(tx)).prize(RUNGS[rungs_won - 1].prize)


async def bank(tx: Tx, player: int, climb: Climb) -> Reward:
    await ladders.remove(tx, player)
    due = await prize(tx, climb.rungs_won)
    paid = await coins.pay_prize(tx, player, due, Reason.LADDER, climb.last_game)
    return Reward(coins=paid, capped=paid < due)
