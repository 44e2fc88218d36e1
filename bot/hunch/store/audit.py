"""Work out what the escrow accounts of every feature should be holding."""

from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.store import duels
from hunch.store.core import stored_json
from hunch.store.economy.ledger import Account, AccountKind, wager_account
from hunch.store.tournaments import entrants, tournaments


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
        | {Account(AccountKind.PURCHASE, key): price for key, price in purchases}
    )
