"""Standings, brackets and results."""

from dataclasses import dataclass

from hunch.competition import standings
from hunch.engine.rules import Rules
from hunch.services.backend import Caller
from hunch.services.tournaments import finding, planning, pool, schedule
from hunch.services.tournaments.finding import Named
from hunch.services.tournaments.formats import SYSTEMS
from hunch.services.tournaments.schedule import Step
from hunch.store import bouts, economy, entrants, guilds, tournaments
from hunch.store.database import Tx
from hunch.store.economy import Currency
from hunch.store.entrants import ERASED, Entrant, Exit
from hunch.store.tournaments import Format, Tournament

PAST_LISTED = 5

Match = tuple[str | None, str | None, int | None]
"""Two names, and the side that won. An empty side is None; an erased player's name is blank."""


@dataclass(frozen=True, slots=True)
class Summary:
    tournament: Tournament
    entered: int
    checked_in: int
    pool: int
    rules: Rules
    round_ends: int | None
    currency: Currency
    time_zone: str


@dataclass(frozen=True, slots=True)
class Row:
    place: int | None
    """None for those who left or were disqualified, who come last."""
    entrant: Entrant
    merits: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Table:
    summary: Summary
    rows: list[Row]
    bracket: list[list[Match]]
    """For a knockout, each round's names and winning side."""

    @property
    def champions(self) -> list[Row]:
        first = (row for row in self.rows if row.place == 1 and row.entrant.exit is None)
        return [row for row in first if may_win(row.entrant)]


def may_win(entrant: Entrant) -> bool:
    """No-shows win nothing. Walkovers can, or leaving would be a way to get a lost fee back."""
    never_absent = entrant.exit is None and not entrant.missed
    return entrant.player != ERASED and (entrant.games > 0 or never_absent)


async def summary(tx: Tx, number: int) -> Summary:
    tournament = await finding.load(tx, number)
    entered, checked_in, _ = await entrants.totals(tx, number)
    ends = (
        None if tournament.paused_at else (await schedule.pending(tx, number)).get(Step.END_ROUND)
    )
    rules = planning.rules_for(tournament.plan, tournament.round)
    prizes, currency = await pool.size(tx, tournament), (await economy.get(tx)).currency
    zone = (await guilds.settings(tx)).time_zone
    return Summary(tournament, entered, checked_in, prizes, rules, ends, currency, zone)


async def listing(tx: Tx, caller: Caller) -> list[Summary]:
    shown = await tournaments.live(tx) + await tournaments.finished(tx, PAST_LISTED)
    return [await summary(tx, tournament.id) for tournament in shown]


async def look_up(tx: Tx, caller: Caller, named: Named) -> Table:
    return await table(tx, (await finding.any_ever(tx, named)).id)


async def table(tx: Tx, number: int) -> Table:
    about = await summary(tx, number)
    format_ = about.tournament.plan.format
    field = {entrant.seat: entrant for entrant in await entrants.field(tx, number)}
    so_far = [] if format_ is Format.ARENA else await bouts.every(tx, number)
    merits = SYSTEMS[format_].merits(list(field.values()), so_far)
    gone = [seat for seat, e in field.items() if e.exit in (Exit.LEFT, Exit.DISQUALIFIED)]
    placed = standings.places({seat: merits[seat] for seat in field.keys() - set(gone)})
    rows = [Row(placed.get(seat), field[seat], merits[seat]) for seat in (*placed, *gone)]

    bracket: list[list[Match]] = []
    for bout in so_far if format_ is Format.KNOCKOUT else ():
        if bout.round > len(bracket):
            bracket.append([])
        first, second = (field[seat].name if seat else None for seat in bout.seats)
        bracket[-1].append((first, second, bout.winner))
    return Table(about, rows, bracket)
