"""Work out what the escrow accounts of every feature should be holding."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.store import duels
from hunch.store.core import deadlines, stored_json
from hunch.store.core.deadlines import Subject
from hunch.store.economy.ledger import Account, AccountKind, wager_account
from hunch.store.tournaments import entrants, tournaments
from hunch.store.tournaments.tournaments import Stage


@dataclass(frozen=True)
class _Staked:
    """This reads a stake from any game's terms, without using the code that is being audited."""

    stake: int = 0


async def owed_to_escrow(tx: Tx) -> dict[Account, int]:
    """Return the balance due in each open stake, wager and pool, and each ungranted purchase."""
    games = await tx.all(
        "SELECT id, terms FROM game WHERE guild_id = $1 AND ended_at IS NULL", tx.guild
    )
    purchases = await tx.all(
        "SELECT id, price FROM purchase WHERE guild_id = $1 AND granted_at IS NULL", tx.guild
    )
    stakes = {
        Account(AccountKind.STAKE, key): stored_json.read(_Staked, terms).stake
        for key, terms in games
    }
    wagers = {
        wager_account(duel.id, side): duel.wager
        for duel in await duels.all_unfinished(tx)
        for side in range(len(duel.wagered_on))
    }
    pools = {
        Account(AccountKind.POOL, t.id): (await entrants.totals(tx, t.id)).fees
        + t.plan.budget * bool(t.round)
        for t in await tournaments.live(tx)
    }
    return (
        stakes
        | wagers
        | pools
        | await _unsettled_pools(tx)
        | {Account(AccountKind.PURCHASE, key): price for key, price in purchases}
    )


async def _unsettled_pools(tx: Tx) -> dict[Account, int]:
    """Return what is left in the pool of each tournament that has ended and is still paying."""
    pools = {}
    for number in await deadlines.subject_ids(tx, Subject.TOURNAMENT):
        if (tournament := await tournaments.load(tx, number)) and (left := tournament.settlement):
            dues = {} if left.stage is Stage.TAKE_BACK else await entrants.dues(tx, number)
            pools[Account(AccountKind.POOL, number)] = left.spare + sum(dues.values())
    return pools
