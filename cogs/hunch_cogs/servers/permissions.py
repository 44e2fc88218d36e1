"""/permissions. It reads only what Discord has already sent, so it needs no permission itself."""

import discord
from discord import app_commands

from hunch.services.core.outbox import Blocked, Delivery
from hunch.services.upkeep import needed_permissions
from hunch.services.upkeep.needed_permissions import NeededPermissions, Posting, Purpose, RoleUse
from hunch_cogs.core.cog import ADMINS, Cog, answered, delivers
from hunch_cogs.core.delivery import posting, roles
from hunch_cogs.core.delivery.posting import Need
from hunch_cogs.core.inputs import options
from hunch_cogs.core.request import Request
from hunch_cogs.servers.permissions_cards import (
    Elsewhere,
    blocked_card,
    outage_card,
    permissions_card,
)
from hunch_cogs.ui.card import Card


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
            return outage_card()
        shown = (channel or request.caller.location).channel
        thread, reacts = (
            posting.thread_of(interaction, shown),
            interaction.client.intents.guild_messages,
        )
        lacking = posting.lacking(guild, shown, thread)
        lacking += posting.lacking_to_react(guild, shown, thread) if reacts else []
        set_to = await request.read(needed_permissions.of_server)
        # For a bot, Discord reports whether its owner's account has two-factor authentication.
        has_two_factor = bool(interaction.client.user and interaction.client.user.mfa_enabled)
        elsewhere = _elsewhere(guild, set_to, shown, has_two_factor, reacts)
        return permissions_card(shown, lacking, elsewhere)

    @delivers(Blocked)
    async def post_blocked(self, delivery: Delivery, note: Blocked) -> None:
        await self.app.sender.post(delivery, blocked_card(note))


def _elsewhere(
    guild: discord.Guild, set_to: NeededPermissions, shown: int, has_two_factor: bool, reacts: bool
) -> Elsewhere:
    granted = list(filter(None, map(guild.get_role, set_to.grants)))
    wants_two_factor = guild.mfa_level is discord.MFALevel.require_2fa
    return Elsewhere(
        posts=[
            (kind, channel, lacking)
            for kind, channel in set_to.posts
            if channel != shown and (lacking := _lacking_for(kind, guild, channel, reacts))
        ],
        grants=[(role.id, fault) for role in granted if (fault := roles.fault(role)) is not None],
        unpinged=[use.role for use in set_to.uses if _cannot_mention(guild, use)],
        deleted=[use for use in set_to.uses if guild.get_role(use.role) is None],
        lacks_two_factor=bool(granted) and wants_two_factor and not has_two_factor,
        hidden=posting.hidden_channels(guild),
    )


def _lacking_for(kind: Posting, guild: discord.Guild, channel: int, reacts: bool) -> list[Need]:
    thread = guild.get_thread(channel)
    if thread is None and guild.get_channel(channel) is None:
        return []  # It may be an archived thread, and then nothing is known of it.
    needless = {Need.ATTACH: kind is not Posting.TOURNAMENT, Need.SEND_IN_THREADS: thread is None}
    lacking = posting.lacking(guild, channel, thread)
    if reacts and kind is Posting.RACE:
        lacking += posting.lacking_to_react(guild, channel, thread)
    return [need for need in lacking if not needless.get(need)]


def _cannot_mention(guild: discord.Guild, use: RoleUse) -> bool:
    if use.purpose is not Purpose.TOURNAMENT_REMINDER or use.channel is None:
        return False
    role = guild.get_role(use.role)
    allowed = posting.allowed_in(guild, use.channel, guild.get_thread(use.channel))
    return bool(role and allowed and not (role.mentionable or allowed.mention_everyone))
