"""/permissions. It reads only what Discord has already sent, so it needs no permission itself."""

import discord
from discord import ChannelType, app_commands
from discord.app_commands import AppCommandThread

from hunch.services.upkeep import needed_permissions
from hunch.services.upkeep.needed_permissions import NeededPermissions, Posting
from hunch_cogs.core import options, roles
from hunch_cogs.core.cog import ADMINS, Cog, answered
from hunch_cogs.core.request import Request
from hunch_cogs.servers.permissions_cards import (
    Elsewhere,
    Need,
    not_a_member_card,
    permissions_card,
)
from hunch_cogs.ui.card import Card

Thread = discord.Thread | AppCommandThread

_NEEDED_FOR = {
    Posting.LOG: {Need.VIEW, Need.SEND},
    Posting.RECAP: {Need.VIEW, Need.SEND},
    Posting.TOURNAMENT: set(Need) - {Need.SEND_IN_THREADS},
}


class Permissions(Cog):
    @app_commands.command(description="Which permissions I lack in a channel, and what each is for")
    @app_commands.default_permissions(ADMINS)
    @app_commands.describe(channel="The channel or thread to check; by default this one")
    @answered
    async def permissions(
        self, request: Request, channel: options.AnyChannel | None = None
    ) -> Card:
        interaction = request.interaction
        if (guild := interaction.guild) is None or guild.unavailable or guild.me is None:
            return not_a_member_card()
        # The interaction describes a thread even if it is archived or hidden, and so not cached.
        chosen = interaction.namespace.channel if channel else interaction.channel
        place = channel or request.caller.place
        lacking = _lacking(guild, place.channel, chosen if isinstance(chosen, Thread) else None)
        set_to = await request.read(needed_permissions.of_server)
        return permissions_card(place.channel, lacking, _elsewhere(guild, set_to, place.channel))


def _lacking(guild: discord.Guild, channel_id: int, thread: Thread | None) -> list[Need]:
    if (allowed := _allowed(guild, thread.parent_id if thread else channel_id)) is None:
        return [Need.VIEW]
    channel = guild.get_channel(channel_id)
    forum = isinstance(channel, discord.ForumChannel)
    has_threads = forum or isinstance(channel, discord.TextChannel)
    met = {
        Need.VIEW: allowed.view_channel,
        Need.SEND: allowed.send_messages or forum or thread is not None,
        Need.SEND_IN_THREADS: allowed.send_messages_in_threads or not (thread or has_threads),
        Need.ATTACH: allowed.attach_files,
    }
    if thread and not allowed.manage_threads:
        met[Need.UNLOCKED] = not thread.locked
        if thread.type is ChannelType.private_thread and not thread.archived:
            met[Need.INVITED] = guild.get_thread(thread.id) is not None
    return [need for need, is_met in met.items() if not is_met]


def _allowed(guild: discord.Guild, channel_id: int) -> discord.Permissions | None:
    """As they are set. A channel's own method would also drop all that depend on a missing one."""
    if (channel := guild.get_channel(channel_id)) is None:
        return None
    return discord.abc.GuildChannel.permissions_for(channel, guild.me)


def _elsewhere(guild: discord.Guild, set_to: NeededPermissions, shown: int) -> Elsewhere:
    posts = []
    for posting, channel in set_to.posts:
        thread = guild.get_thread(channel)
        # A tournament's thread may be archived, and then nothing is known of it.
        if channel != shown and (thread or guild.get_channel(channel)):
            needed = _NEEDED_FOR[posting] | ({Need.SEND_IN_THREADS} if thread else set())
            if lacking := [need for need in _lacking(guild, channel, thread) if need in needed]:
                posts.append((posting, channel, lacking))
    granted = filter(None, map(guild.get_role, set_to.grants))
    faults = [(role.id, fault) for role in granted if (fault := roles.fault(role)) is not None]
    unheard = [role for role, channel in set_to.mentions if _cannot_mention(guild, role, channel)]
    return Elsewhere(posts, faults, unheard)


def _cannot_mention(guild: discord.Guild, role_id: int, channel_id: int) -> bool:
    role, thread = guild.get_role(role_id), guild.get_thread(channel_id)
    allowed = _allowed(guild, thread.parent_id if thread else channel_id)
    return bool(role and allowed and not (role.mentionable or allowed.mention_everyone))
