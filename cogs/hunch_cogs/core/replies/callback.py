"""The first response to an interaction, and later edits of it, by the shortest way.

discord.py's own call has Discord echo the message and parses that, and builds each request from
scratch. For a guess, that costs about as much as the game and its commit.
"""

import asyncio
from functools import lru_cache
from http import HTTPStatus
from typing import Any, NamedTuple, Self

import aiohttp
import discord
import orjson
import yarl
from discord.http import Route, json_or_text
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from hunch_cogs.core.http_hooks import USER_AGENT
from hunch_cogs.core.replies.lateness import TOKEN_SECONDS
from hunch_cogs.ui.card import Card

_PUBLIC = discord.MessageFlags(components_v2=True).value
_PRIVATE = discord.MessageFlags(components_v2=True, ephemeral=True).value
_POST = discord.InteractionResponseType.channel_message.value
_REPLACE = discord.InteractionResponseType.message_update.value
_THINKING = {
    "type": discord.InteractionResponseType.deferred_channel_message.value,
    "data": {"flags": discord.MessageFlags(ephemeral=True).value},
}
_UNCHANGED = {"type": discord.InteractionResponseType.deferred_message_update.value}
_PATH = "/interactions/{webhook_id}/{webhook_token}/callback"
_NOBODY = discord.AllowedMentions.none().to_dict()
_MESSAGES = "/webhooks/{webhook_id}/{webhook_token}/messages/"


async def call_back(interaction: discord.Interaction, card: Card, *, replaces: bool) -> None:
    """For a card with no files. A refusal raises `discord.HTTPException`."""
    kind, flags = _REPLACE if replaces else _POST, _PUBLIC if replaces or card.public else _PRIVATE
    await _send(interaction, orjson.dumps({"type": kind, "data": _message(card, flags)}))


async def call_back_later(interaction: discord.Interaction, *, thinking: bool) -> None:
    """Promise a private message, or else leave the pressed one as it is."""
    await _send(interaction, orjson.dumps(_THINKING if thinking else _UNCHANGED))


class Token(NamedTuple):
    """Enough to edit an answer. discord.py needs the whole interaction, which is large to keep."""

    session: aiohttp.ClientSession
    application: int
    secret: str

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self:
        return cls(interaction._session, interaction.application_id, interaction.token)

    async def edit(self, follow_up: int | None, card: Card) -> None:
        """The first response, if there is no follow-up. For a card with no files."""
        route = Route(
            "PATCH",
            _MESSAGES + ("@original" if follow_up is None else "{message_id}"),
            webhook_id=self.application,
            webhook_token=self.secret,
            message_id=follow_up,
        )
        await async_context.get().request(route, self.session, payload=_message(card, _PUBLIC))


def _message(card: Card, flags: int) -> dict[str, Any]:
    return {
        "components": card.components(),
        "flags": flags,
        "allowed_mentions": _NOBODY,
        "attachments": [],
    }


async def _send(interaction: discord.Interaction, payload: bytes) -> None:
    """As bytes, which cost less to hold while Discord answers than what they were made of."""
    adapter = async_context.get()
    # The adapter does any retries. A simulator puts its own there, and must get every request.
    if type(adapter) is not AsyncWebhookAdapter or not await _try_once(interaction, payload):
        route = Route("POST", _PATH, webhook_id=interaction.id, webhook_token=interaction.token)
        await adapter.request(route, interaction._session, payload=orjson.loads(payload))


async def _try_once(interaction: discord.Interaction, payload: bytes) -> bool:
    """False if it is worth another try."""
    path = _PATH.format(webhook_id=interaction.id, webhook_token=interaction.token)
    body = aiohttp.BytesPayload(payload, content_type="application/json")
    api = yarl.URL(Route.BASE)
    url = api.with_path(api.raw_path.rstrip("/") + path, encoded=True)
    async with _session_on(interaction.client.http.connector).post(url, data=body) as response:
        if response.ok:
            return True
        said = await json_or_text(response)
    if response.status == HTTPStatus.TOO_MANY_REQUESTS and isinstance(said, dict):
        await asyncio.sleep(min(said.get("retry_after", 1), TOKEN_SECONDS))
    elif response.status < HTTPStatus.INTERNAL_SERVER_ERROR:
        raise discord.HTTPException(response, said)
    return False


@lru_cache(maxsize=1)
def _session_on(connector: aiohttp.BaseConnector) -> aiohttp.ClientSession:
    """discord.py's connections without its session, whose hooks are a sixth of a request's cost.

    It counts as closed once they are.
    """
    return aiohttp.ClientSession(
        connector=connector,
        connector_owner=False,
        headers={"User-Agent": USER_AGENT},
        cookie_jar=aiohttp.DummyCookieJar(),
    )
