"""Checks that Discord accepts the token, and what it allows for chats and for typed guesses.

No gateway session is opened, so a running bot is not disturbed.
"""

import asyncio
from collections.abc import Mapping
from typing import Any

import aiohttp
import discord

from hunch.cli.doctor.finding import Finding, Severity
from hunch.cli.serve.connecting import (
    NO_MESSAGE_CONTENT,
    REJECTED,
    about_chats,
    cannot_connect,
    point_at,
)
from hunch.settings import Settings, TypedGuesses, near_miss
from hunch_cogs.core.install import REACTION_PERMISSIONS, user_install_link

WAIT_SECONDS = 15
MAX_SERVERS = 200
"""Discord lists at most this many servers in one request."""
MAX_NAMED = 5
_TYPING = "Typing"


def check(settings: Settings) -> list[Finding]:
    if settings.token is None:
        if advice := near_miss():
            return [Finding(Severity.PROBLEM, "Discord", advice)]
        return [Finding(Severity.NOTE, "Discord", "Not checked. `hunch run` needs DISCORD_TOKEN.")]
    point_at(settings)
    try:
        return asyncio.run(_log_in(settings.token.get_secret_value(), settings.typed_guesses))
    except discord.LoginFailure:
        fault = REJECTED
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        suspect = "HUNCH_API_URL" if settings.api_url else "this machine's network"
        answered = isinstance(error, aiohttp.ClientConnectorCertificateError)
        advice = "" if answered else f" Check {suspect}."
        fault = f"{cannot_connect(error, settings)}.{advice}"
    except (KeyError, TypeError):
        fault = "The answer was not Discord's. Check HUNCH_API_URL."
    return [Finding(Severity.PROBLEM, "Discord", fault)]


async def _log_in(token: str, typing: TypedGuesses) -> list[Finding]:
    http = discord.http.HTTPClient(asyncio.get_running_loop())
    try:
        async with asyncio.timeout(WAIT_SECONDS):
            user = await http.static_login(token)
            _, _, limit = await http.get_bot_gateway()
            application = await http.application_info()
            about_typing = await _check_typing(http, application, typing)
    finally:
        await http.close()
    connections = _connections(user["username"], limit["remaining"], limit["total"])
    return [connections, _chats(application), *about_typing]


def _connections(name: str, left: int, total: int) -> Finding:
    text = f"Logged in as {name}. {left:,} of the day's {total:,} connections are left."
    if left < total // 2:
        return Finding(
            Severity.PROBLEM, "Discord", f"{text} At 0 the token is reset; look for a crash loop."
        )
    return Finding(Severity.OK, "Discord", text)


def _chats(application: Mapping[str, Any]) -> Finding:
    installs = application.get("integration_types_config") or {}
    if str(discord.app_commands.AppInstallationType.USER) not in installs:
        return Finding(Severity.NOTE, "Chats", about_chats(None))
    return Finding(Severity.OK, "Chats", about_chats(user_install_link(int(application["id"]))))


async def _check_typing(
    http: discord.http.HTTPClient, application: Mapping[str, Any], setting: TypedGuesses
) -> list[Finding]:
    if setting is TypedGuesses.OFF:
        return []
    found = []
    if setting is TypedGuesses.ALL and not _may_read_all(application):
        found.append(Finding(Severity.PROBLEM, _TYPING, NO_MESSAGE_CONTENT))
    servers = await http.get_guilds(MAX_SERVERS, with_counts=False)
    held = {s["id"]: discord.Permissions(int(str(dict(s)["permissions"]))) for s in servers}
    for need, name in REACTION_PERMISSIONS.items():
        if ids := [
            str(id_) for id_, p in held.items() if not (p.administrator or getattr(p, need))
        ]:
            text = (
                f"The bot's roles lack {name}, which it needs to react to typed guesses, in"
                f" {len(ids)} of {len(held)} servers checked, such as"
                f" {', '.join(ids[:MAX_NAMED])}. An admin there can open the invite link again."
            )
            found.append(Finding(Severity.NOTE, _TYPING, text))
    fine = f"HUNCH_TYPED_GUESSES is {setting}. `/permissions` checks each channel."
    return found or [Finding(Severity.OK, _TYPING, fine)]


def _may_read_all(application: Mapping[str, Any]) -> bool:
    flags = discord.ApplicationFlags()
    flags.value = application.get("flags", 0)
    return flags.gateway_message_content or flags.gateway_message_content_limited
