"""Hooks on discord.py's HTTP session, for rules of Discord's that the library does not follow."""

from http import HTTPStatus

import aiohttp
import discord
from discord.http import json_or_text

from hunch import __version__

USER_AGENT = (
    f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__}) Hunch/{__version__}"
)

_TOO_MANY_OLD_EDITS = 30046


def http_hooks() -> aiohttp.TraceConfig:
    hooks = aiohttp.TraceConfig()
    hooks.on_request_start.append(_name_the_bot)
    hooks.on_request_end.append(_raise_if_edits_are_capped)
    return hooks


async def _name_the_bot(_: object, __: object, sent: aiohttp.TraceRequestStartParams) -> None:
    """Add the User-Agent header. discord.py omits it from replies, and Discord may block those."""
    sent.headers["User-Agent"] = USER_AGENT


async def _raise_if_edits_are_capped(
    _: object, __: object, ended: aiohttp.TraceRequestEndParams
) -> None:
    """Raise if Discord caps edits. discord.py would sleep, holding up the channel's other edits."""
    if ended.response.status == HTTPStatus.TOO_MANY_REQUESTS and "channels" in ended.url.parts:
        said = await json_or_text(ended.response)
        if isinstance(said, dict) and said.get("code") == _TOO_MANY_OLD_EDITS:
            raise discord.RateLimited(said.get("retry_after", 60))
