"""Who is asking, and whom they name, as the services need to know them."""

from dataclasses import replace
from typing import NamedTuple, Self

import discord

from hunch.services.core.backend import Caller, Location
from hunch.services.core.text import is_blank
from hunch.services.core.types import Place

_SERVER_INSTALL, _USER_INSTALL = 0, 1


class Someone(NamedTuple):
    id: int
    name: str
    can_play: bool
    """False for a bot, and for somebody who is not on the server."""

    @classmethod
    def of(cls, user: discord.abc.User, place: Place) -> Self:
        is_here = isinstance(user, discord.Member) or not place.has_member_list
        return cls(user.id, name_of(user), is_here and not user.bot)


def name_of(user: discord.abc.User) -> str:
    """Return the display name, or the username if the display name is invisible."""
    shown = user.display_name
    return user.name if is_blank(shown) else shown


def place_of(interaction: discord.Interaction, *, bot_is_member: bool) -> Place:
    """Return the chat that an interaction belongs to, or else its server.

    A server's card stays the server's after the bot has left, since the numbers on its buttons
    would mean other games in the chat. The opposite case is `is_from_before_joining`.
    """
    chat = Place.of_chat(interaction.channel_id or 0)
    if interaction.guild_id is None:
        return chat
    now, then = _installs(interaction), _installs_when_made(interaction)
    if bot_is_member:
        is_chat = now == {_USER_INSTALL}
    else:
        is_chat = _USER_INSTALL in now and (_SERVER_INSTALL in now or _SERVER_INSTALL not in then)
    return chat if is_chat else Place(interaction.guild_id)


def is_from_before_joining(interaction: discord.Interaction, place: Place) -> bool:
    """Say whether the pressed card was made in a chat, in a server that has since added the bot."""
    return not place.is_chat and _installs_when_made(interaction) == {_USER_INSTALL}


def _installs(source: discord.Interaction | discord.MessageInteractionMetadata) -> set[int]:
    # discord.py's public properties cannot tell that somebody else's user install is in use.
    return set(source._integration_owners)


def _installs_when_made(interaction: discord.Interaction) -> set[int]:
    """Return the installs that the pressed message came through. Only a server has plain posts."""
    if interaction.message is None:
        return set()
    made = interaction.message.interaction_metadata
    return _installs(made) if made else {_SERVER_INSTALL}


def caller_in(interaction: discord.Interaction, place: Place) -> Caller:
    channel = interaction.channel
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    location = Location(interaction.channel_id or 0, parent)
    caller = caller_of(interaction.user, place.key, location, interaction.id)
    return replace(caller, heard_in=interaction.guild_id or 0) if place.is_chat else caller


def caller_of(
    user: discord.User | discord.Member, guild: int, location: Location, event: int
) -> Caller:
    """Describe a member. `event` is the id of their interaction or message."""
    member = user if isinstance(user, discord.Member) else None
    return Caller(
        guild,
        location,
        user.id,
        name_of(user),
        event,
        frozenset([role.id for role in member.roles]) if member else frozenset(),
        _made_at(user.id),
        int(member.joined_at.timestamp()) if member and member.joined_at else _made_at(event),
    )


def _made_at(snowflake: int) -> int:
    return int(discord.utils.snowflake_time(snowflake).timestamp())
