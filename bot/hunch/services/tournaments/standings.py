"""Build a tournament's summary, standings and bracket."""

from dataclasses import dataclass
from typing import Self

from hunch.competition import standings
from hunch.database.base import Tx
from hunch.engine.rules import Rules
from hunch.services.core.backend import Caller
from hunch.services.tournaments import formats, lookup, planning, prize_pool, teams
from hunch.services.tournaments.lookup import Named
from hunch.services.tournaments.teams import TeamPlacing
from hunch.store.core import servers
from hunch.store.economy import settings as economy_settings
from hunch.store.economy.settings import Currency
from hunch.store.tournaments import entrants, matches, steps, tournaments
from hunch.store.tournaments.entrants import ERASED, WITHDRAWN, Entrant
from hunch.store.tournaments.steps import Step
from hunch.store.tournaments.tournaments import LIVE, Format, Phase, Tournament

PAGE_SIZE = 10
PAST_LISTED = 5
MAX_CROWNED_IN_A_TEAM = 10
LARGE_FIELD = 200
LARGE_TABLE_SECONDS = 5
"""A large field's table changes constantly during a round, so it is remade only this often."""

BracketPair = tuple[str | None, str | None, int | None]
"""A pair is two names and the side that won. An empty side is None, and an erased name blank."""


@dataclass(frozen=True, slots=True)
class Summary:
    tournament: Tournament
    entered: int
    checked_in: int
    pool: int
    rules: Rules
    round_ends: int | None
    next_round_at: int | None
    pay_limit: int
    currency: Currency
    time_zone: str


@dataclass(frozen=True, slots=True)
class Placing:
    place: int | None
    """It is None for those who left, were disqualified or never played. They are listed last."""
    entrant: Entrant
    merits: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Standings:
    summary: Summary
    rows: list[Placing]
    bracket: list[list[BracketPair]]
    """A knockout has a list of pairs for each round. Other formats have none."""
    teams: list[TeamPlacing]

    @property
    def winners(self) -> list[Placing]:
        """List those in first place or, with teams, all who played for a team that is."""
        if not self.teams:
            return [row for row in self.earners if row.place == 1]
        first = {row.team.role for row in self.teams if row.place == 1}
        return [row for row in self.earners if row.entrant.team in first and row.entrant.games]

    @property
    def champions(self) -> list[Placing]:
        return [row for row in self.winners if row.entrant.exit is None]

    @property
    def crowned(self) -> list[int]:
        """List the champions who get the role. Without teams, the number of prizes caps them."""
        most = MAX_CROWNED_IN_A_TEAM if self.teams else len(self.summary.tournament.plan.split)
        return [row.entrant.player for row in self.champions[:most]]

    @property
    def earners(self) -> list[Placing]:
        """List the rows that are eligible for a prize, best first."""
        return [row for row in self.rows if row.place and may_win(row.entrant)]

    @property
    def prizes_due(self) -> dict[int, int]:
        """Return the prizes by seat, before any limit on what a winner may receive."""
        paid = self.winners if self.teams else self.earners
        shares = [1] * len(paid) if self.teams else self.summary.tournament.plan.split
        placed = standings.places({row.entrant.seat: row.merits for row in paid})
        return standings.split(self.summary.pool, shares, placed)


@dataclass(frozen=True, slots=True)
class Page:
    """One page of a table, with its reader's own row."""

    table: Standings
    """While an open event is live, this has only the page's rows."""
    number: int
    rows: list[Placing]
    own: Placing | None

    @classmethod
    def of(cls, table: Standings, wanted: int, reader: int) -> Self:
        number = _nearest_page(wanted, len(table.rows))
        own = next((row for row in table.rows if row.entrant.player == reader), None)
        return cls(table, number, table.rows[(number - 1) * PAGE_SIZE : number * PAGE_SIZE], own)


def never_played(entrant: Entrant) -> bool:
    """Return whether the entrant missed a round or went out without ever playing a game.

    One who has had only walkovers counts as having played. Otherwise their opponent could leave to
    get the tournament called off and the fee back.
    """
    return not entrant.games and bool(entrant.exit or entrant.missed)


def may_win(entrant: Entrant) -> bool:
    return entrant.player != ERASED and not never_played(entrant)


async def summary(tx: Tx, number: int) -> Summary:
    tournament = await lookup.load(tx, number)
    entered, _ = await entrants.totals(tx, number)
    checks_in = tournament.phase is Phase.CHECK_IN
    checked_in = await entrants.count_checked_in(tx, number) if checks_in else 0
    due = {} if tournament.paused_at else await steps.pending(tx, number)
    ends, next_round = due.get(Step.END_ROUND), due.get(Step.NEXT_ROUND)
    rules = planning.rules_for(tournament.plan, tournament.round)
    prizes, economy = await prize_pool.size(tx, tournament), await economy_settings.get(tx)
    zone = (await servers.settings(tx)).time_zone
    return Summary(
        tournament,
        entered,
        checked_in,
        prizes,
        rules,
        ends,
        next_round,
        economy.pay_limit,
        economy.currency,
        zone,
    )


