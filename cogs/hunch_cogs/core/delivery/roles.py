"""Gives and takes roles, and decides which are safe to hand out."""

from contextlib import suppress

import discord

from hunch.services.core.refusals import RoleFault, UnsafeRole
from hunch_cogs.core.delivery.poster import Undeliverable
from hunch_cogs.core.delivery.posting import hidden_channels
from hunch_cogs.core.questions import Question
from hunch_cogs.core.request import Request
from hunch_cogs.ui import words
from hunch_cogs.ui.translation import _, ngettext

MAX_NAMED = 20

_MODERATION = discord.Permissions.elevated() | discord.Permissions(
    deafen_members=True,
    manage_events=True,
    manage_nicknames=True,
    mention_everyone=True,
    move_members=True,
    mute_members=True,
    pin_messages=True,
    view_audit_log=True,
)


def require_grantable(role: discord.Role, lister: discord.Member | None = None) -> None:
    if (found := fault(role, lister)) is not None:
        raise UnsafeRole(role.id, found)


def require_safe_to_offer(request: Request, role: discord.Role) -> None:
    """Refuse an unsafe role, and ask the admin about channels that the bot cannot check."""
    require_grantable(role, request.member)
    hidden = hidden_channels(role.guild)
    if hidden and role.mention not in request.answers:
        more = len(hidden) - MAX_NAMED
        raise Question(
            role.mention,
            words.lines(
                "### " + _("Is {role} safe to hand out?", role=role.mention),
                _(
                    "I hand out no role with moderation powers, but I cannot see what it may do"
                    " in these channels: {hidden}",
                    hidden=words.channels(hidden[:MAX_NAMED]),
                ),
                ngettext(
                    "There is {n} more that I cannot see.",
                    "There are {n} more that I cannot see.",
                    more,
                )
                if more > 0
                else None,
                _("Please check them before you go on."),
            ),
            {_("It has no powers there"): True},
        )


async def grant(client: discord.Client, guild_id: int, player: int, role_id: int, why: str) -> None:
    guild = client.get_guild(guild_id)
    if guild is not None and guild.unavailable:
        raise ConnectionError("the server is in an outage")
    if guild is None or (role := guild.get_role(role_id)) is None:
        raise Undeliverable("the role is gone")
    require_grantable(role)  # It may have been given powers since it was chosen.
    await (await guild.fetch_member(player)).add_roles(role, reason=why)


async def revoke(client: discord.Client, guild_id: int, player: int, role: int, why: str) -> None:
    if (guild := client.get_guild(guild_id)) is not None:
        with suppress(discord.NotFound):  # The member or the role has gone already.
            await (await guild.fetch_member(player)).remove_roles(discord.Object(role), reason=why)


def fault(role: discord.Role, lister: discord.Member | None = None) -> RoleFault | None:
    guild = role.guild
    if role.managed or role.is_default():
        return RoleFault.NOT_GRANTABLE
    granted = (role.permissions, *(c.overwrites_for(role).pair()[0] for c in guild.channels))
    if any(permissions.value & _MODERATION.value for permissions in granted):
        return RoleFault.MODERATES
    if not guild.me.guild_permissions.manage_roles:
        return RoleFault.BOT_LACKS_PERMISSION
    if role >= guild.me.top_role:
        return RoleFault.ABOVE_THE_BOT
    if lister is not None and lister.id != guild.owner_id and role > lister.top_role:
        return RoleFault.ABOVE_THE_LISTER
    return None
