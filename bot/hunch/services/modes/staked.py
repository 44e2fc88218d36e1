"""A game played for a stake. It earns no points, so that no board rewards wagering."""

from hunch.engine.game import Ending
from hunch.services import calendar, care, coins, escrow
from hunch.services.modes.base import Mode
from hunch.services.rewards import Reward
from hunch.store import ledger
from hunch.store.database import Tx
from hunch.store.games import SavedGame
from hunch.store.ledger import MINT, Account, Kind, Reason, wallet


class Staked(Mode):
    name = "staked"

    def is_free_to_stop(self, saved: SavedGame) -> bool:
        # After a hint, a refund would let a player walk away from just the bad games.
        return not saved.game.board.guesses

    async def settle(self, tx: Tx, saved: SavedGame) -> Reward:
        player, board, note = saved.player, saved.game.board, str(saved.id)
        held = Account(Kind.STAKE, saved.id)
        if saved.game.ending is Ending.STOPPED:
            back = await escrow.release(tx, held, player, Reason.REFUND, note, saved.actor)
        else:
            await escrow.keep(tx, held, Reason.STAKE)
            due = saved.terms["payouts"][len(board.rows) - 1] if board.won else 0
            if back := min(due, await coins.room(tx, player)):
                await ledger.transfer(
                    tx, saved.id, MINT, wallet(player), back, Reason.PAYOUT, player, note
                )
        # Past midnight the stake is on an old tally, and what comes back would loosen today's.
        overnight = saved.terms["day"] < (await calendar.today(tx)).isoformat()
        await care.count_loss(tx, player, (saved.terms["stake"] if overnight else 0) - back)
        return Reward(coins=back)
