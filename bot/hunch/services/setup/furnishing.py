"""Giving a channel the lobby, the race, the recap and the weekly cup. A second run moves them."""

from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta

from hunch.database.base import Tx
from hunch.services import races
from hunch.services.core.backend import Caller, Place
from hunch.services.core.calendar import local_time
from hunch.services.core.refusals import NothingChanged
from hunch.services.games import dealing
from hunch.services.games.modes.race import RaceTerms
from hunch.services.servers import play_channels
from hunch.services.servers import settings as server_settings
from hunch.services.setup.presets import PROGRAMMES, Programme, ServerStyle
from hunch.services.setup.refusals import CupUnderWay
from hunch.services.tournaments import hosting
from hunch.services.tournaments.planning import PlanChanges
from hunch.store.core import deadlines, servers
from hunch.store.core.deadlines import Subject
from hunch.store.core.servers import ServerSettings
from hunch.store.games import games
from hunch.store.tournaments import tournaments
from hunch.store.tournaments.tournaments import RUNNING, Format, Tournament

LEAST_NOTICE = timedelta(hours=1)
"""For the first cup, so that there is time to join it."""


@dataclass(frozen=True, slots=True)
class Overview:
    settings: ServerSettings
    race: RaceTerms | None
    """The lobby's, whoever started it."""
    tournaments: list[Tournament]
    """Those that are waiting or running."""

    @property
    def cup(self) -> Tournament | None:
        return next((each for each in self.tournaments if each.plan.style), None)

    @property
    def style(self) -> ServerStyle | None:
        marked = (self.cup and self.cup.plan.style) or (self.race and self.race.style)
        return ServerStyle(marked) if marked else None


async def overview(tx: Tx, admin: Caller) -> Overview:
    settings = await servers.settings(tx)
    race = await _race_in(tx, settings.lobby_channel) if settings.lobby_channel else None
    return Overview(settings, race, await tournaments.live(tx))


async def furnish(
    tx: Tx, admin: Caller, channel: int, style: ServerStyle, zone: str, cup_name: str
) -> Overview:
    before, there = await overview(tx, admin), replace(admin, place=Place(channel))
    old = before.settings
    changed = [
        await _settle(tx, there, old, zone),
        await _race(tx, there, style, old.lobby_channel),
        await _cup(tx, there, style, before, cup_name),
    ]
    if not any(changed):
        raise NothingChanged
    return await overview(tx, admin)


async def _settle(tx: Tx, admin: Caller, old: ServerSettings, zone: str) -> bool:
    channel = admin.place.channel
    changes = server_settings.Changes(
        time_zone=None if zone == old.time_zone else zone,
        allow_channel=None if play_channels.allows(old, admin.place) else channel,
        recap_channel=None if channel == old.recap_channel else channel,
        lobby_channel=None if channel == old.lobby_channel else channel,
    )
    if needed := changes != server_settings.Changes():
        await server_settings.change(tx, admin, changes)
    return needed


async def _race(tx: Tx, admin: Caller, style: ServerStyle, old_lobby: int | None) -> bool:
    """A race that an admin started by hand is never stopped: it may be a giveaway."""
    here, changed = admin.place.channel, False
    running = [await games.channel_of(tx, g) for g, _ in await games.open_terms(tx, RaceTerms)]
    for channel in {here, old_lobby or here, *running}:
        race = await _race_in(tx, channel)
        if race and race.style and (channel, race.style) != (here, style):
            await races.stop(tx, replace(admin, place=Place(channel)))
            changed = True
    if await _race_in(tx, here):
        return changed
    await races.start(tx, admin, replace(PROGRAMMES[style].race, repeat=True, style=style.value))
    return True


async def _race_in(tx: Tx, channel: int) -> RaceTerms | None:
    """The one that is on, or that is about to start again."""
    waiting = await deadlines.of(tx, Subject.RACE_AGAIN, channel)
    game = await games.shared_in(tx, channel) or int(next(iter(waiting), 0))
    terms = (await dealing.load(tx, game)).terms if game else None
    return terms if isinstance(terms, RaceTerms) else None


async def _cup(tx: Tx, admin: Caller, style: ServerStyle, before: Overview, name: str) -> bool:
    """What a host has edited stays, unless the style changes."""
    programme, zone = PROGRAMMES[style], (await servers.settings(tx)).time_zone
    start = _first_start(programme, zone, tx.now)
    styled = replace(programme.cup, start=start, every_days=7, style=style.value)
    if (cup := before.cup) is None:
        await hosting.create(tx, admin, Format.ARENA, replace(styled, name=await _free(tx, name)))
        return True
    asked = PlanChanges()
    if cup.plan.style != style:
        asked = styled
    elif zone != before.settings.time_zone and start != cup.plan.start:
        asked = PlanChanges(start=start)
    if asked.given() and cup.phase in RUNNING:
        raise CupUnderWay
    if cup.plan.channel != admin.place.channel:
        asked = replace(asked, channel=admin.place.channel)
    if asked.given():
        await hosting.edit(tx, admin, cup.id, asked)
    return bool(asked.given())


async def _free(tx: Tx, name: str) -> str:
    """A host may have given the name to a tournament of their own."""
    taken = {tournament.plan.name.casefold() for tournament in await tournaments.live(tx)}
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in names if each.casefold() not in taken)


def _first_start(programme: Programme, zone: str, now: int) -> int:
    earliest = local_time(now, zone) + LEAST_NOTICE
    day = earliest.date() + timedelta(days=(programme.weekday - earliest.weekday()) % 7)
    start = datetime.combine(day, time(programme.hour), earliest.tzinfo)
    return int((start if start >= earliest else start + timedelta(days=7)).timestamp())
