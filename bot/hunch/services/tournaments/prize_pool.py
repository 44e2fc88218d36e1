"""Collect and pay out a tournament's coins.

Fees and the host's budget wait in one escrow account. Prizes and refunds are paid from it, and
whatever is left goes back to the mint, so it ends empty. Other members' fees count toward the daily
limit on what a member may receive, so a tournament is no way around that limit.
"""

from collections.abc import Mapping
from datetime import date

from hunch.competition.standings import split
from hunch.database.base import Tx
from hunch.services.core.backend import Caller
from hunch.services.economy import contests, escrow, wallet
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
    key, held, note = _key(tournament, entrant), _escrow(tournament), str(tournament.id)
    await ledger.transfer(tx, key, wallet_of(player), held, fee, Reason.ENTRY_FEE, player, note)


async def add_budget(tx: Tx, tournament: Tournament) -> None:
    if budget := tournament.plan.budget:
        await ledger.transfer(
            tx, tournament.id, MINT, _escrow(tournament), budget, Reason.POOL, None
        )


async def refund(tx: Tx, tournament: Tournament, entrant: Entrant) -> None:
    await _pay(tx, tournament, entrant, entrant.fee, Reason.FEE_REFUND)


async def pay_out(
    tx: Tx, tournament: Tournament, finishers: list[Entrant], prizes: Mapping[int, int]
) -> None:
    """Pay the prizes, which are given by seat, within each winner's daily limit.

    What the limit cuts is shared among the finishers who won less than their fee, in proportion to
    what they lost.
    """
    pool, cut = await size(tx, tournament), 0
    for entrant in (each for each in finishers if each.seat in prizes):
        due = prizes[entrant.seat]
        minted = _from_the_budget(tournament, due, pool)
        from_others = max(0, due - minted - entrant.fee)
        over = from_others - await contests.receive(tx, entrant.player, from_others)
        entrant.prize, cut = due - over, cut + over
        await entrants.save(tx, tournament.id, entrant)
        paid = await _pay(tx, tournament, entrant, entrant.prize, Reason.TOURNAMENT)
        if paid > entrant.fee:
            await leaderboards.record_coins(tx, entrant.player, paid - entrant.fee)
    short = [(each, each.fee - each.prize) for each in finishers if each.fee > each.prize]
    owed = sum(amount for _, amount in short)
    for entrant, amount in short if cut else ():
        await _pay(tx, tournament, entrant, amount * min(cut, owed) // owed, Reason.FEE_REFUND)


async def recover(
    tx: Tx, tournament: Tournament, entrant: Entrant, player: int, host: int, cause: Entrant
) -> int:
    """Take back as much of a prize as the player still has. `pass_on` must follow.

    The whole prize comes off the leaderboards, or a player could keep their place by spending it.
    `cause` is whoever was disqualified: this entrant, or one whose score won it for their team.
    """
    if (won := entrant.prize - entrant.fee) > 0 and entrant.player != ERASED:
        await leaderboards.take_coins(tx, player, won, tournament.periods)
    if taken := min(entrant.prize, await ledger.balance(tx, wallet_of(player))):
        key = f"{_key(tournament, cause)}:{entrant.seat}"
        held, note = _escrow(tournament), str(tournament.id)
        await ledger.transfer(
            tx, key, wallet_of(player), held, taken, Reason.DISQUALIFIED, host, note
        )
    entrant.prize -= taken
    await entrants.save(tx, tournament.id, entrant)
    return taken


async def pass_on(
    tx: Tx, tournament: Tournament, lost_by: Entrant, amount: int, gains: list[tuple[Entrant, int]]
) -> int:
    """Share `amount` among those who moved up, in proportion to `gains`. Return what was paid.

    The daily limit applies here too, and what it cuts goes to the mint.
    """
    if not amount:
        return 0
    pool, held, left = await size(tx, tournament), _escrow(tournament), amount
    key, note = _key(tournament, lost_by), str(tournament.id)
    shares = split(amount, [gain for _, gain in gains], {at: at for at in range(len(gains))})
    for at, share in shares.items():
        heir = gains[at][0]
        due = min(share, await wallet.room(tx, heir.player))
        minted = _from_the_budget(tournament, due, pool)
        if not (paid := minted + await contests.receive(tx, heir.player, due - minted)):
            continue
        await ledger.transfer(
            tx,
            f"{key}:{heir.seat}",
            held,
            wallet_of(heir.player),
            paid,
            Reason.TOURNAMENT,
            None,
            note,
        )
        heir.prize, left = heir.prize + paid, left - paid
        await entrants.save(tx, tournament.id, heir)
        if heir.prize > heir.fee:
            won = min(paid, heir.prize - heir.fee)
            await leaderboards.record_coins(tx, heir.player, won, tournament.periods)
    if left:
        await ledger.transfer(tx, f"unpassed:{key}", held, MINT, left, Reason.POOL, None)
    return amount - left


async def close(tx: Tx, tournament: Tournament) -> None:
    """Return what is left, such as a budget that nobody won, to the mint."""
    await escrow.keep(tx, _escrow(tournament), Reason.POOL)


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
