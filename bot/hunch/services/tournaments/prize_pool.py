"""A tournament's coins. They wait in one escrow account, which ends empty."""

from hunch.database.base import Tx
from hunch.services.core import calendar
from hunch.services.economy import escrow, limits, wallet
from hunch.store.economy import ledger
from hunch.store.economy.ledger import MINT, Account, Kind, Reason, wallet_of
from hunch.store.tournaments import entrants
from hunch.store.tournaments.entrants import ERASED, Entrant
from hunch.store.tournaments.tournaments import Tournament


async def size(tx: Tx, tournament: Tournament) -> int:
    *_, fees = await entrants.totals(tx, tournament.id)
    return fees + tournament.plan.budget


async def take_fee(tx: Tx, tournament: Tournament, entrant: Entrant) -> None:
    player, fee = entrant.player, entrant.fee
    await limits.require_stakes_on(tx)
    await limits.require_may_risk(tx, player, fee)
    await wallet.affordable(tx, player, fee)
    await ledger.transfer(
        *(tx, f"{tournament.id}:{entrant.seat}", wallet_of(player), _held(tournament), fee),
        *(Reason.ENTRY_FEE, player, str(tournament.id)),
    )
    await limits.count_loss(tx, player, fee)


async def add_budget(tx: Tx, tournament: Tournament) -> None:
    if budget := tournament.plan.budget:
        await ledger.transfer(tx, tournament.id, MINT, _held(tournament), budget, Reason.POOL, None)


async def refund(tx: Tx, tournament: Tournament, entrant: Entrant) -> None:
    await _pay(tx, tournament, entrant, entrant.fee, Reason.FEE_REFUND)


async def pay_prize(tx: Tx, tournament: Tournament, entrant: Entrant) -> None:
    await _pay(tx, tournament, entrant, entrant.prize, Reason.TOURNAMENT)


async def close(tx: Tx, tournament: Tournament) -> None:
    """What nobody can be given, such as a budget that was not won, goes back to the mint."""
    await escrow.keep(tx, _held(tournament), Reason.POOL)


async def _pay(tx: Tx, tournament: Tournament, entrant: Entrant, due: int, why: Reason) -> None:
    player, key = entrant.player, f"{tournament.id}:{entrant.seat}"
    paid = 0 if player == ERASED else min(due, await wallet.room(tx, player))
    if paid:
        note = str(tournament.id)
        await ledger.transfer(tx, key, _held(tournament), wallet_of(player), paid, why, None, note)
        if entrant.paid_on == (await calendar.today(tx)).isoformat():
            await limits.count_loss(tx, player, -min(paid, entrant.fee))
    if due > paid:
        await ledger.transfer(
            tx, f"rest:{key}", _held(tournament), MINT, due - paid, Reason.POOL, None
        )


def _held(tournament: Tournament) -> Account:
    return Account(Kind.POOL, tournament.id)
