"""One interaction: who asked, the services on their behalf, and an answer within three seconds."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext, suppress
from functools import cached_property, partial
from typing import Any, ParamSpec, Self, TypeVar, cast

import discord

from hunch.services.core import languages
from hunch.services.core.backend import (
    Backend,
    Busy,
    Repeated,
    StorageUnavailable,
    UseCase,
)
from hunch.services.core.text import is_blank
from hunch.services.upkeep import without_the_bot
from hunch_cogs.core.callers import Someone, caller_in
from hunch_cogs.core.delivery import posting
from hunch_cogs.core.outcomes import Outcome, explain
from hunch_cogs.core.replies.deferrals import Deferrals
from hunch_cogs.core.replies.lateness import TOKEN_SECONDS, Lateness
from hunch_cogs.core.replies.reply import FOLLOW_UP, NETWORK_ERRORS, Answer, Reply
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.refusals import Cause
from hunch_cogs.ui.translation import channel_speaks

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

DEFER_AFTER_SECONDS = 1.8
_NO_DELAY = 0.01
_INVALID_FORM = 50035


class Request:
    def __init__(
        self,
        interaction: discord.Interaction,
        backend: Backend,
        refusals: Sequence[Cause],
        *,
        bot_is_member: bool = True,
    ) -> None:
        self.interaction = interaction
        self.bot_is_member = bot_is_member
        self.outcome = Outcome.ANSWERED
        self.answers: dict[str, Any] = {}
        """To the questions that this command has asked."""
        self.afterwards: Callable[[], Awaitable[None]] | None = None
        """What to do once Discord has taken the answer."""
        self._backend = backend
        self._refusals = refusals
        self._acted = False
        self._reply = Reply(interaction)
        self.caller = caller_in(interaction)

    @cached_property
    def options(self) -> dict[str, Any]:
        """Those that the slash command was given."""
        # A namespace answers to any attribute, so dict() would take it for a mapping.
        return dict(iter(self.interaction.namespace))

    @property
    def member(self) -> discord.Member:
        return cast(discord.Member, self.interaction.user)  # Commands exist only in servers.

    @property
    def deferred(self) -> bool:
        """Whether it is too late to answer with a modal."""
        return self._reply.deferred

    async def write(self, use_case: UseCase[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        backend, caller = self._backend, self.caller
        job = languages.beside(use_case, *args, **kwargs)
        if self.bot_is_member:
            result, code = await backend.act(caller, job)
        else:
            result, code = await backend.write(caller.guild, without_the_bot.act, caller, job)
        self._acted = True
        channel_speaks(language_of(code))
        return result

    async def read(self, query: UseCase[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        job = languages.beside(query, *args, **kwargs)
        result, code = await self._backend.look(self.caller, job)
        channel_speaks(language_of(code))
        return result

    async def compute_paced(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Have a worker do what a player asked for, subject to their cooldown."""
        self._backend.workers.pace.count(self.caller.player, self._backend.clock())
        return await self.compute(work, *args, **kwargs)

    async def compute(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Acknowledge, then have a worker do what is too slow for the event loop."""
        await self.acknowledge()
        return await self._backend.workers.run(
            (self.caller.guild, self.caller.player), work, *args, **kwargs
        )

    async def acknowledge(self, *, new_message: bool = False) -> None:
        """Tell Discord now that an answer is coming, ahead of slow work. It cannot be a modal.

        With `new_message` the player sees "thinking", and a message that they pressed stays.
        """
        message = self.interaction.message
        if message and (new_message or not message.flags.ephemeral) and not self.deferred:
            self._reply.from_message = False  # Others' message stays; the answer is a new one.
        await self._reply.defer()

    async def answer_message(self) -> discord.Message:
        """Once the answer has been sent."""
        follow_up: discord.Message | None = self.interaction.extras.get(FOLLOW_UP)
        return follow_up or await self.interaction.original_response()

    def words_for(self, refusal: Exception) -> str:
        """For a refusal that is shown on another card. It counts as one all the same."""
        self.outcome, card = explain(refusal, self._refusals)
        return str(card.blocks[0])

    def if_private(self, card: Card) -> Card:
        """Take the place of the message that was pressed, unless others are looking at it."""
        return card.in_place() if self.pressed_privately and not card.public else card

    @property
    def pressed_privately(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def can_post_here(self) -> bool:
        return posting.can_post_here(self.interaction)

    def require_can_post(self, channel: int | None = None) -> None:
        guild, channel = self.interaction.guild, channel or self.caller.place.channel
        thread = posting.thread_of(self.interaction, channel)
        if guild and (need := posting.obstacle(guild, channel, thread)):
            raise posting.CannotPost(channel, need)

    @property
    def chosen(self) -> list[str]:
        """The values that were picked in a menu."""
        values = dict(self.interaction.data or {}).get("values")
        return [str(value) for value in values] if isinstance(values, list) else []

    @property
    def chosen_member(self) -> Someone | None:
        """Who was picked in a menu of members, on a card or in a modal."""
        resolved = cast(dict[str, Any], self.interaction.data or {}).get("resolved", {})
        for key, user in resolved.get("users", {}).items():
            member = resolved.get("members", {}).get(key)
            names = ((member or {}).get("nick"), user.get("global_name"), user["username"])
            name = next(name for name in names if name and not is_blank(name))
            return Someone(int(key), name, member is not None and not user.get("bot"))
        return None

    def typed(self, field: str) -> str:
        """What was typed into a field of the modal that is being submitted."""
        return str(self._field(field).get("value", ""))

    def picked(self, field: str) -> list[str]:
        """What was picked in one of its menus."""
        return [str(value) for value in self._field(field).get("values") or ()]

    def _field(self, name: str) -> dict[str, Any]:
        rows = dict(self.interaction.data or {}).get("components")
        inputs = (row.get("component", {}) for row in rows) if isinstance(rows, list) else ()
        return next((found for found in inputs if found.get("custom_id") == name), {})

    async def answer(
        self,
        handler: Callable[[Self], Awaitable[Answer]],
        lateness: Lateness,
        deferrals: Deferrals,
        *,
        is_move: bool,
    ) -> None:
        """Show what `handler` returns, or why it failed. If it is slow, acknowledge meanwhile."""
        now, ticket = discord.utils.utcnow().timestamp(), self.caller.ticket
        late = lateness.of(self.interaction, now)
        delay = min(late, TOKEN_SECONDS)  # Any more is this machine's clock.
        self._backend.delay = math.ceil(delay - _NO_DELAY)
        ticket.on_long_wait = partial(deferrals.early, self._reply)
        if is_move:
            ticket.moved_at = int(now - delay)
        if late >= DEFER_AFTER_SECONDS:
            # As after a resume. A player who was told that it failed will try it again.
            with self._backend.expecting(self.caller) if is_move else nullcontext():
                await deferrals.done(self._reply)
            if self._reply.expired:
                self.outcome = Outcome.EXPIRED
                return
            lateness.was_in_time(late)
        loop = asyncio.get_running_loop()
        timer = loop.call_later(DEFER_AFTER_SECONDS - late, deferrals.urgent, self._reply)
        try:
            answer = await self._or_refusal(handler(self))
        except Repeated:
            self.outcome = Outcome.REPEATED
            return  # The first delivery of this interaction gives the answer.
        finally:
            timer.cancel()
            self._reply.is_ready = True
        try:
            await self._show(answer)
            if self.afterwards is not None:
                await self.afterwards()
        except (Busy, StorageUnavailable) as error:
            log.warning("What follows an answer was not saved: %r", error)
        except (discord.HTTPException, *NETWORK_ERRORS) as error:
            if getattr(error, "code", None) == _INVALID_FORM:
                with suppress(discord.HTTPException, *NETWORK_ERRORS):
                    await self._show(explain(error, self._refusals)[1])
            else:
                log.warning("Discord did not take an answer: %s", error or type(error).__name__)

    async def _or_refusal(self, work: Awaitable[Answer]) -> Answer:
        try:
            return await work
        except Repeated:
            raise
        except Exception as error:
            self.outcome, card = explain(error, self._refusals)
        if self.outcome is Outcome.REFUSED and not self._acted:
            with suppress(Busy, StorageUnavailable):
                await self._backend.claim(self.caller)
        return card

    async def _show(self, answer: Answer) -> None:
        final = self.outcome in (Outcome.ANSWERED, Outcome.REFUSED)
        try:
            await self._reply.send(answer, final=final)
        except NETWORK_ERRORS:  # What was done stands, so the player must hear of it.
            await self._reply.send(answer, final=final)
