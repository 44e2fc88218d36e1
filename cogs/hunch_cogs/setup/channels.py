"""The channel that a panel names, which may have changed or gone since it was drawn."""

import discord

from hunch.services.core import languages
from hunch.services.core.backend import Location
from hunch.services.setup.refusals import ChannelGone
from hunch_cogs.core.request import Request
from hunch_cogs.ui.languages import Language, language_of


def text_channel_here(request: Request) -> int | None:
    """Return the channel that a menu starts on: this one, or in a thread its parent."""
    location = request.caller.location
    here = request.member.guild.get_channel(location.parent or location.channel)
    return here.id if isinstance(here, discord.TextChannel) else None


def existing(request: Request, channel: int | None) -> int | None:
    return channel if channel and request.member.guild.get_channel(channel) else None


def require_usable(request: Request, channel: int) -> None:
    if not existing(request, channel):
        raise ChannelGone
    request.require_can_post(channel)


async def location_of(request: Request, channel: int) -> Location | None:
    """Look up a channel, or return None if it is deleted. Discord is asked about any not cached."""
    guild = request.member.guild
    try:
        found = guild.get_channel_or_thread(channel) or await guild.fetch_channel(channel)
    except discord.NotFound:
        return None
    except discord.Forbidden:
        return Location(channel)
    return Location(channel, found.parent_id if isinstance(found, discord.Thread) else None)


async def language_in(request: Request, channel: int) -> Language:
    """Return the language of a channel's public cards. The panel may be open in another channel."""
    return language_of(await request.read(languages.of_other_channel, channel))
