"""Schedule the weekly cup that set-up gives a server."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from hunch.database.base import Tx
from hunch.services.core import zones
from hunch.services.core.backend import Caller
from hunch.services.core.calendar import local_time
from hunch.services.core.parsing.times import start_times
from hunch.services.setup.presets import CUP_HOURS, CUP_OPENS, PROGRAMMES, ServerStyle
from hunch.services.tournaments import hosting, planning
from hunch.services.tournaments.planning import PlanChanges
from hunch.store.core import servers
from hunch.store.tournaments import tournaments
from hunch.store.tournaments.tournaments import RUNNING, Format, Tournament

MIN_NOTICE = timedelta(hours=1)
"""The first cup must be at least this far ahead, so that there is time to join it."""


async def schedule(
    tx: Tx, admin: Caller, style: ServerStyle, cup: Tournament | None, old_zone: str, name: str
) -> bool:
    """Schedule the cup, or move and restyle the existing one. Return whether anything changed.

    An existing cup keeps its format, and its local day and time.
    """
    zone = (await servers.settings(tx)).time_zone
    styled = replace(PROGRAMMES[style].cup, style=style.value)
    if cup is None:
        weekday, hour = CUP_OPENS
        start, name = _first_start(weekday, time(hour), zone, tx.now), await _unused_name(tx, name)
        asked = replace(styled, name=name, start=start, minutes=60 * CUP_HOURS, every_days=7)
        await hosting.create(tx, admin, Format.OPEN, asked)
        return True
    asked = styled if cup.plan.style != style else PlanChanges()
    is_put_off = cup.phase in RUNNING and (bool(asked.given()) or zone != old_zone)
    if is_put_off:
        await _change_next_cup(tx, cup, asked, old_zone, zone)
        asked = PlanChanges()
    elif zone != old_zone:
        local = local_time(cup.plan.start, old_zone)
        start = _first_start(local.weekday(), local.time(), zone, tx.now)
        asked = replace(asked, start=None if start == cup.plan.start else start)
    if cup.plan.channel != admin.location.channel:
        asked = replace(asked, channel=admin.location.channel)
    if asked.given():
        await hosting.edit(tx, admin, cup.id, asked)
    return is_put_off or bool(asked.given())


async def _change_next_cup(
    tx: Tx, cup: Tournament, asked: PlanChanges, old_zone: str, zone: str
) -> None:
    """Change the cups that follow the one being played, which keeps its rules and its end."""
    plan = cup.plan
    await planning.amended(tx, plan, asked)  # This refuses now what could not be applied later.
    if zone != old_zone and plan.every_days:
        start = start_times.next_start(plan.anchor, old_zone, plan.every_days, plan.start)
        moved = local_time(start, old_zone).replace(tzinfo=zones.zone(zone))
        plan = replace(plan, anchor=int(moved.timestamp()))
    if asked.style:
        plan = replace(plan, style=asked.style, for_repeats=asked.given())
    await tournaments.save(tx, replace(cup, plan=plan))


async def _unused_name(tx: Tx, name: str) -> str:
    """Number the name, if a host has given it to a tournament of their own."""
    taken = {tournament.plan.name.casefold() for tournament in await tournaments.live(tx)}
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in names if each.casefold() not in taken)


def _first_start(weekday: int, clock: time, zone: str, now: int) -> int:
    earliest = local_time(now, zone) + MIN_NOTICE
    day = earliest.date() + timedelta(days=(weekday - earliest.weekday()) % 7)
    start = datetime.combine(day, clock, earliest.tzinfo)
    return int((start if start >= earliest else start + timedelta(days=7)).timestamp())
