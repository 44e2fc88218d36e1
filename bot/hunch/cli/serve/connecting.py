"""Where Discord is, and what to tell the host when it cannot be reached."""

import discord
import yarl

from hunch.cli.serve.process import redacted
from hunch.settings import Settings
from hunch_cogs.core.command_tree import SyncRefused

PORTAL = "https://discord.com/developers/applications"
REJECTED = f"Discord rejected DISCORD_TOKEN. Reset it on your Bot page at {PORTAL}."
NO_MESSAGE_CONTENT = (
    "HUNCH_TYPED_GUESSES=all needs the Message Content intent. Turn it on, on your Bot page at"
    f" {PORTAL}, or set HUNCH_TYPED_GUESSES=mentions."
)


def about_chats(user_install_link: str | None) -> str:
    """Give the link for playing in chats, or say how the host can turn that on."""
    if user_install_link is None:
        return (
            "To let members play in group chats, tick User Install on your Installation page at"
            f" {PORTAL}, and restart the bot."
        )
    return f"To play in group chats, add Hunch to your account: {user_install_link}"


def cannot_connect(error: Exception, settings: Settings) -> str:
    cause = redacted(str(error), settings.secrets)[:300] or type(error).__name__
    if isinstance(error, SyncRefused):
        return f"Discord refused the slash commands: {' '.join(cause.split())}"
    return f"Cannot connect to Discord: {cause}"


def point_at(settings: Settings) -> None:
    """Use the host's own addresses for Discord, which discord.py keeps in class attributes."""
    if settings.api_url is not None:
        discord.http.Route.BASE = str(settings.api_url).rstrip("/")
    if settings.gateway_url is not None:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.gateway_url))