async def listing(tx: Tx, caller: Caller) -> list[Summary]:
    shown = await tournaments.live(tx) + await tournaments.finished(tx, PAST_LISTED)
    return [await summary(tx, tournament.id) for tournament in shown]


async def live_page(tx: Tx, caller: Caller, named: Named, wanted: int) -> Page | None:
    """Read a page of a live open event, however large. Other tables are made whole, and cached."""
    tournament = await lookup.live_or_past(tx, named)
    if not _is_paged(tournament):
        return None
    about = await summary(tx, tournament.id)
    number = _nearest_page(wanted, about.entered)
    found = await _excerpt(tx, about, (number - 1) * PAGE_SIZE)
    entrant, own = await entrants.of(tx, tournament.id, caller.player), None
    if entrant and entrant.rank_key >= 0:
        (own,) = await _placed(tx, tournament, [entrant], 0)
    return Page(found, number, found.rows, own)


async def leaders(tx: Tx, number: int) -> Standings:
    """Return the table that a round's card shows. For a live open event it is the first page."""
    about = await summary(tx, number)
    return await (_excerpt(tx, about, 0) if _is_paged(about.tournament) else table(tx, number))


async def version(tx: Tx, caller: Caller, named: Named) -> tuple[Tournament, object]:
    """Find the tournament, and return it with a cache key that changes when its `table` does."""
    tournament = await lookup.live_or_past(tx, named)
    about = await summary(tx, tournament.id)
    if about.entered > LARGE_FIELD and tournament.phase in (Phase.ROUND, Phase.CLOSING):
        return tournament, (about, tx.now // LARGE_TABLE_SECONDS)
    return tournament, (about, await entrants.fingerprint(tx, tournament.id))


async def table(tx: Tx, number: int) -> Standings:
    about = await summary(tx, number)
    format_ = about.tournament.plan.format
    field = {entrant.seat: entrant for entrant in await entrants.field(tx, number)}
    so_far = await matches.every(tx, number) if format_.has_opponents else []
    merits = formats.merits(about.tournament, list(field.values()), so_far)
    final = about.tournament.phase is Phase.FINISHED
    gone = [
        seat
        for seat, e in field.items()
        if e.exit in WITHDRAWN
        or (final and never_played(e))
        or (format_ is Format.OPEN and not e.games)
    ]
    placed = standings.places({seat: merits[seat] for seat in field.keys() - set(gone)})
    rows = [Placing(placed.get(seat), field[seat], merits[seat]) for seat in (*placed, *gone)]

    bracket: list[list[BracketPair]] = []
    for match in so_far if format_ is Format.KNOCKOUT else ():
        if match.round > len(bracket):
            bracket.append([])
        first, second = (field[seat].name if seat else None for seat in match.seats)
        bracket[-1].append((first, second, match.winner))
    by_team = teams.ranked(about.tournament.plan, map(field.__getitem__, placed), merits)
    return Standings(about, rows, bracket, by_team)


def _is_paged(tournament: Tournament) -> bool:
    return tournament.plan.is_open and tournament.phase in LIVE


def _nearest_page(wanted: int, rows: int) -> int:
    return max(1, min(wanted, -(-rows // PAGE_SIZE)))


async def _excerpt(tx: Tx, about: Summary, skip: int) -> Standings:
    tournament, plan, best = about.tournament, about.tournament.plan, []
    shown = await entrants.by_rank(tx, tournament.id, skip, PAGE_SIZE)
    for team in plan.teams:
        best += await entrants.best_of_team(tx, tournament.id, team.role, plan.team_best)
    by_team = teams.ranked(plan, best, formats.merits(tournament, best, []))
    return Standings(about, await _placed(tx, tournament, shown, skip), [], by_team)


async def _placed(tx: Tx, tournament: Tournament, run: list[Entrant], skip: int) -> list[Placing]:
    """Place consecutive rows of an open event's table, after `skip` others. Ties share a place."""
    places: dict[int, int | None] = {0: None}
    if run and run[0].rank_key:  # The first row may be tied with rows that were skipped.
        places[run[0].rank_key] = 1 + await entrants.count_ahead(tx, tournament.id, run[0])
    merits = formats.merits(tournament, run, [])
    return [
        Placing(places.setdefault(entrant.rank_key, row), entrant, merits[entrant.seat])
        for row, entrant in enumerate(run, skip + 1)
    ]
