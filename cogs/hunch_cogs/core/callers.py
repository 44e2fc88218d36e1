"""Who is asking, and whom they name, as the services need to know them."""

from typing import NamedTuple, Self

import discord

from hunch.services.core.backend import Caller, Location
from hunch.services.core.text import is_blank


class Someone(NamedTuple):
    id: int
    name: str
    can_play: bool
    """False for a bot, and for somebody who is not on the server."""

    @classmethod
    def of(cls, user: discord.abc.User) -> Self:
        return cls(user.id, name_of(user), isinstance(user, discord.Member) and not user.bot)


def name_of(user: discord.abc.User) -> str:
    """Return the display name, or the username if the display name is invisible."""
    shown = user.display_name
    return user.name if is_blank(shown) else shown


def caller_in(interaction: discord.Interaction) -> Caller:
    channel = interaction.channel
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    location = Location(interaction.channel_id or 0, parent)
    return caller_of(interaction.user, interaction.guild_id or 0, location, interaction.id)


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
