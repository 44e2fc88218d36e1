"""Each game of the ladder is one rung. A win climbs it, and a loss ends the climb."""

from dataclasses import dataclass, replace

from hunch.database.base import Tx
from hunch.engine.game import Ending
from hunch.services.economy import wallet
from hunch.services.games import rewards
from hunch.services.games.modes.base import Mode
from hunch.services.scores import achievements
from hunch.services.scores.achievements import Achievement
from hunch.services.servers.presets import RUNGS
from hunch.store import ladder as stored
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.ledger import Reason
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import Terms
from hunch.store.ladder import Climb


@dataclass(frozen=True, kw_only=True)
class LadderTerms(Terms, mode="ladder"):
    rung: int
    rungs: int


class LadderMode(Mode[LadderTerms]):
    name = LadderTerms.mode

    async def settle(self, tx: Tx, saved: SavedGame[LadderTerms]) -> Reward:
        rung = saved.terms.rung
        if saved.game.ending is Ending.STOPPED and rung > 1:
            return Reward()  # The player may bank what they had, or try the rung again.
        if not saved.game.board.won:
            await stored.remove(tx, saved.player)
            return Reward()
        climb = Climb(rung, saved.id)
        at_the_top = rung >= len(RUNGS)
        earned = await achievements.earn(tx, saved.player, Achievement.SUMMIT) if at_the_top else []
        # Bank the top prize at once, unless the daily cap would cut it. Then the player banks it.
        if at_the_top and await prize(tx, rung) <= await wallet.prize_room(tx, saved.player):
            return replace(await bank(tx, saved.player, climb), achievements=earned)
        await stored.save(tx, saved.player, climb)
        return Reward(capped=at_the_top, achievements=earned)


async def prize(tx: Tx, rungs_won: int) -> int:
    return (await economy_settings.get(tx)).prize(RUNGS[rungs_won - 1].prize)


async def bank(tx: Tx, player: int, climb: Climb) -> Reward:
    await stored.remove(tx, player)
    due = await prize(tx, climb.rungs_won)
    paid = await wallet.pay_prize(tx, player, due, Reason.LADDER, climb.last_game)
    return await rewards.for_prize(tx, player, due, paid)
