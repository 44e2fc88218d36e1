"""Checks that Discord accepts the token. It opens no gateway session, so a running bot is safe."""

import asyncio

import aiohttp
import discord

from hunch.cli.doctor import typed_guesses
from hunch.cli.doctor.finding import Finding, Severity
from hunch.cli.serve.connecting import REJECTED, cannot_connect, point_at
from hunch.settings import Settings, TypedGuesses, near_miss

WAIT_SECONDS = 15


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
            about_typing = await typed_guesses.check(http, typing)
    finally:
        await http.close()
    return [_connections(user["username"], limit["remaining"], limit["total"]), *about_typing]


def _connections(name: str, left: int, total: int) -> Finding:
    text = f"Logged in as {name}. {left:,} of the day's {total:,} connections are left."
    if left < total // 2:
        return Finding(
            Severity.PROBLEM, "Discord", f"{text} At 0 the token is reset; look for a crash loop."
        )
    return Finding(Severity.OK, "Discord", text)
