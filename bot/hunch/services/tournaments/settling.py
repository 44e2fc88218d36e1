"""Move a tournament's coins after its end, a few entrants at a time.

What each entrant is due is stored with the result, and cleared in the transaction that pays it. So
a large field holds up no other server, and a restart pays nobody twice. The first batch is paid at
once, which is all that a small field needs. The result is posted after the last.
"""

from collections.abc import Mapping
from dataclasses import replace

from hunch.competition.standings import split
from hunch.database.base import Tx
from hunch.engine.game import Pass
from hunch.services.core import outbox, posts
from hunch.services.tournaments import judging, prize_pool, standings
from hunch.services.tournaments.posts import PlayInterrupted, ResultPost
from hunch.store.tournaments import entrants, matches, steps, tournaments
from hunch.store.tournaments.entrants import MUST_REPAY, Entrant
from hunch.store.tournaments.steps import Step
from hunch.store.tournaments.tournaments import Settlement, Stage, Tournament

BATCH = 20


async def begin(
    tx: Tx, tournament: Tournament, settlement: Settlement, dues: Mapping[int, int]
) -> bool:
    """Store the dues, which are given by seat, and start on them. Return whether all is done.

    `settlement` is updated with what has been done so far.
    """
    await _owe(tx, tournament, settlement, dues)
    return await go_on(tx, replace(tournament, settlement=settlement))


async def go_on(tx: Tx, tournament: Tournament) -> bool:
    """Work until a batch is full, and schedule the next. Return whether all is done."""
    settlement = tournament.settlement
    assert settlement is not None
    while await _work_on_stage(tx, tournament, settlement):
        if not await _next_stage(tx, tournament, settlement):
            await _conclude(tx, tournament, settlement)
            return True
    await tournaments.save(tx, tournament)
    await steps.at(tx, tournament.id, Step.SETTLE, tx.now)
    return False


async def interrupt_play(tx: Tx, tournament: Tournament) -> None:
    """Have the players' private cards redrawn, in an outbox lane that holds up no channel."""
    if tournament.round:
        await outbox.send(tx, tournament.id, PlayInterrupted(tournament.id))


async def _work_on_stage(tx: Tx, tournament: Tournament, settlement: Settlement) -> bool:
    """Do one batch, and return whether that completes the stage."""
    number = tournament.id
    if settlement.stage is Stage.STOP_GAMES:
        some = await matches.from_slot(tx, number, tournament.round, settlement.next_slot, BATCH)
        for match in some:
            await judging.end_games(tx, match, Pass.STOP)
            settlement.next_slot = match.slot + 1
        return len(some) < BATCH
    dues = await entrants.dues(tx, number, BATCH)
    if settlement.stage is Stage.TAKE_BACK:
        dues = {seat: due for seat, due in dues.items() if due == MUST_REPAY}
    for seat, due in dues.items():
        await _move_coins(tx, tournament, settlement, await entrants.at(tx, number, seat), due)
    await entrants.set_dues(tx, number, dict.fromkeys(dues, 0))
    return len(dues) < BATCH


async def _move_coins(
    tx: Tx, tournament: Tournament, settlement: Settlement, entrant: Entrant, due: int
) -> None:
    host, cause = settlement.host, settlement.disqualified
    match settlement.stage:
        case Stage.PRIZES:
            settlement.spare += await prize_pool.pay_prize(tx, tournament, entrant, due)
        case Stage.REFUNDS:
            await prize_pool.refund(tx, tournament, entrant, due)
        case Stage.TAKE_BACK:
            taken = await prize_pool.recover(tx, tournament, entrant, entrant.player, host, cause)
            settlement.recovered += taken
            settlement.spare += taken
        case Stage.PASS_ON:
            paid = await prize_pool.pass_on(tx, tournament, entrant, due, cause)
            settlement.passed_on += paid
            settlement.spare += due - paid


async def _next_stage(tx: Tx, tournament: Tournament, settlement: Settlement) -> bool:
    """Enter the stage that follows, and return whether there is one."""
    match settlement.stage:
        case Stage.STOP_GAMES:
            settlement.stage = Stage.REFUNDS
            await interrupt_play(tx, tournament)
        case Stage.PRIZES if settlement.spare:
            settlement.stage = Stage.REFUNDS
            await _owe(tx, tournament, settlement, await _fees_back(tx, tournament, settlement))
        case Stage.TAKE_BACK:
            settlement.stage = Stage.PASS_ON
            await _owe(tx, tournament, settlement, await _shares(tx, tournament, settlement))
        case _:
            return False
    return True


async def _fees_back(tx: Tx, tournament: Tournament, settlement: Settlement) -> dict[int, int]:
    """Refund those who won less than their fee, in proportion, from what the daily limit cut."""
    finishers = (row.entrant for row in (await standings.table(tx, tournament.id)).earners)
    short = {each.seat: each.fee - each.prize for each in finishers if each.fee > each.prize}
    lost = sum(short.values())
    return {seat: amount * min(settlement.spare, lost) // lost for seat, amount in short.items()}


async def _shares(tx: Tx, tournament: Tournament, settlement: Settlement) -> dict[int, int]:
    """Share what was recovered among those who moved up, in proportion to their gains."""
    gains = await entrants.dues(tx, tournament.id)
    table = await standings.table(tx, tournament.id)
    heirs = [row.entrant.seat for row in table.rows if row.entrant.seat in gains]
    order = {seat: place for place, seat in enumerate(heirs)}
    shares = split(settlement.recovered, [gains[seat] for seat in heirs], order)
    return dict.fromkeys(gains, 0) | shares


async def _owe(
    tx: Tx, tournament: Tournament, settlement: Settlement, dues: Mapping[int, int]
) -> None:
    await entrants.set_dues(tx, tournament.id, dues)
    owed = 0 if settlement.stage is Stage.TAKE_BACK else sum(dues.values())
    settlement.spare = await prize_pool.held(tx, tournament) - owed


async def _conclude(tx: Tx, tournament: Tournament, settlement: Settlement) -> None:
    overturns = settlement.title_passed or settlement.passed_on > 0
    await prize_pool.close(tx, tournament, settlement.disqualified)
    await steps.clear(tx, tournament.id)
    await tournaments.save(
        tx, replace(tournament, settlement=None, overturned=tournament.overturned or overturns)
    )
    if overturns or not settlement.disqualified:
        await posts.show(tx, tournament.plan.channel, ResultPost(tournament.id))
