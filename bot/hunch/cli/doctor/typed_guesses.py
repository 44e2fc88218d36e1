"""Checks that Discord lets the bot read typed guesses, and react to them."""

import discord

from hunch.cli.doctor.finding import Finding, Severity
from hunch.cli.serve.connecting import NO_MESSAGE_CONTENT
from hunch.settings import TypedGuesses
from hunch_cogs.core.install import REACTION_PERMISSIONS

MAX_SERVERS = 200
"""Discord lists at most this many servers in one request."""
MAX_NAMED = 5

_SUBJECT = "Typing"


async def check(http: discord.http.HTTPClient, setting: TypedGuesses) -> list[Finding]:
    if setting is TypedGuesses.OFF:
        return []
    found = []
    if setting is TypedGuesses.ALL and not await _may_read_all(http):
        found.append(Finding(Severity.PROBLEM, _SUBJECT, NO_MESSAGE_CONTENT))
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
            found.append(Finding(Severity.NOTE, _SUBJECT, text))
    fine = f"HUNCH_TYPED_GUESSES is {setting}. `/permissions` checks each channel."
    return found or [Finding(Severity.OK, _SUBJECT, fine)]


async def _may_read_all(http: discord.http.HTTPClient) -> bool:
    flags = discord.ApplicationFlags()
    flags.value = (await http.application_info()).get("flags", 0)
    return flags.gateway_message_content or flags.gateway_message_content_limited
