"""Show and change a channel's rules for the panel, which sets all its twists at once."""

from collections.abc import Set
from dataclasses import dataclass

from hunch.database.base import Tx
from hunch.engine.twists import TWISTS
from hunch.services.core.backend import Caller, Location
from hunch.services.core.refusals import NothingChanged
from hunch.services.servers import channel_rules
from hunch.services.servers.channel_rules import ChannelRules
from hunch.store.core import channel_rules as stored
from hunch.store.core import servers

CHANNELS_PER_PAGE = 10


@dataclass(frozen=True, slots=True)
class Shown:
    rules: ChannelRules
    has_own: bool
    takes_language: bool
    """Whether a language can be set here. A thread uses its channel's."""
    own_language: str | None


async def show(tx: Tx, admin: Caller, location: Location | None) -> Shown:
    own = await stored.at(tx, location.channel if location else tx.guild)
    languages = dict((await servers.settings(tx)).channel_languages)
    return Shown(
        await channel_rules.in_force(tx, location),
        bool(own),
        takes_language=location is not None and location.parent is None,
        own_language=languages.get(location.channel) if location else None,
    )


async def set_twists(tx: Tx, admin: Caller, location: Location | None, names: Set[str]) -> None:
    """Turn on exactly these twists. One that was on already keeps its settings."""
    on = {twist.name for twist in (await channel_rules.in_force(tx, location)).twists}
    if not (switched := [name for name in TWISTS if (name in names) != (name in on)]):
        raise NothingChanged
    for name in switched:
        if name in on:
            await channel_rules.twist_off(tx, admin, location, name)
        else:
            await channel_rules.twist_on(tx, admin, location, name, {})


async def reset(tx: Tx, admin: Caller, location: Location | None) -> None:
    own = (await stored.at(tx, location.channel if location else tx.guild)).keys()
    if not own:
        raise NothingChanged
    if own - TWISTS.keys():
        await channel_rules.reset_difficulty(tx, admin, location)
    if own & TWISTS.keys():
        await channel_rules.reset_twists(tx, admin, location)


async def channels_with_rules(tx: Tx, admin: Caller, page: int) -> tuple[list[int], bool]:
    """Return a page of the channels that have their own rules, and whether another page follows."""
    found = await stored.channels(tx, (page - 1) * CHANNELS_PER_PAGE, CHANNELS_PER_PAGE + 1)
    return found[:CHANNELS_PER_PAGE], len(found) > CHANNELS_PER_PAGE


async def of_each(tx: Tx, admin: Caller, locations: list[Location]) -> list[ChannelRules]:
    return [await channel_rules.in_force(tx, location) for location in locations]
