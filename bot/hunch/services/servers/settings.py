"""A server's own settings."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace

from hunch.database.base import Tx
from hunch.services.core import calendar, outbox
from hunch.services.core.backend import Caller, Location
from hunch.services.core.parsing.times import time_zones
from hunch.services.core.refusals import ConflictingOptions, NothingChanged
from hunch.services.servers import lobby, play_channels
from hunch.services.servers.refusals import (
    NoLanguageGiven,
    NoRecapChannel,
    NotListed,
    TooManyChannelLanguages,
    TooManyPlayChannels,
    WrongChannel,
)
from hunch.store.core import deadlines, members, servers
from hunch.store.core.deadlines import Subject
from hunch.store.core.servers import Results, ServerSettings

MAX_PLAY_CHANNELS = 50
MAX_CHANNEL_LANGUAGES = 50
RECAP_HOUR = 8


@dataclass(frozen=True, slots=True)
class Changes:
    time_zone: str | None = None
    allow_channel: int | None = None
    disallow_channel: int | None = None
    allow_everywhere: bool = False
    public_boards: bool | None = None
    log_channel: int | None = None
    log_off: bool = False
    recap_channel: int | None = None
    recap_off: bool = False
    results: Results | None = None
    lobby_channel: int | None = None
    lobby_off: bool = False
    language: str | None = None
    language_channel: int | None = None
    """The channel that gets the `language`, or None to set it for the whole server."""
    language_reset: int | None = None
    """A channel that is to follow the server's language again."""
    weekly_post: bool | None = None


async def show(tx: Tx, admin: Caller) -> ServerSettings:
    return await servers.settings(tx)


async def held_days(tx: Tx, admin: Caller) -> list[int]:
    """Return the end of each day that does not yet follow the new time zone."""
    return [held.ends_at for held in await servers.held_days(tx) if held.ends_at > tx.now]


async def names_of(tx: Tx, players: set[int]) -> dict[int, str]:
    """Return the stored names of these members, for the log. Only those who played have one."""
    return await members.names(tx, players)


async def change(tx: Tx, admin: Caller, changes: Changes) -> ServerSettings:
    if changes.log_off and changes.log_channel:
        raise ConflictingOptions("log_channel", "log_off")
    if changes.recap_off and changes.recap_channel:
        raise ConflictingOptions("recap_channel", "recap_off")
    if changes.lobby_off and changes.lobby_channel:
        raise ConflictingOptions("lobby_channel", "lobby_off")
    old = await servers.settings(tx)
    new = replace(
        old,
        time_zone=time_zones.find_zone(changes.time_zone) if changes.time_zone else old.time_zone,
        play_channels=_play_channels(old.play_channels, changes),
        results=changes.results or old.results,
        public_boards=old.public_boards if changes.public_boards is None else changes.public_boards,
        log_channel=None if changes.log_off else changes.log_channel or old.log_channel,
        recap_channel=None if changes.recap_off else changes.recap_channel or old.recap_channel,
        weekly_post=old.weekly_post if changes.weekly_post is None else changes.weekly_post,
        lobby_channel=None if changes.lobby_off else changes.lobby_channel or old.lobby_channel,
        language=old.language if changes.language_channel else changes.language or old.language,
        channel_languages=_channel_languages(old.channel_languages, changes),
    )
    if changes.lobby_channel and not play_channels.allows(new, Location(changes.lobby_channel)):
        raise WrongChannel(new.play_channels)
    if changes.weekly_post and new.recap_channel is None:
        raise NoRecapChannel
    if new == old:
        raise NothingChanged
    await save(tx, admin.player, old, new)
    return new


async def save(tx: Tx, actor: int | None, old: ServerSettings, new: ServerSettings) -> None:
    """Store and log a change. The old log channel is told too, so nobody can move it unseen."""
    if new.time_zone != old.time_zone:
        await calendar.hold_days_for(tx, new.time_zone)
    await servers.save_settings(tx, new)
    if (old.recap_channel, old.time_zone) != (new.recap_channel, new.time_zone):
        await schedule_recap(tx, new)
    if old.lobby_channel != new.lobby_channel:
        await lobby.moved(tx, old.lobby_channel, new.lobby_channel)
    for entry in _entries(actor, old, new):
        for channel in {old.log_channel, new.log_channel}:
            if channel is not None:
                await outbox.send(tx, channel, entry)


async def schedule_recap(tx: Tx, settings: ServerSettings) -> None:
    await deadlines.clear(tx, Subject.RECAP, 0)
    if settings.recap_channel is not None:
        due = await calendar.next_hour(tx, RECAP_HOUR)
        await deadlines.put(tx, Subject.RECAP, 0, "post", due, pauses=False)


def _play_channels(listed: tuple[int, ...], changes: Changes) -> tuple[int, ...]:
    allow, disallow = changes.allow_channel, changes.disallow_channel
    if changes.allow_everywhere:
        if allow or disallow:
            raise ConflictingOptions(
                "allow_everywhere", "allow_channel" if allow else "disallow_channel"
            )
        return ()
    if allow is not None and allow == disallow:
        raise ConflictingOptions("allow_channel", "disallow_channel")
    if disallow is not None and disallow not in listed:
        raise NotListed(disallow)
    channels = tuple(c for c in dict.fromkeys((*listed, allow)) if c is not None and c != disallow)
    if len(channels) > MAX_PLAY_CHANNELS:
        raise TooManyPlayChannels(MAX_PLAY_CHANNELS)
    return channels


def _channel_languages(
    old: tuple[tuple[int, str], ...], changes: Changes
) -> tuple[tuple[int, str], ...]:
    own = {channel: code for channel, code in old if channel != changes.language_reset}
    if (channel := changes.language_channel) is not None:
        if changes.language is None:
            raise NoLanguageGiven
        if channel == changes.language_reset:
            raise ConflictingOptions("language_channel", "language_reset")
        own[channel] = changes.language
    if len(own) > MAX_CHANNEL_LANGUAGES:
        raise TooManyChannelLanguages(MAX_CHANNEL_LANGUAGES)
    return tuple(own.items())


def _entries(
    actor: int | None, old: ServerSettings, new: ServerSettings
) -> Iterator[outbox.Logged]:
    before = asdict(old)
    for setting, value in asdict(new).items():
        if value != before[setting] and setting != "channel_languages":
            yield outbox.Logged(actor, setting, value)
    had, has = dict(old.channel_languages), dict(new.channel_languages)
    for channel in had | has:
        if had.get(channel) != has.get(channel):
            yield outbox.Logged(actor, "channel_language", has.get(channel), channel)
