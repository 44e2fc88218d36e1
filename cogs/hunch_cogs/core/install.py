"""How the app is installed: in a server, with or without its bot user, or in a member's account."""

from dataclasses import dataclass

import discord

from hunch.services.core.refusals import Refusal
from hunch_cogs.core.delivery.posting import Need
from hunch_cogs.ui import actions

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, attach_files=True, send_messages_in_threads=True
)
REACTION_PERMISSIONS = {Need.REACT: "Add Reactions", Need.HISTORY: "Read Message History"}
"""These are needed only to answer typed guesses."""

_DATA_RIGHTS = (actions.PrivacyMenu, actions.Export, actions.AskToErase, actions.Erase)
WORKS_WITHOUT_THE_BOT = frozenset({"/privacy", *(action.name for action in _DATA_RIGHTS)})
"""Members can get and delete their data for as long as any of it is kept."""


@dataclass
class BotNotInServer(Refusal):
    invite: str


def invite_link(
    application: int,
    *,
    with_roles: bool = False,
    with_reactions: bool = False,
    guild: int | None = None,
) -> str:
    more = discord.Permissions(
        manage_roles=with_roles, add_reactions=with_reactions, read_message_history=with_reactions
    )
    return discord.utils.oauth_url(
        application,
        permissions=PERMISSIONS | more,
        guild=discord.Object(guild) if guild else discord.utils.MISSING,
    )


def user_install_link(application: int) -> str:
    """Return the link that adds the app to a member's account, so that they can play in chats."""
    link = discord.utils.oauth_url(application, scopes=["applications.commands"])
    return f"{link}&integration_type={discord.app_commands.AppInstallationType.USER}"
