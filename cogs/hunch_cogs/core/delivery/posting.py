"""Works out which permissions the bot lacks in a channel, from discord.py's cache alone."""

from dataclasses import dataclass
from enum import StrEnum

import discord
from discord.app_commands import AppCommandThread

from hunch.services.core.refusals import Refusal

Thread = discord.Thread | AppCommandThread


class Need(StrEnum):
    """Something that the bot needs in a channel. The values are stored, in outbox notes."""

    VIEW = "view_channel"
    CONNECT = "connect"
    SEND = "send_messages"
    SEND_IN_THREADS = "send_messages_in_threads"
    ATTACH = "attach_files"
    UNLOCKED = "unlocked_thread"
    INVITED = "thread_membership"
    REACT = "add_reactions"
    HISTORY = "read_message_history"


@dataclass
class CannotPost(Refusal):
    channel: int
    need: Need


def can_post_here(interaction: discord.Interaction) -> bool:
    """Return False only if a post in the interaction's channel is known to fail."""
    guild, channel = interaction.client.get_guild(interaction.guild_id or 0), interaction.channel_id
    if guild is None or channel is None:
        return False
    return obstacle(guild, channel, thread_of(interaction, channel)) is None


def obstacle(guild: discord.Guild, channel_id: int, thread: Thread | None = None) -> Need | None:
    """Return the first thing known to stop a post. Nothing is known of an archived thread."""
    thread = thread or guild.get_thread(channel_id)
    if guild.unavailable or guild.me is None or allowed_in(guild, channel_id, thread) is None:
        return None
    spare = {Need.ATTACH} if thread else {Need.ATTACH, Need.SEND_IN_THREADS}
    return next((need for need in lacking(guild, channel_id, thread) if need not in spare), None)


def lacking(guild: discord.Guild, channel_id: int, thread: Thread | None) -> list[Need]:
    """List everything that the bot lacks in a channel, or would lack in its threads."""
    if (allowed := allowed_in(guild, channel_id, thread)) is None:
        return [Need.VIEW]
    channel = guild.get_channel(channel_id)
    forum = isinstance(channel, discord.ForumChannel)
    voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    has_threads = forum or isinstance(channel, discord.TextChannel)
    met = {
        Need.VIEW: allowed.view_channel,
        Need.CONNECT: allowed.connect or not voice,
        Need.SEND: allowed.send_messages or forum or thread is not None,
        Need.SEND_IN_THREADS: allowed.send_messages_in_threads or not (thread or has_threads),
        Need.ATTACH: allowed.attach_files,
    }
    if thread and not allowed.manage_threads:
        met[Need.UNLOCKED] = not thread.locked
        if thread.type is discord.ChannelType.private_thread and not thread.archived:
            # Discord sends a private thread only to those who are in it.
            met[Need.INVITED] = guild.get_thread(thread.id) is not None
    return [need for need, is_met in met.items() if not is_met]


def lacking_to_react(guild: discord.Guild, channel_id: int, thread: Thread | None) -> list[Need]:
    """List what the bot is known to lack for adding a reaction."""
    if (allowed := allowed_in(guild, channel_id, thread)) is None:
        return []
    return [need for need in (Need.REACT, Need.HISTORY) if not getattr(allowed, need)]


def thread_of(interaction: discord.Interaction, channel_id: int) -> Thread | None:
    """Find a thread in the interaction's data, which has even archived and private ones."""
    if channel_id == interaction.channel_id:
        return interaction.channel if isinstance(interaction.channel, discord.Thread) else None
    named = (value for _, value in interaction.namespace if isinstance(value, AppCommandThread))
    return next((thread for thread in named if thread.id == channel_id), None)


def allowed_in(
    guild: discord.Guild, channel_id: int, thread: Thread | None
) -> discord.Permissions | None:
    """Return the bot's permissions as they are set, or None if the channel is unknown.

    A text channel's own `permissions_for` would also clear those that depend on a missing one.
    """
    if (channel := guild.get_channel(thread.parent_id if thread else channel_id)) is None:
        return None
    return discord.abc.GuildChannel.permissions_for(channel, guild.me)


def hidden_channels(guild: discord.Guild) -> list[int]:
    """List the channels that the bot cannot view. Discord hides their permissions from it."""
    return [c.id for c in guild.channels if not c.permissions_for(guild.me).view_channel]
