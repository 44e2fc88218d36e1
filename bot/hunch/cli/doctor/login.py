"""Whether Discord takes the token. No gateway session is opened, so a running bot is left alone."""

import asyncio

import aiohttp
import discord

from hunch.cli.doctor.finding import Finding, Severity
from hunch.cli.serve import certificates
from hunch.cli.serve.connecting import REJECTED, cannot_connect, point_at
from hunch.settings import Settings

WAIT_SECONDS = 15


def check(settings: Settings) -> Finding:
    if settings.token is None:
        return Finding(Severity.NOTE, "Discord", "Not checked. `hunch run` needs DISCORD_TOKEN.")
    point_at(settings)
    try:
        return asyncio.run(_log_in(settings.token.get_secret_value()))
    except discord.LoginFailure:
        return Finding(Severity.PROBLEM, "Discord", REJECTED)
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        suspect = "HUNCH_API_URL" if settings.api_url else "this machine's network"
        advice = "" if certificates.fault(error) else f" Check {suspect}."
        return Finding(Severity.PROBLEM, "Discord", f"{cannot_connect(error, settings)}.{advice}")
    except (KeyError, TypeError):
        return Finding(
            Severity.PROBLEM, "Discord", "The answer was not Discord's. Check HUNCH_API_URL."
        )


async def _log_in(token: str) -> Finding:
    http = discord.http.HTTPClient(asyncio.get_running_loop())
    try:
        async with asyncio.timeout(WAIT_SECONDS):
            user = await http.static_login(token)
            _, _, limit = await http.get_bot_gateway()
    finally:
        await http.close()
    left, total = limit["remaining"], limit["total"]
    text = f"Logged in as {user['username']}. {left:,} of the day's {total:,} connections are left."
    if left < total // 2:
        return Finding(
            Severity.PROBLEM, "Discord", f"{text} At 0 the token is reset; look for a crash loop."
        )
    return Finding(Severity.OK, "Discord", text)
