"""Collect and pay out a tournament's coins.

Fees and the host's budget wait in one escrow account. Prizes and refunds are paid from it, and
whatever is left goes back to the mint, so it ends empty. Other members' fees count toward the daily
limit on what a member may receive, so a tournament is no way around that limit.
"""

from datetime import date

from hunch.database.base import Tx
from hunch.services.core.backend import Caller
from hunch.services.economy import contests, wallet
from hunch.services.scores import leaderboards
from hunch.store.economy import ledger
from hunch.store.economy.ledger import MINT, Account, AccountKind, Reason, wallet_of
from hunch.store.tournaments import entrants
from hunch.store.tournaments.entrants import ERASED, Entrant
from hunch.store.tournaments.tournaments import Tournament


async def size(tx: Tx, tournament: Tournament) -> int:
    fees = (await entrants.totals(tx, tournament.id)).fees
    return fees + tournament.plan.budget


async def take_fee(tx: Tx, caller: Caller, tournament: Tournament, entrant: Entrant) -> None:
    player, fee = entrant.player, entrant.fee
    await contests.put_up(tx, caller, fee)
    await wallet.affordable(tx, player, fee)
    key, pool, note = _key(tournament, entrant), _escrow(tournament), str(tournament.id)
    await ledger.transfer(tx, key, wallet_of(player), pool, fee, Reason.ENTRY_FEE, player, note)


async def add_budget(tx: Tx, tournament: Tournament) -> None:
    if budget := tournament.plan.budget:
        await ledger.transfer(
            tx, tournament.id, MINT, _escrow(tournament), budget, Reason.POOL, None
        )


async def held(tx: Tx, tournament: Tournament) -> int:
    return await ledger.balance(tx, _escrow(tournament))


async def refund(tx: Tx, tournament: Tournament, entrant: Entrant, amount: int) -> None:
    await _pay(tx, tournament, entrant, amount, Reason.FEE_REFUND)


async def pay_prize(tx: Tx, tournament: Tournament, entrant: Entrant, due: int) -> int:
    """Pay a prize within the winner's daily limit, and return what the limit cut."""
    minted = _from_the_budget(tournament, due, await size(tx, tournament))
    cut = 0 if entrant.player == ERASED else max(0, due - minted - entrant.fee)
    if cut:
        cut -= await contests.receive(tx, entrant.player, cut)
    entrant.prize = due - cut
    await entrants.save(tx, tournament.id, entrant)
    paid = await _pay(tx, tournament, entrant, entrant.prize, Reason.TOURNAMENT)
    if paid > entrant.fee:
        await leaderboards.record_coins(tx, entrant.player, paid - entrant.fee, tournament.periods)
    return cut


async def recover(
    tx: Tx, tournament: Tournament, entrant: Entrant, player: int, host: int, cause: int
) -> int:
    """Take back as much of a prize as the player still has. `pass_on` must follow.

    The whole prize comes off the leaderboards, or a player could keep their place by spending it.
    `cause` is the disqualified seat: this entrant, or one whose score won it for their team.
    """
    if (won := entrant.prize - entrant.fee) > 0 and entrant.player != ERASED:
        await leaderboards.take_coins(tx, player, won, tournament.periods)
    if taken := min(entrant.prize, await ledger.balance(tx, wallet_of(player))):
        key = f"{tournament.id}:{cause}:{entrant.seat}"
        pool, note = _escrow(tournament), str(tournament.id)
        await ledger.transfer(
            tx, key, wallet_of(player), pool, taken, Reason.DISQUALIFIED, host, note
        )
    entrant.prize -= taken
    await entrants.save(tx, tournament.id, entrant)
    return taken


async def pass_on(tx: Tx, tournament: Tournament, heir: Entrant, share: int, cause: int) -> int:
    """Pay a share of a recovered prize, within the heir's daily limit. Return what was paid."""
    if heir.player == ERASED:
        return 0
    due = min(share, await wallet.room(tx, heir.player))
    minted = _from_the_budget(tournament, due, await size(tx, tournament))
    if not (paid := minted + await contests.receive(tx, heir.player, due - minted)):
        return 0
    key, note = f"{tournament.id}:{cause}:{heir.seat}", str(tournament.id)
    await ledger.transfer(
        tx, key, _escrow(tournament), wallet_of(heir.player), paid, Reason.TOURNAMENT, None, note
    )
    heir.prize += paid
    await entrants.save(tx, tournament.id, heir)
    if heir.prize > heir.fee:
        won = min(paid, heir.prize - heir.fee)
        await leaderboards.record_coins(tx, heir.player, won, tournament.periods)
    return paid


async def close(tx: Tx, tournament: Tournament, cause: int) -> None:
    """Return what is left to the mint. `cause` is the disqualified seat, or 0 at the end itself."""
    if left := await held(tx, tournament):
        key = f"left:{tournament.id}:{cause}"
        await ledger.transfer(tx, key, _escrow(tournament), MINT, left, Reason.POOL, None)


async def _pay(tx: Tx, tournament: Tournament, entrant: Entrant, due: int, why: Reason) -> int:
    """Pay as much of `due` as the wallet can hold, and return that. The rest goes to the mint."""
    player, key = entrant.player, _key(tournament, entrant)
    paid = 0 if player == ERASED else min(due, await wallet.room(tx, player))
    if paid:
        note = str(tournament.id)
        await ledger.transfer(
            tx, key, _escrow(tournament), wallet_of(player), paid, why, None, note
        )
        paid_on = date.fromisoformat(entrant.paid_on)
        await contests.came_back(tx, player, min(paid, entrant.fee), paid_on)
    if due > paid:
        await ledger.transfer(
            tx, f"rest:{why}:{key}", _escrow(tournament), MINT, due - paid, Reason.POOL, None
        )
    return paid


def _from_the_budget(tournament: Tournament, prize: int, pool: int) -> int:
    """Return the part of a prize that no member paid in, rounded up."""
    return -(-prize * tournament.plan.budget // pool)


def _key(tournament: Tournament, entrant: Entrant) -> str:
    return f"{tournament.id}:{entrant.seat}"


def _escrow(tournament: Tournament) -> Account:
    return Account(AccountKind.POOL, tournament.id)
