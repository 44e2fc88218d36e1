"""Let hosts manage a tournament. Each act is logged, and refused if the host could gain by it."""

from dataclasses import replace

from hunch.database.base import Tx
from hunch.services.core import outbox, posts
from hunch.services.core.backend import Caller
from hunch.services.core.outbox import Logged
from hunch.services.core.refusals import NothingChanged
from hunch.services.games.modes.tournament import TournamentTerms
from hunch.services.servers import play_channels
from hunch.services.tournaments import (
    entering,
    lookup,
    overturning,
    planning,
    running,
    settling,
    standings,
)
from hunch.services.tournaments.lookup import Named
from hunch.services.tournaments.overturning import Overturned
from hunch.services.tournaments.phases import TournamentEvent
from hunch.services.tournaments.planning import PlanChanges
from hunch.services.tournaments.posts import (
    ReminderPost,
    RoundPost,
    SignUpPost,
)
from hunch.services.tournaments.refusals import (
    FixedByNow,
    HostIsPlaying,
    NameTaken,
    NoSuchTournament,
    NotAnEntrant,
    ResultIsFinal,
    StillPaying,
    TooFewToStart,
    TooManyTournaments,
)
from hunch.services.tournaments.standings import Summary
from hunch.store.core import deadlines, holds
from hunch.store.core.deadlines import Subject
from hunch.store.core.holds import Hold
from hunch.store.games import games as stored_games
from hunch.store.tournaments import entrants, steps, tournaments
from hunch.store.tournaments.entrants import Entrant, Exit
from hunch.store.tournaments.steps import Step
from hunch.store.tournaments.tournaments import (
    LIVE,
    RUNNING,
    WAITING,
    Format,
    Phase,
    Plan,
    Tournament,
)

MAX_LIVE = 10
OPEN_TO_EDIT_LATER = {"name", "channel", "champion_role", "remind_role", "every_days"}


async def create(tx: Tx, host: Caller, format_: Format, asked: PlanChanges) -> Summary:
    await play_channels.require_allowed(tx, host.location)
    if len(await tournaments.live(tx)) >= MAX_LIVE:
        raise TooManyTournaments(MAX_LIVE)
    plan = await planning.amended(tx, await planning.draft(tx, host, format_), asked)
    await _require_unique(tx, plan, None)
    return await _logged(tx, host, await running.announce(tx, plan), "created")


async def edit(tx: Tx, host: Caller, named: Named, asked: PlanChanges) -> Summary:
    tournament = await lookup.live(tx, named)
    await _require_impartial(tx, host, tournament)
    old, given = tournament.plan, asked.given()
    editable = OPEN_TO_EDIT_LATER if old.is_open else {*OPEN_TO_EDIT_LATER, "minutes"}
    if tournament.phase in RUNNING and (fixed := given.keys() - editable):
        raise FixedByNow(min(fixed))
    if asked.fee not in (None, old.fee) and (await entrants.totals(tx, tournament.id)).entered:
        raise FixedByNow("fee")
    new = await planning.amended(tx, old, asked)
    other_teams = {team.role for team in new.teams} != {team.role for team in old.teams}
    if other_teams and (await entrants.totals(tx, tournament.id)).entered:
        raise FixedByNow("teams")
    if new == old:
        raise NothingChanged
    tournament = replace(tournament, plan=new)
    await _require_unique(tx, new, tournament.id)
    if new.start < old.start:
        await _bring_forward(tx, host, tournament)
    await tournaments.save(tx, tournament)
    if new.channel != old.channel:
        await posts.remove(tx, ReminderPost(tournament.id))
        if tournament.phase in WAITING or not new.is_open:
            await posts.show(tx, new.channel, SignUpPost(tournament.id))
        if tournament.phase in RUNNING:
            await posts.show(tx, new.channel, RoundPost(tournament.id))
    if (new.start, new.check_in) != (old.start, old.check_in):
        await running.set_start(tx, tournament)
    return await _logged(tx, host, tournament, "edited", ", ".join(given))


async def start_now(tx: Tx, host: Caller, named: Named) -> Summary:
    """Start at once with everyone who has joined, checked in or not."""
    tournament = await lookup.live(tx, named, lambda t: t.phase in WAITING)
    if not tournament.plan.is_open and (await entrants.totals(tx, tournament.id)).entered < 2:
        raise TooFewToStart
    await _bring_forward(tx, host, tournament)
    await running.start(tx, tournament, waives_check_in=True)
    return await _logged(tx, host, tournament, "started")


async def pause(tx: Tx, host: Caller, named: Named) -> Summary:
    tournament = await lookup.live(tx, named, lambda t: t.phase in RUNNING and not t.paused_at)
    await _require_impartial(tx, host, tournament)
    # A host who has entered may not resume, so bar this one from entering. Then somebody can.
    await entering.keep_out(tx, tournament, host.player)
    tournament = replace(tournament, paused_at=tx.now)
    await _move_clocks(tx, tournament, await steps.park(tx, tournament.id))
    return await _logged(tx, host, tournament, "paused")


async def resume(tx: Tx, host: Caller, named: Named) -> Summary:
    tournament = await lookup.live(tx, named, lambda t: t.paused_at is not None)
    await _require_impartial(tx, host, tournament)
    tournament = replace(tournament, paused_at=None)
    await _move_clocks(tx, tournament, await steps.unpark(tx, tournament.id))
    await steps.at(tx, tournament.id, Step.JUDGE, tx.now + 1)
    return await _logged(tx, host, tournament, "resumed")


