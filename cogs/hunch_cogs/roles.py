"""Which roles are safe for the bot to hand out."""

import discord

from hunch.services.refusals import RoleFault, UnsellableRole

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


def require_sellable(role: discord.Role, lister: discord.Member | None = None) -> None:
    if (fault := _fault(role, lister)) is not None:
        raise UnsellableRole(role.id, fault)


def _fault(role: discord.Role, lister: discord.Member | None) -> RoleFault | None:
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
