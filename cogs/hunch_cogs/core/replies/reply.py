"""Getting an interaction's answer to Discord, before or after it has been acknowledged."""

import asyncio
from contextlib import suppress

import discord
from aiohttp import ClientError

from hunch_cogs.core.replies.callback import Token, call_back, call_back_later
from hunch_cogs.ui.card import Card

FOLLOW_UP = "follow_up"
"""The key, in an interaction's extras, of its answer where that is not the original response."""
NETWORK_ERRORS = (ClientError, OSError)

_UNKNOWN_INTERACTION = 10062
_ACKNOWLEDGED = 40060

Answer = Card | discord.ui.Modal


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._deferral: asyncio.Task[None] | None = None
        self._acknowledged = False
        self.is_ready = False
        """Whether the handler is done, so that a deferral would only be in the way."""
        self.expired = False
        """Whether Discord has refused a deferral for coming too late."""
        self.from_message = interaction.message is not None
        """Whether the original response is a message that was pressed, and may be replaced."""

    @property
    def deferred(self) -> bool:
        return self._deferral is not None

    def defer(self) -> asyncio.Task[None]:
        self._deferral = self._deferral or asyncio.create_task(self._defer())
        return self._deferral

    async def send(self, answer: Answer, *, final: bool) -> None:
        """Only a `final` answer may take the place of what another process has said."""
        if self._deferral is not None:
            await self._deferral
        if not isinstance(answer, Card):
            await self._interaction.response.send_modal(answer)
            return
        replaces, uploads = answer.replaces and self.from_message, answer.has_files
        # `interaction.response` makes a reference cycle, so only the rare answers touch it.
        if not self._acknowledged:
            try:
                if not uploads:
                    await call_back(self._interaction, answer, replaces=replaces)
                    return
                # An upload may take longer than the three seconds that a first response has.
                await self._interaction.response.defer(
                    ephemeral=not answer.public, thinking=not replaces
                )
                self._acknowledged, self.from_message = True, replaces
            except discord.HTTPException as error:
                if error.code != _ACKNOWLEDGED:
                    raise
                # Discord took a callback whose receipt was lost, or another process's deferral.
                never_doubled = replaces or not self.from_message
                if not (self.deferred or (final and (uploads or never_doubled))):
                    return
        await self._respond_late(answer, replaces=replaces)

    async def _defer(self) -> None:
        # Privately, since it is not yet known whether the answer will be a refusal.
        try:
            await call_back_later(self._interaction, thinking=not self.from_message)
            self._acknowledged = True
        except (discord.HTTPException, *NETWORK_ERRORS) as error:
            self.expired = getattr(error, "code", None) == _UNKNOWN_INTERACTION

    async def _respond_late(self, card: Card, *, replaces: bool) -> None:
        if self.from_message and not replaces:
            await self._follow_up(card)
            return
        if not card.has_files and (replaces or not card.public):
            await Token.of(self._interaction).edit(None, card)
            return
        shown = await self._interaction.edit_original_response(
            view=card.view(), attachments=card.files()
        )
        if card.public and not replaces and shown.flags.ephemeral:
            # A private message stays private. Without the edit, Discord would take the follow-up
            # for one; with it, the player has the answer even if the follow-up is refused.
            await self._follow_up(card)
            with suppress(discord.HTTPException, *NETWORK_ERRORS):
                await self._interaction.delete_original_response()

    async def _follow_up(self, card: Card) -> None:
        self._interaction.extras[FOLLOW_UP] = await self._interaction.followup.send(
            view=card.view(), files=card.files(), ephemeral=not card.public, wait=True
        )