async def entered_by(tx: Tx, host: Caller, named: Named, player: int) -> list[Tournament]:
    """List the tournaments that the player could be disqualified from. Repeats share a name."""
    reachable = await tournaments.live(tx) + await overturning.still_open(tx)
    if not (fitting := [t for t in reachable if lookup.matches(t, named)]):
        _require_can_disqualify(tx, await lookup.live_or_past(tx, named))
    entries = [(t, entry) for t in fitting if (entry := await _any_entry(tx, t, player))]
    if not (found := [t for t, entry in entries if entry.exit != Exit.DISQUALIFIED]):
        raise NothingChanged if entries else NotAnEntrant
    return found[:MAX_LIVE]


async def disqualify(
    tx: Tx, host: Caller, number: int, player: int, why: str | None
) -> Summary | Overturned:
    tournament = await lookup.load(tx, number)
    _require_can_disqualify(tx, tournament)
    if (entrant := await _any_entry(tx, tournament, player)) is None:
        raise NotAnEntrant
    if entrant.exit == Exit.DISQUALIFIED:
        raise NothingChanged
    await outbox.log(tx, Logged(host.player, "disqualified", [player, why or "", number]))
    if tournament.phase is Phase.FINISHED:
        if player != host.player and await _any_entry(tx, tournament, host.player):
            raise HostIsPlaying
        return await overturning.disqualify(tx, tournament, entrant, player, host.player)
    if player != host.player:
        await _recuse(tx, host, tournament)
    await entering.withdraw(tx, tournament, entrant, Exit.DISQUALIFIED)
    return await standings.summary(tx, number)


async def meant(tx: Tx, host: Caller, named: Named) -> Summary:
    """Return the live tournament that `named` refers to, so that the host can confirm an act."""
    tournament = await lookup.live(tx, named)
    return await standings.summary(tx, tournament.id)


async def cancel(tx: Tx, host: Caller, named: Named) -> Summary:
    """Call a tournament off, refund every fee, and stop it repeating."""
    tournament = await lookup.live(tx, named)
    await _require_impartial(tx, host, tournament)
    await running.call_off(tx, tournament, TournamentEvent.CANCEL)
    return await _logged(tx, host, tournament, "cancelled")


async def _entry(tx: Tx, tournament: Tournament, player: int) -> Entrant | None:
    entrant = await entrants.of(tx, tournament.id, player)
    return entrant if entrant and entrant.exit != Exit.KEPT_OUT else None


async def _any_entry(tx: Tx, tournament: Tournament, player: int) -> Entrant | None:
    """Find the player's entry, even if they have deleted their data since the end."""
    own = await _entry(tx, tournament, player)
    return own or await overturning.erased_entry(tx, tournament, player)


def _require_can_disqualify(tx: Tx, tournament: Tournament) -> None:
    if tournament.phase is Phase.FINISHED:
        if not overturning.is_open(tournament, tx.now):
            raise ResultIsFinal(tournament.plan.name, overturning.OPEN_SECONDS)
        if tournament.settlement:
            raise StillPaying
    elif tournament.phase not in LIVE:
        raise NoSuchTournament(f"#{tournament.id}")


async def _recuse(tx: Tx, host: Caller, tournament: Tournament) -> None:
    """Refuse a host who has entered, and bar them from entering later.

    This guards the acts that can remove rivals from the field.
    """
    if await _entry(tx, tournament, host.player) or await _played_before_erasure(
        tx, host, tournament
    ):
        raise HostIsPlaying
    await entering.keep_out(tx, tournament, host.player)


async def _bring_forward(tx: Tx, host: Caller, tournament: Tournament) -> None:
    """Recuse the host if others have paid, since those players may miss an early start."""
    fees = (await entrants.totals(tx, tournament.id)).fees
    own = await _entry(tx, tournament, host.player)
    if fees > (own.fee if own else 0):
        await _recuse(tx, host, tournament)


async def _require_impartial(tx: Tx, host: Caller, tournament: Tournament) -> None:
    """Refuse a host who has a place or a fee at stake in a tournament that is under way."""
    own = await _entry(tx, tournament, host.player)
    has_a_stake = own and (own.fee or own.exit != Exit.LEFT)
    if (tournament.phase in RUNNING and has_a_stake) or await _played_before_erasure(
        tx, host, tournament
    ):
        raise HostIsPlaying


async def _played_before_erasure(tx: Tx, host: Caller, tournament: Tournament) -> bool:
    return (Hold.PLAYED, tournament.id) in await holds.of(tx, host.player)


async def _require_unique(tx: Tx, plan: Plan, own: int | None) -> None:
    for other in await tournaments.live(tx):
        if other.id != own and other.plan.name.casefold() == plan.name.casefold():
            raise NameTaken(plan.name)


async def _move_clocks(tx: Tx, tournament: Tournament, seconds: int) -> None:
    """Save a pause or its end, and shift the deadlines of the tournament and its open games."""
    await tournaments.save(tx, tournament)
    await deadlines.move_clocks(tx, Subject.TOURNAMENT, [tournament.id], seconds)
    playing = await stored_games.open_terms(tx, TournamentTerms)
    games = [game for game, terms in playing if terms.tournament == tournament.id]
    await deadlines.move_clocks(tx, Subject.GAME, games, seconds)
    await posts.show(tx, tournament.plan.channel, RoundPost(tournament.id))
    await settling.interrupt_play(tx, tournament)


async def _logged(
    tx: Tx, host: Caller, tournament: Tournament, act: str, detail: str = ""
) -> Summary:
    await outbox.log(tx, Logged(host.player, "hosted", [act, tournament.plan.name, detail]))
    return await standings.summary(tx, tournament.id)
