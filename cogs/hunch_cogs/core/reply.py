"""Sends an interaction's answer to Discord.

Discord takes one first response, within three seconds of the interaction. That is either the
answer, or a deferral, after which the answer follows as an edit or a follow-up. A request can fail
after Discord has taken it, so "already acknowledged" is an ordinary result here.

In a chat, only a press's own token can redraw the public card that was pressed, and only if the
first response was to update that card. So there a private answer is sent as a follow-up.
"""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress

import discord
from aiohttp import ClientError

from hunch.services.core.types import Place
from hunch_cogs.core.sent_message import SentMessage, pings
from hunch_cogs.ui.card import Card

Answer = Card | discord.ui.Modal

FIRST_RESPONSE_SECONDS = 3
SAFE_SECONDS = 2
"""Up to this age, an interaction has time for a commit and then its first response."""
DEFERRAL_TRIES = 2
DEFERRAL_TIMEOUT_SECONDS = 5
NETWORK_ERRORS = (ClientError, OSError)

_UNKNOWN_INTERACTION = 10062
_ALREADY_ACKNOWLEDGED = 40060


class Expired(Exception):
    """Discord will take no answer to this interaction, so nothing may be done for it."""


class DiscordClock:
    """Tells how old an interaction is, even if this machine's clock is wrong.

    Every Discord id holds the time at which it was made. No id comes from the future, and a new
    message is made between the request for it and the response. Those facts bound the error.
    """

    def __init__(self) -> None:
        self._ahead = 0.0
        """The seconds by which this machine's clock is ahead of Discord's."""

    def age(self, snowflake: int) -> float:
        apparent = (
            discord.utils.utcnow() - discord.utils.snowflake_time(snowflake)
        ).total_seconds()
        self._ahead = min(self._ahead, apparent)
        return apparent - self._ahead

    def correct(self, new_message: int, request_seconds: float) -> None:
        """Learn from a message that has just been made, by a request that took so long."""
        impossible = self.age(new_message) - request_seconds
        self._ahead += max(0, impossible)


