"""Schedule a ready-made tournament from a kind, a day and an hour."""

from dataclasses import replace
from datetime import date, datetime, time
from enum import StrEnum

from hunch.database.base import Tx
from hunch.services.core import zones
from hunch.services.core.backend import Caller, Location
from hunch.services.tournaments import hosting
from hunch.services.tournaments.planning import PlanChanges, Scoring
from hunch.services.tournaments.refusals import TimeHasPassed
from hunch.services.tournaments.standings import Summary
from hunch.store.core import servers
from hunch.store.tournaments.tournaments import Format, Team

SOON_SECONDS = 10 * 60


class EventKind(StrEnum):
    QUICK = "quick"
    TWISTY = "twisty"
    SKILL = "skill"
    KNOCKOUT = "knockout"
    SWISS = "swiss"
    OPEN = "open"
    OPEN_SKILL = "open_skill"
    CLASS = "class"

    @property
    def played_as(self) -> Format:
        return EVENTS[self][0]


EVENTS = {
    EventKind.QUICK: (Format.ARENA, PlanChanges(rounds=3, minutes=3)),
    EventKind.TWISTY: (Format.ARENA, PlanChanges(rounds=5, twists="none", escalate=True)),
    EventKind.SKILL: (Format.ARENA, PlanChanges(rounds=5, twists="liar", scoring=Scoring.SKILL)),
    EventKind.KNOCKOUT: (Format.KNOCKOUT, PlanChanges()),
    EventKind.SWISS: (Format.SWISS, PlanChanges()),
    EventKind.OPEN: (Format.OPEN, PlanChanges()),
    EventKind.OPEN_SKILL: (Format.OPEN, PlanChanges(twists="liar", scoring=Scoring.SKILL)),
    EventKind.CLASS: (Format.OPEN, PlanChanges(scoring=Scoring.SKILL, same_boards=True)),
}


def start_of(day: date | None, hour: int, zone: str, now: int) -> int:
    """Return the start for a day and an hour in `zone`. With no day, it is a few minutes away."""
    if day is None:
        return now + SOON_SECONDS
    return int(datetime.combine(day, time(hour), zones.zone(zone)).timestamp())


async def schedule(
    tx: Tx,
    host: Caller,
    channel: int,
    event: EventKind,
    name: str,
    day: date | None,
    hour: int,
    *,
    weekly: bool,
    days: int,
    teams: tuple[Team, ...],
) -> Summary:
    start = start_of(day, hour, (await servers.settings(tx)).time_zone, tx.now)
    if start <= tx.now:
        raise TimeHasPassed(start)
    format_, preset = EVENTS[event]
    asked = replace(preset, name=name, start=start, every_days=7 if weekly else 0, teams=teams)
    if format_ is Format.OPEN:
        asked = replace(asked, days=days)
    return await hosting.create(tx, replace(host, location=Location(channel)), format_, asked)
