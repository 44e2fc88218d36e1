"""A staked game pays by its table. It earns no points, so that wagering wins no rank."""

from dataclasses import dataclass
from datetime import date

from hunch.database.base import Tx
from hunch.engine.game import Ending
from hunch.services.core import calendar
from hunch.services.economy import escrow, limits, wallet
from hunch.services.games.modes.base import Mode
from hunch.store.economy import ledger
from hunch.store.economy.ledger import MINT, Account, AccountKind, Reason, wallet_of
from hunch.store.games.games import Reward, SavedGame
from hunch.store.games.terms import Terms


@dataclass(frozen=True, kw_only=True)
class StakedTerms(Terms, mode="staked"):
    difficulty: str
    stake: int
    payouts: tuple[int, ...]
    """These are the amounts paid for a win on each attempt."""
    day: date


class StakedMode(Mode[StakedTerms]):
    name = StakedTerms.mode

    async def settle(self, tx: Tx, saved: SavedGame[StakedTerms]) -> Reward:
        player, board, note = saved.player, saved.game.board, str(saved.id)
        held = Account(AccountKind.STAKE, saved.id)
        if saved.game.ending is Ending.STOPPED:
            back = await escrow.release(tx, held, player, Reason.REFUND, note, saved.last_mover)
        else:
            await escrow.keep(tx, held, Reason.STAKE)
            due = saved.terms.payouts[len(board.rows) - 1] if board.won else 0
            if back := min(due, await wallet.room(tx, player)):
                await ledger.transfer(
                    tx, saved.id, MINT, wallet_of(player), back, Reason.PAYOUT, player, note
                )
        # A stake made yesterday counts again today, or its payout would raise today's loss limit.
        overnight = saved.terms.day < await calendar.today(tx)
        await limits.count_loss(tx, player, (saved.terms.stake if overnight else 0) - back)
        return Reward(coins=back)
