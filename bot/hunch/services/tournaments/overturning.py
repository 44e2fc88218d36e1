"""Disqualify a player after the end, and pass on their title and their prize."""

from collections.abc import Collection
from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.services.core import outbox
from hunch.services.core.calendar import DAY
from hunch.services.scores import roles as won_roles
from hunch.services.tournaments import lookup, prize_pool, settling, standings
from hunch.services.tournaments.standings import Placing, Standings
from hunch.store.core import holds, unranked
from hunch.store.core.holds import Hold
from hunch.store.scores import profiles as stored_profiles
from hunch.store.tournaments import entrants, tournaments
from hunch.store.tournaments.entrants import MUST_REPAY, Entrant, Exit
from hunch.store.tournaments.tournaments import Settlement, Stage, Tournament

OPEN_SECONDS = DAY
MAX_TITLES_SEARCHED = 52
"""This many past tournaments are searched for another win of the same role."""


@dataclass(frozen=True, slots=True)
class Overturned:
    """The outcome of a disqualification after the end."""

    table: Standings
    title_passed: bool
    prize: int
    recovered: int
    passed_on: int
    team_lost: bool
    """Their team no longer wins, so `prize` and `recovered` cover its other players too."""
    is_settled: bool
    """If not, coins are still being moved, and `recovered` and `passed_on` will grow."""


def is_open(tournament: Tournament, now: int) -> bool:
    """Return whether a finished tournament is recent enough for its result to be changed."""
    return tournament.finished_at is not None and now < tournament.finished_at + OPEN_SECONDS


async def still_open(tx: Tx) -> list[Tournament]:
    return [
        t for t in await tournaments.finished(tx, lookup.MAX_PAST_SEARCHED) if is_open(t, tx.now)
    ]


async def player_gone(tx: Tx, player: int) -> None:
    """Remember the seats of a player who deletes their data, so they can still be disqualified."""
    for tournament in await still_open(tx):
        entrant = await entrants.of(tx, tournament.id, player)
        if entrant and entrant.exit not in (Exit.KEPT_OUT, Exit.DISQUALIFIED):
            until = (tournament.finished_at or 0) + OPEN_SECONDS
            await holds.put(tx, player, Hold.FINISHED, entrant.seat, until)


async def erased_entry(tx: Tx, tournament: Tournament, player: int) -> Entrant | None:
    seats = {seat for kind, seat in await holds.of(tx, player) if kind is Hold.FINISHED}
    field = await entrants.field(tx, tournament.id) if seats else []
    return next((entrant for entrant in field if entrant.seat in seats), None)


async def disqualify(
    tx: Tx, tournament: Tournament, entrant: Entrant, player: int, host: int
) -> Overturned:
    before, prize = await standings.table(tx, tournament.id), entrant.prize
    was_first = _was_first(before, entrant)
    entrant.exit = Exit.DISQUALIFIED
    recovered = await prize_pool.recover(tx, tournament, entrant, player, host, entrant.seat)

    after = await standings.table(tx, tournament.id)
    accounted_for = {entrant.seat, *(row.entrant.seat for row in after.winners)}
    deposed = [row.entrant for row in before.winners if row.entrant.seat not in accounted_for]
    prize += sum(teammate.prize for teammate in deposed)
    was_due, now_due = before.prizes_due, after.prizes_due
    kept_out = await unranked.everyone(tx)
    gains = {
        row.entrant.seat: gain
        for row in after.earners
        if row.entrant.player not in kept_out
        and (gain := now_due.get(row.entrant.seat, 0) - was_due.get(row.entrant.seat, 0)) > 0
    }
    if was_first:
        await _pass_title(tx, before, after, player)
    moved = Settlement(
        Stage.TAKE_BACK,
        disqualified=entrant.seat,
        host=host,
        title_passed=was_first,
        recovered=recovered,
    )
    dues = gains | {teammate.seat: MUST_REPAY for teammate in deposed if teammate.prize}
    is_settled = await settling.begin(tx, tournament, moved, dues)
    return Overturned(
        after, was_first, prize, moved.recovered, moved.passed_on, bool(deposed), is_settled
    )


async def fill_first_place(tx: Tx, table: Standings, champions: Collection[Placing] = ()) -> None:
    """Make champions of those who have moved up to first place, even if they were knocked out.

    An unranked player is passed over. The existing `champions` are left as they are.
    """
    seats, kept_out = {row.entrant.seat for row in champions}, await unranked.everyone(tx)
    for heir in (row.entrant for row in table.winners):
        exit_ = Exit.PASSED_OVER if heir.player in kept_out else None
        if heir.seat not in seats and heir.exit in (None, Exit.KNOCKED_OUT) and heir.exit != exit_:
            heir.exit = exit_
            await entrants.save(tx, table.summary.tournament.id, heir)


def _was_first(table: Standings, entrant: Entrant) -> bool:
    if table.teams:
        return any(row.place == 1 and row.team.role == entrant.team for row in table.teams)
    return entrant.exit in (None, Exit.PASSED_OVER) and any(
        row.place == 1 for row in table.rows if row.entrant.seat == entrant.seat
    )


async def _pass_title(tx: Tx, before: Standings, after: Standings, player: int) -> None:
    tournament = after.summary.tournament
    await fill_first_place(tx, after, before.champions)
    if (role := tournament.plan.champion_role) is None:
        return
    for loser in {player, *before.crowned} - {*after.crowned}:
        if not await _won_elsewhere(tx, loser, role):
            await outbox.send(tx, loser, won_roles.RevokeRole(loser, role))
    not_due = {*before.crowned, *await unranked.everyone(tx)}
    for heir in after.crowned:
        if heir not in not_due:
            await won_roles.award(tx, heir, role, tournament.plan.channel)


async def _won_elsewhere(tx: Tx, player: int, role: int) -> bool:
    for other in await tournaments.finished(tx, MAX_TITLES_SEARCHED):
        entrant = other.plan.champion_role == role and await entrants.of(tx, other.id, player)
        stayed_in = entrant and entrant.exit is None
        if stayed_in and player in (await standings.table(tx, other.id)).crowned:
            return True
    return role in await stored_profiles.titles(tx, player)
