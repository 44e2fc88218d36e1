"""Give a channel the lobby, the race, the recap and the weekly cup, or turn them off.

Setting up a second time moves them, and turns them all on again.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from hunch.database.base import Tx
from hunch.services.core.backend import Caller, Location
from hunch.services.core.refusals import NothingChanged
from hunch.services.games import dealing
from hunch.services.games.race_terms import RaceTerms
from hunch.services.races import racing
from hunch.services.servers import play_channels
from hunch.services.servers import settings as server_settings
from hunch.services.setup import weekly_cup
from hunch.services.setup.presets import PROGRAMMES, ServerStyle
from hunch.services.tournaments import guess_export
from hunch.store.core import deadlines, servers
from hunch.store.core.deadlines import Subject
from hunch.store.core.servers import ServerSettings
from hunch.store.games import games
from hunch.store.tournaments import tournaments
from hunch.store.tournaments.tournaments import Tournament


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
    """This is the race in the lobby, whoever started it, or else the one that set-up started."""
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
        """List what can be turned off. A one-off race is left out, as it may be a giveaway."""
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
        await _change_settings(tx, there, old, zone, language),
        await _start_race(tx, there, style),
        await weekly_cup.schedule(tx, there, style, before.cup, old.time_zone, cup_name),
    ]
    if not any(changed):
        raise NothingChanged
    return await overview(tx, admin)


async def _change_settings(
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


async def _start_race(tx: Tx, admin: Caller, style: ServerStyle) -> bool:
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