class Reply:
    """The responses to one interaction."""

    def __init__(self, interaction: discord.Interaction, clock: DiscordClock, place: Place) -> None:
        self._interaction, self._clock = interaction, clock
        self._made_at = time.perf_counter() - clock.age(interaction.id)
        self._deferral: asyncio.Task[None] | None = None
        self._acknowledged = self._expired = False
        self._original = interaction.message
        """The pressed message, for as long as an edit of the original response would change it."""
        is_public = self._original is not None and not self._original.flags.ephemeral
        self._keeps_pressed = is_public and not place.lets_the_bot_post
        self.calling: Sequence[int] = ()
        """The members whom the answer pings."""
        self.sent: asyncio.Future[SentMessage | None] = asyncio.get_running_loop().create_future()
        """Where the answer is shown. It is None for a pop-up, and for an answer that was lost."""

    @property
    def age(self) -> float:
        return time.perf_counter() - self._made_at

    @property
    def deferred(self) -> bool:
        return self._deferral is not None

    @property
    def can_be_sent(self) -> bool:
        """Whether Discord would still take an answer. The database's thread reads this too."""
        return self._acknowledged or (not self._expired and self.age < SAFE_SECONDS)

    @property
    def pressed(self) -> SentMessage | None:
        """The pressed message, if the first response has let this interaction's token change it."""
        return self._in(self._original) if self._original and self._acknowledged else None

    def defer(self, *, new_message: bool = False) -> asyncio.Task[None]:
        """Start the deferral, once. With `new_message`, a pressed message will not be replaced."""
        if self._deferral is None:
            if new_message and not self._keeps_pressed:
                self._original = None
            self._deferral = asyncio.create_task(self._defer())
        return self._deferral

    async def acknowledge(self, *, new_message: bool = False) -> None:
        """Defer, and wait for the result. Raises `Expired` if no answer can follow."""
        await self.defer(new_message=new_message)
        if not self.can_be_sent:
            raise Expired

    async def send(self, answer: Answer, *, final: bool) -> None:
        """Show the answer. Only a `final` one may overwrite what another process has said."""
        if self._deferral is not None:
            await self._deferral
        if self._expired:
            self.close()
            return
        try:
            message = await self._send(answer, final=final)
        except NETWORK_ERRORS:  # What was done stands, so the player must hear of it.
            message = await self._send(answer, final=final)
        self.sent.set_result(message)

    def close(self) -> None:
        """Tell whoever waits for `sent` that no answer is coming, if none was sent."""
        if not self.sent.done():
            self.sent.set_result(None)

    async def _defer(self) -> None:
        for _ in range(DEFERRAL_TRIES):
            try:
                async with asyncio.timeout(DEFERRAL_TIMEOUT_SECONDS):
                    # It is private, since the answer may turn out to be a refusal.
                    await self._send_deferral(thinking=self._original is None, public=False)
            except discord.HTTPException as error:
                self._expired = error.code == _UNKNOWN_INTERACTION
                if error.code == _ALREADY_ACKNOWLEDGED:
                    self._note_unseen_response()
            except NETWORK_ERRORS:
                continue
            return

    async def _send_deferral(self, *, thinking: bool, public: bool) -> None:
        began = time.perf_counter()
        response = await self._interaction.response.defer(thinking=thinking, ephemeral=not public)
        self._acknowledged = True
        if thinking:
            self._original = None
            if response and response.message_id:
                self._clock.correct(response.message_id, time.perf_counter() - began)

    def _note_unseen_response(self) -> None:
        """Note a response of unknown kind: one whose receipt was lost, or another process's."""
        self._acknowledged, self._original = True, self._interaction.message

    async def _send(self, answer: Answer, *, final: bool) -> SentMessage | None:
        if not isinstance(answer, Card):
            await self._interaction.response.send_modal(answer)
            return None
        if not self._acknowledged:
            replaces = self._replaced_by(answer) is not None
            follows = self._keeps_pressed and not answer.public
            try:
                if not (answer.has_files or follows):
                    return await self._respond(answer)
                # An upload may take longer than the three seconds that a first response has.
                await self._send_deferral(thinking=not (replaces or follows), public=answer.public)
            except discord.HTTPException as error:
                if error.code != _ALREADY_ACKNOWLEDGED:
                    raise
                self._note_unseen_response()
                # An edit can be repeated, but a follow-up might show the answer twice.
                repeatable = replaces or follows or self._original is None or answer.has_files
                if not (self.deferred or (final and repeatable)):
                    return None
        return await self._respond_after_deferral(answer)

    def _replaced_by(self, card: Card) -> discord.Message | None:
        """The pressed message, if the card takes its place. A private card never goes public."""
        pressed = self._original
        if pressed and card.replaces and (card.public or pressed.flags.ephemeral):
            return pressed
        return None

    async def _respond(self, card: Card) -> SentMessage | None:
        interaction, began = self._interaction, time.perf_counter()
        if pressed := self._replaced_by(card):
            await interaction.response.edit_message(view=card.view(), attachments=[])
            self._acknowledged = True
            return self._in(pressed)
        made = await interaction.response.send_message(
            view=card.view(), ephemeral=not card.public, allowed_mentions=pings(self.calling)
        )
        if made.message_id is None:
            return None
        self._clock.correct(made.message_id, time.perf_counter() - began)
        is_public = card.public and not made.is_ephemeral()
        return SentMessage(interaction, made.message_id, is_public, is_original=True)

    async def _respond_after_deferral(self, card: Card) -> SentMessage:
        if self._original and not self._replaced_by(card):
            return await self._follow_up(card)
        shown = await self._interaction.edit_original_response(
            view=card.view(), attachments=card.files()
        )
        if self._original or not (card.public and shown.flags.ephemeral):
            return self._in(shown)
        # The deferral was private, and stays so. Without the edit, Discord would take the follow-up
        # for one; with it, the player has the answer even if the follow-up is refused.
        message = await self._follow_up(card)
        with suppress(discord.HTTPException, *NETWORK_ERRORS):
            await self._interaction.delete_original_response()
        return message

    async def _follow_up(self, card: Card) -> SentMessage:
        began = time.perf_counter()
        message = await self._interaction.followup.send(
            view=card.view(),
            files=card.files(),
            ephemeral=not card.public,
            allowed_mentions=pings(self.calling),
            wait=True,
        )
        self._clock.correct(message.id, time.perf_counter() - began)
        return self._in(message, is_original=False)

    def _in(self, message: discord.Message, *, is_original: bool = True) -> SentMessage:
        return SentMessage(self._interaction, message.id, not message.flags.ephemeral, is_original)
