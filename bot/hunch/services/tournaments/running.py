"""Run a tournament, from its sign-up card to its prizes.

Nothing here waits. Each step changes the phase, schedules the next step as a deadline, and returns;
`time_passed` takes the steps as they fall due. After the reminder and the start, each round is
opened, judged as its games end, closed when time is up, and followed by a short break.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from hunch.competition.rating import Skill
from hunch.database.base import Tx
from hunch.services.core import posts
from hunch.services.core.parsing.times import start_times
from hunch.services.scores import leaderboards
from hunch.services.scores import roles as won_roles
from hunch.services.tournaments import (
    judging,
    lookup,
    overturning,
    phases,
    planning,
    prize_pool,
    settling,
    standings,
    teams,
)
from hunch.services.tournaments.formats import SYSTEMS
from hunch.services.tournaments.phases import TournamentEvent
from hunch.services.tournaments.planning import PlanChanges
from hunch.services.tournaments.posts import (
    ReminderPost,
    RoundPost,
    SignUpPost,
    StartPost,
)
from hunch.store import duels
from hunch.store.core import holds, servers, unranked
from hunch.store.tournaments import entrants, matches, steps, tournaments
from hunch.store.tournaments.entrants import ERASED, Entrant, Exit
from hunch.store.tournaments.matches import Match, State
from hunch.store.tournaments.steps import Step
from hunch.store.tournaments.tournaments import Phase, Plan, Settlement, Stage, Tournament

REMINDER_SECONDS = 15 * 60
MIN_CHECK_IN_SECONDS = 5 * 60
ON_TIME_SECONDS = 60
MAX_START_DELAY_SECONDS = 3_600
BREAK_SECONDS = 15
MAX_MENTIONED = 2_000
MENTIONS_PER_POST = 100
MATCHES_PER_STEP = 10
"""A large round is decided in many short transactions, which follow one another at once."""


async def announce(tx: Tx, plan: Plan) -> Tournament:
    tournament = Tournament(await servers.next_number(tx, "tournament"), plan)
    await set_start(tx, tournament)
    await posts.show(tx, plan.channel, SignUpPost(tournament.id))
    return tournament


async def set_start(tx: Tx, tournament: Tournament) -> None:
    start = tournament.plan.start
    await phases.advance(tx, tournament, TournamentEvent.SCHEDULE)
    await steps.at(tx, tournament.id, Step.REMIND, start - REMINDER_SECONDS)
    await steps.at(tx, tournament.id, Step.START, start)


async def time_passed(tx: Tx, number: int) -> bool:
    """Take the steps that are due, and return whether another batch can follow at once."""
    for step in Step:
        now = tx.moves_received_until if step is Step.END_ROUND else tx.now
        if (await steps.pending(tx, number)).get(step, now + 1) <= now:
            await steps.drop(tx, number, step)
            await _STEPS[step](tx, await lookup.load(tx, number))
    waiting = await steps.pending(tx, number)
    return any(waiting.get(step, tx.now + 1) <= tx.now for step in (Step.JUDGE, Step.SETTLE))


async def start(tx: Tx, tournament: Tournament, *, waives_check_in: bool) -> None:
    await steps.clear(tx, tournament.id)
    field, kept_out = [], await unranked.everyone(tx)
    for entrant in await entrants.field(tx, tournament.id):
        missing = tournament.phase is Phase.CHECK_IN and not (entrant.checked_in or waives_check_in)
        if missing or entrant.player in kept_out:
            await release(tx, tournament, entrant)
        else:
            field.append(entrant)
    plan = tournament.plan
    if plan.is_open:
        await posts.remove(tx, SignUpPost(tournament.id))
    elif len(field) < 2:
        return await call_off(tx, tournament, TournamentEvent.TOO_FEW)
    if plan.format.has_opponents:
        await _seed(tx, tournament, field)
    rounds = SYSTEMS[plan.format].rounds(plan, len(field))
    tournament = replace(tournament, rounds=rounds, started_at=tx.now)
    await prize_pool.add_budget(tx, tournament)
    await _mention(tx, tournament, field[:MAX_MENTIONED])
    return await _open_round(tx, tournament, field)


async def mentioned(
    tx: Tx, number: int, first_seat: int, last_seat: int
) -> tuple[Tournament, list[Entrant]] | None:
    """Load what a `StartPost` shows, or return None once the first round is over."""
    # Loading this one tournament by its id would have the card redrawn whenever a game ends.
    found = next((t for t in await tournaments.live(tx) if t.id == number), None)
    if found is None or found.round > 1 or found.phase is not Phase.ROUND:
        return None
    seated = await entrants.in_seats(tx, number, first_seat, last_seat)
    return found, [entrant for entrant in seated if entrant.player != ERASED]


async def release(tx: Tx, tournament: Tournament, entrant: Entrant) -> None:
    """Remove an entrant before the start, and refund their fee."""
    await prize_pool.refund(tx, tournament, entrant, entrant.fee)
    await entrants.remove(tx, tournament.id, entrant)


async def call_off(tx: Tx, tournament: Tournament, why: TournamentEvent) -> None:
    """End a tournament without a result: stop its games and refund every fee."""
    fees = {each.seat: each.fee for each in await entrants.field(tx, tournament.id) if each.fee}
    await _close(tx, tournament, why, Stage.STOP_GAMES, fees)


async def _seed(tx: Tx, tournament: Tournament, field: list[Entrant]) -> None:
    ratings = {e.seat: Skill(*await duels.skill(tx, e.player)).rating for e in field}
    for seed, entrant in enumerate(sorted(field, key=lambda e: -ratings[e.seat]), 1):
        entrant.seed = seed
        await entrants.save(tx, tournament.id, entrant)


async def _mention(tx: Tx, tournament: Tournament, field: list[Entrant]) -> None:
    for first in range(0, len(field), MENTIONS_PER_POST):
        some = field[first : first + MENTIONS_PER_POST]
        post = StartPost(tournament.id, some[0].seat, some[-1].seat)
        await posts.show(tx, tournament.plan.channel, post)


async def _remind(tx: Tx, tournament: Tournament) -> None:
    plan = tournament.plan
    # If the bot was down until about the start, nobody could check in, so nobody has to.
    checks_in = plan.check_in and plan.start - tx.now >= MIN_CHECK_IN_SECONDS
    if checks_in:
        await phases.advance(tx, tournament, TournamentEvent.OPEN_CHECK_IN)
    if checks_in or (plan.remind_role and tx.now < plan.start):
        await posts.show(tx, plan.channel, ReminderPost(tournament.id))


async def _start_on_time(tx: Tx, tournament: Tournament) -> None:
    late = tx.now - tournament.plan.start
    if late > max(MAX_START_DELAY_SECONDS, _window(tournament.plan)):
        return await call_off(tx, tournament, TournamentEvent.MISS_THE_START)
    # An outage that delayed the start has cut the check-in short.
    return await start(tx, tournament, waives_check_in=late > ON_TIME_SECONDS)


async def _after_the_break(tx: Tx, tournament: Tournament) -> None:
    field = await entrants.field(tx, tournament.id)
    if not _is_over(tournament, field):
        await _open_round(tx, tournament, field)
    elif await judging.places_await_scores(tx, tournament, field):
        await steps.at(tx, tournament.id, Step.NEXT_ROUND, tx.now + 1)
    else:
        await _finish(tx, tournament)


async def _open_round(tx: Tx, tournament: Tournament, field: list[Entrant]) -> None:
    plan, number = tournament.plan, tournament.id
    tournament = replace(tournament, round=tournament.round + 1)
    await phases.advance(tx, tournament, TournamentEvent.OPEN_ROUND)
    so_far = await matches.every(tx, number) if plan.format.has_opponents else []
    drawn = []
    for slot, seats in enumerate(SYSTEMS[plan.format].pairings(field, so_far)):
        bye = None in seats and plan.format.has_opponents
        drawn.append(Match(tournament.round, slot, seats, State.CHANGED if bye else State.OPEN))
    await matches.save(tx, number, *drawn)
    ends = tx.now + 60 * plan.minutes * plan.best_of
    if plan.is_open and plan.every_days:  # One late start must not delay the whole series.
        ends = min(ends, await _next_start(tx, plan, tx.now))
    await steps.at(tx, number, Step.END_ROUND, ends)
    await steps.soon(tx, number, Step.JUDGE, 1)
    await posts.show(tx, plan.channel, RoundPost(number))


async def _end_round(tx: Tx, tournament: Tournament) -> None:
    await phases.advance(tx, tournament, TournamentEvent.TIME_UP)
    await matches.mark_changed(tx, tournament.id, tournament.round)
    await steps.at(tx, tournament.id, Step.JUDGE, tx.now)


async def _judge(tx: Tx, tournament: Tournament) -> None:
    number, round_ = tournament.id, tournament.round
    if tournament.paused_at or not phases.allows(tournament, TournamentEvent.ROUND_DECIDED):
        return
    for slot in await matches.in_state(tx, number, round_, State.CHANGED, MATCHES_PER_STEP):
        await judging.judge(tx, tournament, await matches.at(tx, number, round_, slot))
    stays_open = tournament.plan.is_open and tournament.phase is Phase.ROUND
    if await matches.in_state(tx, number, round_, State.CHANGED, 1):
        await steps.at(tx, number, Step.JUDGE, tx.now)
    elif not stays_open and not await matches.in_state(tx, number, round_, State.OPEN, 1):
        await steps.drop(tx, number, Step.END_ROUND)
        await phases.advance(tx, tournament, TournamentEvent.ROUND_DECIDED)
        over = _is_over(tournament, await entrants.field(tx, number))
        await steps.at(tx, number, Step.NEXT_ROUND, tx.now + (0 if over else BREAK_SECONDS))


def _is_over(tournament: Tournament, field: list[Entrant]) -> bool:
    still_in = sum(entrant.exit is None for entrant in field)
    return tournament.round >= tournament.rounds or still_in < 2


async def _finish(tx: Tx, tournament: Tournament) -> None:
    plan = tournament.plan
    await _disqualify_unranked(tx, tournament)
    final = await standings.table(tx, tournament.id)
    if not final.earners or final.summary.entered < 2:
        return await call_off(tx, tournament, TournamentEvent.TOO_FEW)
    periods = tuple(await leaderboards.current_periods(tx))
    tournament = replace(tournament, finished_at=tx.now, periods=periods)
    await _close(tx, tournament, TournamentEvent.FINISH, Stage.PRIZES, final.prizes_due)
    if plan.champion_role is not None:
        for champion in final.crowned:
            await won_roles.award(tx, champion, plan.champion_role, plan.channel)
    return None


async def _disqualify_unranked(tx: Tx, tournament: Tournament) -> None:
    """Disqualify unranked players. This waits for the end, in case an admin restores them."""
    kept_out, leaves_a_gap = await unranked.everyone(tx), False
    for entrant in await entrants.field(tx, tournament.id) if kept_out else ():
        if entrant.player in kept_out and entrant.exit != Exit.LEFT:
            leaves_a_gap |= entrant.exit is None
            entrant.exit = Exit.DISQUALIFIED
            await entrants.save(tx, tournament.id, entrant)
    if leaves_a_gap:
        await overturning.fill_first_place(tx, await standings.table(tx, tournament.id))


async def _close(
    tx: Tx, tournament: Tournament, event: TournamentEvent, first: Stage, dues: dict[int, int]
) -> None:
    """Enter a final phase, start paying, and announce the next tournament of a series."""
    plan = tournament.plan
    tournament = await phases.advance(tx, replace(tournament, paused_at=None), event)
    await steps.clear(tx, tournament.id)
    await holds.remove_for_tournament(tx, tournament.id)
    await settling.begin(tx, tournament, Settlement(first), dues)
    if event is not TournamentEvent.CANCEL:
        await announce_repeat(tx, plan)


async def announce_repeat(tx: Tx, plan: Plan) -> None:
    """Announce the next tournament, if the one with this plan is part of a series."""
    if plan.every_days:
        start_at = await _next_start(tx, plan, tx.now - _window(plan))
        if plan.for_repeats:
            plan = await planning.amended(tx, plan, PlanChanges(**plan.for_repeats))
        await announce(tx, replace(teams.for_a_repeat(plan), start=start_at, for_repeats={}))


async def _next_start(tx: Tx, plan: Plan, after: int) -> int:
    zone = (await servers.settings(tx)).time_zone
    return start_times.next_start(plan.anchor, zone, plan.every_days, max(after, plan.start))


def _window(plan: Plan) -> int:
    """Return the seconds that an open event lasts, during which it can still start late, or 0."""
    return 60 * plan.minutes if plan.is_open else 0


_STEPS: dict[Step, Callable[[Tx, Tournament], Awaitable[object]]] = {
    Step.REMIND: _remind,
    Step.START: _start_on_time,
    Step.END_ROUND: _end_round,
    Step.JUDGE: _judge,
    Step.NEXT_ROUND: _after_the_break,
    Step.SETTLE: settling.go_on,
}
