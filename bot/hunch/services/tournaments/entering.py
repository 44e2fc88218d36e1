"""Let entrants join, check in, leave, and open their board."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.clock import Clock
from hunch.services.core import calendar
from hunch.services.core.backend import Caller
from hunch.services.economy import limits
from hunch.services.games import dealing, moves, views
from hunch.services.games.modes import match_report
from hunch.services.games.modes.base import awaits_start
from hunch.services.games.modes.match_report import MatchReport
from hunch.services.games.modes.tournament import Paused, TournamentTerms
from hunch.services.games.refusals import GamePruned, RoleRequired
from hunch.services.games.views import GameView
from hunch.services.tournaments import (
    judging,
    lookup,
    planning,
    prize_pool,
    running,
    standings,
    teams,
)
from hunch.services.tournaments.formats import SYSTEMS
from hunch.services.tournaments.lookup import Named
from hunch.services.tournaments.refusals import (
    FieldFull,
    KeptOut,
    NotEntered,
    OutAlready,
    SignUpClosed,
)
from hunch.services.tournaments.standings import Summary
from hunch.store.core import holds, members, servers
from hunch.store.core.holds import Hold
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.settings import Currency
from hunch.store.games import games as stored_games
from hunch.store.tournaments import entrants, matches, steps, tournaments
from hunch.store.tournaments.entrants import Entrant, Exit
from hunch.store.tournaments.matches import Leg, Match, State
from hunch.store.tournaments.steps import Step
from hunch.store.tournaments.tournaments import RUNNING, WAITING, Phase, Tournament


@dataclass(frozen=True, slots=True)
class Waiting:
    """What to show an entrant who has no board to look at."""

    summary: Summary
    entrant: Entrant
    match: MatchReport | None = None
    """This is their latest match, if they have had one."""
    can_start: bool = False
    """It is true if a game waits for them to open it."""


@dataclass(frozen=True, slots=True)
class Leaving:
    tournament: Tournament
    fee: int
    currency: Currency


async def join(
    tx: Tx, caller: Caller, named: Named, fee: int | None, team: int | None = None
) -> Waiting | Summary:
    """Enter the caller, or check them in.

    `fee` is what they have agreed to pay. If the tournament's fee differs, nobody is entered and
    its summary is returned, so that they can be asked. `team` is the one that they chose, if any.
    """
    tournament = await lookup.live(tx, named, lambda t: named is not None or admits(t))
    entrant = await entrants.of(tx, tournament.id, caller.player)
    if entrant is None:
        await _require_eligible(tx, caller, tournament)
        teams.require_one(tournament, caller.roles)
        if tournament.plan.fee != (fee or 0):
            return await standings.summary(tx, tournament.id)
        entrant = await _seat(tx, caller, tournament, teams.to_join(tournament, caller.roles, team))
    elif entrant.exit is not None:
        raise KeptOut if entrant.exit == Exit.KEPT_OUT else OutAlready
    elif tournament.phase is Phase.CHECK_IN:
        entrant.checked_in = True
        await entrants.save(tx, tournament.id, entrant)
    return Waiting(await standings.summary(tx, tournament.id), entrant)


async def leaving(tx: Tx, caller: Caller, named: Named) -> Leaving:
    """Return what the caller would give up by leaving."""
    tournament = await lookup.entered(tx, caller, named)
    entrant = await _still_in(tx, tournament, caller.player)
    return Leaving(tournament, entrant.fee, (await economy_settings.get(tx)).currency)


async def leave(tx: Tx, caller: Caller, named: Named) -> Summary:
    tournament = await lookup.entered(tx, caller, named)
    await withdraw(tx, tournament, await _still_in(tx, tournament, caller.player), Exit.LEFT)
    return await standings.summary(tx, tournament.id)


async def withdraw(tx: Tx, tournament: Tournament, entrant: Entrant, how: Exit) -> None:
    """Take an entrant out. Their fee is refunded before the start, and stays in the pool after."""
    if tournament.phase in WAITING:
        await running.release(tx, tournament, entrant)
        if how is Exit.DISQUALIFIED:
            await keep_out(tx, tournament, entrant.player)
        return
    entrant.exit = how
    await entrants.save(tx, tournament.id, entrant)
    match = await matches.of(tx, tournament.id, tournament.round, entrant.seat)
    if match is not None and match.state is not State.DECIDED:
        await judging.judge(tx, tournament, match)
        await steps.soon(tx, tournament.id, Step.JUDGE, 1)


async def keep_out(tx: Tx, tournament: Tournament, player: int) -> None:
    """Bar a player from joining, unless they have already entered."""
    if await entrants.of(tx, tournament.id, player) is None:
        seat = await servers.next_number(tx, "seat")
        barred = Entrant(
            seat, player, fee=0, paid_on="", checked_in=False, exit=Exit.KEPT_OUT, rank_key=-1
        )
        await entrants.save(tx, tournament.id, barred)


async def player_gone(tx: Tx, player: int) -> None:
    """Withdraw a player who deletes their data, and keep them from entering a second time."""
    for tournament in await tournaments.live(tx):
        entrant = await entrants.of(tx, tournament.id, player)
        if entrant is None:
            continue
        if entrant.exit == Exit.KEPT_OUT:
            await holds.put(tx, player, Hold.KEPT_OUT, tournament.id)
        elif tournament.phase not in WAITING:
            await holds.put(tx, player, Hold.PLAYED, tournament.id)
        if entrant.exit is None:
            await withdraw(tx, tournament, entrant, Exit.LEFT)


async def play(tx: Tx, caller: Caller, named: Named, *, start: bool = True) -> GameView | Waiting:
    """Show the caller's next game, or else how their latest match went, even once they are out.

    Opening a new game starts its clock, which happens only with `start`.
    """
    if isinstance(named, int):
        tournament = await lookup.load(tx, named)
    else:
        tournament = await lookup.entered(tx, caller, named)
    entrant = await entrants.of(tx, tournament.id, caller.player)
    if entrant is None or entrant.exit in (Exit.LEFT, Exit.DISQUALIFIED, Exit.KEPT_OUT):
        raise OutAlready if entrant else NotEntered
    if tournament.paused_at is not None:
        raise Paused
    if (match := await _latest_match(tx, tournament, entrant.seat)) is None:
        return Waiting(await standings.summary(tx, tournament.id), entrant)
    is_on = tournament.phase is Phase.ROUND and not _is_bye(tournament, match)
    if is_on and match.state is State.CHANGED:
        await judging.judge(tx, tournament, match)
    side = match.taken.index(entrant.seat)
    if not start and tournament.id in await unopened_rounds(tx, caller.player):
        await members.set_last_game(tx, caller.player, 0)  # The next /guess asks which is meant.
        report = await match_report.of(tx, tournament, match, side)
        return Waiting(await standings.summary(tx, tournament.id), entrant, report, can_start=True)
    if is_on and match.state is not State.DECIDED and (not match.legs or match.legs[-1].decided):
        await _deal(tx, caller, tournament, match)
    if match.legs:
        with suppress(GamePruned):
            saved = await moves.resume(tx, caller, match.legs[-1].games[side])
            return await views.view(tx, saved, caller.location)
    report = await match_report.of(tx, tournament, match, side)
    return Waiting(await standings.summary(tx, tournament.id), entrant, report)


async def view_in(tx: Tx, tournament: int, game_id: int) -> GameView | None:
    """Return the game if it is this tournament's, unless a pause has stopped its board's clock."""
    saved = await stored_games.load(tx, game_id)
    if not (saved and isinstance(saved.terms, TournamentTerms)):
        return None
    is_paused = saved.game.ending is None and await tournaments.is_paused(tx, tournament)
    return (
        None if saved.terms.tournament != tournament or is_paused else await views.view(tx, saved)
    )


async def _latest_match(tx: Tx, tournament: Tournament, seat: int) -> Match | None:
    for round_ in range(tournament.round, 0, -1):
        if match := await matches.of(tx, tournament.id, round_, seat):
            return match
    return None


async def unopened_rounds(tx: Tx, player: int, besides: int | None = None) -> list[int]:
    """List the tournaments in which the player has a game to play, and has not opened its board.

    An open event is left out, since its boards can wait. So is the tournament `besides`.
    """
    found = []
    for number, seat in await entrants.in_open_rounds(tx, player):
        if number == besides:
            continue
        tournament = await lookup.load(tx, number)
        if tournament.plan.is_open:
            continue
        match = await matches.of(tx, number, tournament.round, seat)
        if match is None or match.state is State.DECIDED or _is_bye(tournament, match):
            continue
        if match.legs and not match.legs[-1].decided:
            saved = await dealing.load(tx, match.legs[-1].games[match.taken.index(seat)])
            if saved.game.ending is not None or not awaits_start(saved.terms):
                continue
        found.append(number)
    return found


def _is_bye(tournament: Tournament, match: Match) -> bool:
    return len(match.taken) == 1 and tournament.plan.format.has_opponents


def admits(tournament: Tournament) -> bool:
    """Return whether players can still join. With no opponents, they can until play ends."""
    last_is_over = tournament.round == tournament.rounds and tournament.phase is not Phase.ROUND
    late = tournament.phase in RUNNING and not last_is_over
    return tournament.phase in WAITING or (late and not tournament.plan.format.has_opponents)


async def _require_eligible(tx: Tx, caller: Caller, tournament: Tournament) -> None:
    plan, limit = tournament.plan, SYSTEMS[tournament.plan.format].max_players
    if not admits(tournament):
        raise SignUpClosed
    held = await holds.of(tx, caller.player)
    if (Hold.KEPT_OUT, tournament.id) in held:
        raise KeptOut
    if (Hold.PLAYED, tournament.id) in held:
        raise OutAlready
    await limits.require_unbarred(tx, caller.player)
    await limits.require_ranked(tx, caller.player)
    if plan.entry_role is not None and plan.entry_role not in caller.roles:
        raise RoleRequired(plan.entry_role)
    if (await entrants.totals(tx, tournament.id)).entered >= limit:
        raise FieldFull(limit)


async def _seat(tx: Tx, caller: Caller, tournament: Tournament, team: int | None) -> Entrant:
    seat = await servers.next_number(tx, "seat")
    today, present = (await calendar.today(tx)).isoformat(), tournament.phase is not Phase.SIGN_UP
    entrant = Entrant(seat, caller.player, tournament.plan.fee, today, present, team=team)
    if entrant.fee:
        await prize_pool.take_fee(tx, caller, tournament, entrant)
    await entrants.add(tx, tournament.id, entrant)
    if tournament.phase is Phase.ROUND:
        # A latecomer gets a negative slot, which no drawn match has.
        await matches.save(tx, tournament.id, Match(tournament.round, -seat, (seat, None)))
    return entrant


async def _still_in(tx: Tx, tournament: Tournament, player: int) -> Entrant:
    if (entrant := await entrants.of(tx, tournament.id, player)) is None:
        raise NotEntered
    if entrant.exit is not None:
        raise OutAlready
    return entrant


async def _deal(tx: Tx, caller: Caller, tournament: Tournament, match: Match) -> None:
    """Deal a match's next leg. This is done on demand, so absent players cost nothing."""
    plan, leg = tournament.plan, len(match.legs) + 1
    players = [(await entrants.at(tx, tournament.id, seat)).player for seat in match.taken]
    terms = TournamentTerms(
        tournament=tournament.id,
        name=plan.name,
        round=match.round,
        slot=match.slot,
        leg=leg,
        best_of=plan.best_of,
        boards=plan.boards if plan.is_open else 0,
        same_boards=plan.same_boards,
    )
    rules = planning.rules_for(plan, leg if plan.is_open else match.round)
    seed = await _shared_seed(tx, tournament, leg) if plan.same_boards else None
    dealt = await dealing.deal_to(
        tx, players, caller.location.channel, rules, terms, Clock({}), seed
    )
    match.legs.append(Leg([saved.id for saved in dealt]))
    await matches.save(tx, tournament.id, match)


async def _shared_seed(tx: Tx, tournament: Tournament, board: int) -> bytes:
    seed = await tournaments.shared_seed(tx, tournament.id, dealing.new_seed())
    return hashlib.shake_256(seed + bytes([board])).digest(len(seed))
