"""What a handler is given: who asked, what they entered, and the services on their behalf."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, ParamSpec, TypeVar, cast

import discord

from hunch.services.core import languages
from hunch.services.core.backend import Backend, Caller, Tx, UseCase
from hunch.services.core.text import is_blank
from hunch.services.upkeep import without_the_bot
from hunch_cogs.core.callers import Someone
from hunch_cogs.core.chat_cards import NobodyElseHere
from hunch_cogs.core.delivery import posting
from hunch_cogs.core.outcomes import Outcome, explain
from hunch_cogs.core.reply import Answer, Reply
from hunch_cogs.core.sent_message import SentMessage
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.refusals import Cause
from hunch_cogs.ui.translation import channel_speaks

P = ParamSpec("P")
T = TypeVar("T")

Handler = Callable[["Request"], Awaitable[Answer]]


class _NotAcknowledged(Exception):
    """A write's turn came too late for a first response, and no deferral has been taken yet."""


class Request:
    def __init__(
        self,
        interaction: discord.Interaction,
        caller: Caller,
        reply: Reply,
        backend: Backend,
        refusals: Sequence[Cause],
        on_slow_work: Callable[[], None],
        *,
        server_lacks_bot: bool,
    ) -> None:
        self.interaction = interaction
        self.caller = caller
        self.server_lacks_bot = server_lacks_bot
        self.outcome = Outcome.ANSWERED
        self.has_written = False
        self.is_secret = False
        """Whether others must not learn that the caller did this."""
        self.answers: dict[str, Any] = {}
        """The member's answers to the questions that this command has asked."""
        self.afterwards: Callable[[SentMessage], Awaitable[None]] | None = None
        """What to do once Discord has taken the answer."""
        self.reply = reply
        self._backend = backend
        self._refusals = refusals
        self._on_slow_work = on_slow_work

    @cached_property
    def options(self) -> dict[str, Any]:
        """The options that the slash command was given."""
        # A namespace answers to any attribute, so dict() would take it for a mapping.
        return dict(iter(self.interaction.namespace))

    @property
    def member(self) -> discord.Member:
        """The caller as a server's member. A handler that works in chats must not use this."""
        return cast(discord.Member, self.interaction.user)

    @property
    def sent(self) -> asyncio.Future[SentMessage | None]:
        """The message that will hold the answer, or None if that is lost."""
        return self.reply.sent

    async def write(self, use_case: UseCase[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Apply a use case, but only if the member can still be told of it. Raises `Expired`."""
        job = languages.beside(use_case, *args, **kwargs)

        async def if_answerable(tx: Tx, caller: Caller) -> tuple[T, str | None]:
            # This is checked inside the transaction, since the wait for that can be long.
            if not (self.has_written or self.reply.can_be_sent):
                raise _NotAcknowledged
            return await job(tx, caller)

        with suppress(_NotAcknowledged):
            return await self._apply(if_answerable)
        await self.reply.acknowledge()
        return await self._apply(job)

    async def _apply(self, job: UseCase[[], tuple[T, str | None]]) -> T:
        backend, caller = self._backend, self.caller
        if self.server_lacks_bot:
            result, code = await backend.write(caller.guild, without_the_bot.act, caller, job)
        else:
            result, code = await backend.act(caller, job)
        self.has_written = True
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
            (self.caller.queue, self.caller.player), work, *args, **kwargs
        )

    async def acknowledge(self, *, new_message: bool = False) -> None:
        """Tell Discord now that an answer is coming, ahead of slow work. It cannot be a modal.

        With `new_message` the player sees "thinking", and a message that they pressed stays.
        """
        self._on_slow_work()
        await self.reply.acknowledge(new_message=new_message or not self.pressed_privately)

    def words_for(self, refusal: Exception) -> str:
        """Word a refusal that will be shown on another card, and count it as a refusal."""
        self.outcome, card = explain(refusal, self._refusals)
        return str(card.blocks[0])

    def if_private(self, card: Card) -> Card:
        """Put the card in the place of the pressed message, unless others can see that."""
        return card.in_place() if self.pressed_privately and not card.public else card

    @property
    def pressed_privately(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def can_post_here(self) -> bool:
        return posting.can_post_here(self.interaction)

    def require_can_post(self, channel: int | None = None) -> None:
        """Refuse where a post is known to fail. In a chat the card is a reply, which needs none."""
        if not self.caller.place.lets_the_bot_post:
            return
        guild, channel = self.interaction.guild, channel or self.caller.location.channel
        thread = posting.thread_of(self.interaction, channel)
        if guild and (need := posting.obstacle(guild, channel, thread)):
            raise posting.CannotPost(channel, need)

    @property
    def is_alone(self) -> bool:
        """Whether this is the caller's DM with the bot."""
        return self.interaction.context.dm_channel

    def require_company(self) -> None:
        if self.is_alone:
            raise NobodyElseHere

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
            is_here = member is not None or not self.caller.place.has_member_list
            return Someone(int(key), name, is_here and not user.get("bot"))
        return None

    def typed(self, field: str) -> str:
        """What was typed into a field of the modal that is being submitted."""
        return str(self._field(field).get("value", ""))

    def picked(self, field: str) -> list[str]:
        """What was picked in a menu of the modal that is being submitted."""
        return [str(value) for value in self._field(field).get("values") or ()]

    def _field(self, name: str) -> dict[str, Any]:
        rows = dict(self.interaction.data or {}).get("components")
        inputs = (row.get("component", {}) for row in rows) if isinstance(rows, list) else ()
        return next((found for found in inputs if found.get("custom_id") == name), {})
