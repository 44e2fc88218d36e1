"""Giving a channel the lobby, the race, the recap and the weekly cup, and turning them off.

Setting up a second time moves them, and turns them all on again.
"""

from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from enum import StrEnum

from hunch.database.base import Tx
from hunch.services.core import zones
from hunch.services.core.backend import Caller, Location
from hunch.services.core.calendar import local_time
from hunch.services.core.parsing.times import start_times
from hunch.services.core.refusals import NothingChanged
from hunch.services.games import dealing
from hunch.services.games.race_terms import RaceTerms
from hunch.services.races import racing
from hunch.services.servers import play_channels
from hunch.services.servers import settings as server_settings
from hunch.services.setup.presets import CUP_HOURS, CUP_OPENS, PROGRAMMES, ServerStyle
from hunch.services.tournaments import guess_export, hosting, planning
from hunch.services.tournaments.planning import PlanChanges
from hunch.store.core import deadlines, servers
from hunch.store.core.deadlines import Subject
from hunch.store.core.servers import ServerSettings
from hunch.store.games import games
from hunch.store.tournaments import tournaments
from hunch.store.tournaments.tournaments import RUNNING, Format, Tournament

MIN_NOTICE = timedelta(hours=1)
"""The first cup must be at least this far ahead, so that there is time to join it."""


class Part(StrEnum):
    """A part of the set-up that the panel can turn off."""

    LOBBY = "lobby"
    RACE = "race"
    RECAP = "recap"
    WEEK = "week"


@dataclass(frozen=True, slots=True)
class Overview:
    settings: ServerSettings
    race: RaceTerms | None
    """The race in the lobby, whoever started it. Failing that, the one that set-up started."""
    race_channel: int | None
    tournaments: list[Tournament]
    """The tournaments that are waiting or running."""
    exportable: list[Tournament]

    @property
    def cup(self) -> Tournament | None:
        return next((each for each in self.tournaments if each.plan.style), None)

    @property
    def style(self) -> ServerStyle | None:
        marked = (self.cup and self.cup.plan.style) or (self.race and self.race.style)
        return ServerStyle(marked) if marked else None

    @property
    def parts_on(self) -> list[Part]:
        """List what can be turned off. A race that does not repeat may be a giveaway, so stays."""
        is_on = {
            Part.LOBBY: self.settings.lobby_channel,
            Part.RACE: self.race and self.race.repeat,
            Part.RECAP: self.settings.recap_channel,
            Part.WEEK: self.settings.recap_channel and self.settings.weekly_post,
        }
        return [part for part in Part if is_on[part]]

    @property
    def is_set_up(self) -> bool:
        return bool(self.settings.lobby_channel or self.style)


async def overview(tx: Tx, admin: Caller) -> Overview:
    settings = await servers.settings(tx)
    channel = settings.lobby_channel
    race = await _race_in(tx, channel) if channel else None
    if race is None:
        channel, race = next(iter((await _set_up_races(tx)).items()), (None, None))
    return Overview(
        settings, race, channel, await tournaments.live(tx), await guess_export.exportable(tx)
    )


async def turn_off(tx: Tx, admin: Caller, part: Part) -> Overview:
    before = await overview(tx, admin)
    if part not in before.parts_on:
        raise NothingChanged
    if part is Part.RACE and before.race_channel:
        await racing.stop(tx, replace(admin, location=Location(before.race_channel)))
    else:
        off = server_settings.Changes(
            lobby_off=part is Part.LOBBY,
            recap_off=part is Part.RECAP,
            weekly_post=False if part is Part.WEEK else None,
        )
        await server_settings.change(tx, admin, off)
    return await overview(tx, admin)


async def set_up_channel(
    tx: Tx,
    admin: Caller,
    channel: int,
    style: ServerStyle,
    zone: str,
    cup_name: str,
    language: str | None = None,
) -> Overview:
    """Set the channel up. The `language` is taken only if the server has not chosen one."""
    before, there = await overview(tx, admin), replace(admin, location=Location(channel))
    old = before.settings
    changed = [
        await _settle(tx, there, old, zone, language),
        await _race(tx, there, style),
        await _cup(tx, there, style, before, cup_name),
    ]
    if not any(changed):
        raise NothingChanged
    return await overview(tx, admin)


async def _settle(
    tx: Tx, admin: Caller, old: ServerSettings, zone: str, language: str | None
) -> bool:
    channel = admin.location.channel
    changes = server_settings.Changes(
        time_zone=None if zone == old.time_zone else zone,
        allow_channel=None if play_channels.allows(old, admin.location) else channel,
        recap_channel=None if channel == old.recap_channel else channel,
        lobby_channel=None if channel == old.lobby_channel else channel,
        language=None if old.language else language,
        weekly_post=None if old.weekly_post else True,
    )
    if needed := changes != server_settings.Changes():
        await server_settings.change(tx, admin, changes)
    return needed


async def _race(tx: Tx, admin: Caller, style: ServerStyle) -> bool:
    """Start the style's race here. One that an admin started stays, as it may be a giveaway."""
    here, changed = admin.location.channel, False
    for channel, race in (await _set_up_races(tx)).items():
        if (channel, race.style) != (here, style):
            await racing.stop(tx, replace(admin, location=Location(channel)))
            changed = True
    if await _race_in(tx, here):
        return changed
    await racing.start(tx, admin, replace(PROGRAMMES[style].race, repeat=True, style=style.value))
    return True


async def _set_up_races(tx: Tx) -> dict[int, RaceTerms]:
    """Find the races that set-up started, by channel."""
    running = [await games.channel_of(tx, g) for g, _ in await games.open_terms(tx, RaceTerms)]
    channels = (*running, *await deadlines.subject_ids(tx, Subject.RACE_AGAIN))
    found = {channel: await _race_in(tx, channel) for channel in channels}
    return {channel: race for channel, race in found.items() if race and race.style}


async def _race_in(tx: Tx, channel: int) -> RaceTerms | None:
    """Return the channel's race, whether it is on or about to start again."""
    waiting = await deadlines.of(tx, Subject.RACE_AGAIN, channel)
    game = await games.shared_in(tx, channel) or int(next(iter(waiting), 0))
    terms = (await dealing.load(tx, game)).terms if game else None
    return terms if isinstance(terms, RaceTerms) else None


async def _cup(tx: Tx, admin: Caller, style: ServerStyle, before: Overview, name: str) -> bool:
    """Schedule or move the cup. It keeps its format, and its local day and time."""
    zone, old_zone = (await servers.settings(tx)).time_zone, before.settings.time_zone
    styled = replace(PROGRAMMES[style].cup, style=style.value)
    if (cup := before.cup) is None:
        weekday, hour = CUP_OPENS
        start, name = _first_start(weekday, time(hour), zone, tx.now), await _free(tx, name)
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


async def _free(tx: Tx, name: str) -> str:
    """Number the name, if a host has given it to a tournament of their own."""
    taken = {tournament.plan.name.casefold() for tournament in await tournaments.live(tx)}
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in names if each.casefold() not in taken)


def _first_start(weekday: int, clock: time, zone: str, now: int) -> int:
    earliest = local_time(now, zone) + MIN_NOTICE
    day = earliest.date() + timedelta(days=(weekday - earliest.weekday()) % 7)
    start = datetime.combine(day, clock, earliest.tzinfo)
    return int((start if start >= earliest else start + timedelta(days=7)).timestamp())
