"""Handle guesses that are typed into a race's channel. No text of a message is kept or logged."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import discord

from hunch.services.core import languages
from hunch.services.core.backend import Busy, Caller, Location, Repeated, StorageUnavailable
from hunch.services.core.parsing.guesses import TypedGuess
from hunch.services.races import typed_guesses
from hunch.settings import TypedGuesses
from hunch_cogs.core.app import App
from hunch_cogs.core.callers import caller_of
from hunch_cogs.core.cog import Cog
from hunch_cogs.core.outcomes import Outcome, explain
from hunch_cogs.races import signs
from hunch_cogs.races.reactions import Reactions
from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.vocabulary import vocabulary

MAX_MESSAGE_LENGTH = 100
MAX_UNDER_WAY = 200
"""While this many of one server's guesses are being handled, further ones are ignored."""
MAX_UNDER_WAY_IN_ALL = 5_000
STOP_GRACE_SECONDS = 1
METRIC_NAME = "typed guess"

_WRITTEN = (discord.MessageType.default, discord.MessageType.reply)


class _Said(NamedTuple):
    text: str
    to_the_bot: bool
    is_hidden: bool = False
    """It mentions the bot's role and not the bot, so Discord has withheld its text."""

    def guess(self, code: str | None) -> TypedGuess | None:
        """Read the text in the channel's language, since Discord does not give the writer's."""
        words = vocabulary(language_of(code), language_of(code))
        return typed_guesses.guess_in(self.text, words, to_the_bot=self.to_the_bot)


class RaceMessages(Cog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._reactions = Reactions(self.backend)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._under_way: Counter[int] = Counter()
        self._tasks: set[asyncio.Task[Any] | None] = set()

    async def cog_unload(self) -> None:
        if tasks := [task for task in self._tasks if task is not None]:
            await asyncio.wait(tasks, timeout=STOP_GRACE_SECONDS)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        guild = message.guild
        if guild is None or guild.me is None or not self.app.is_member_of(guild.id):
            return
        if (said := _maybe_a_number(message, guild.me, self.app.typed_guesses)) is None:
            return
        if self._under_way[guild.id] >= MAX_UNDER_WAY or len(self._tasks) >= MAX_UNDER_WAY_IN_ALL:
            self._observe(Outcome.BUSY, time.perf_counter())
            return
        self._under_way[guild.id] += 1
        self._tasks.add(task := asyncio.current_task())
        try:
            if sign := await self._answer_if_admitted(_caller(message, guild), said):
                await self._reactions.add(message, guild, sign, always=sign == signs.CORRECT)
        finally:
            self._tasks.discard(task)
            self._under_way -= Counter([guild.id])

    async def _answer_if_admitted(self, caller: Caller, said: _Said) -> str | None:
        """Under overload, a typed guess is dropped as a command is, and before any move is."""
        admission, age_of = self.app.dispatcher.admission, self.app.dispatcher.clock.age
        if not admission.admit(caller.guild, age_of(caller.interaction), is_move=False):
            self._observe(Outcome.SHED, time.perf_counter())
            return None
        try:
            return await self._answer(caller, said)
        finally:
            admission.release(caller.guild, age_of(caller.interaction))

    async def _answer(self, caller: Caller, said: _Said) -> str | None:
        began, race = time.perf_counter(), None
        sign: str | None
        try:
            # Reads can overtake each other, and the first to type the number must win.
            async with self._turns.setdefault(caller.location.channel, asyncio.Lock()):
                race, code = await self.backend.look(
                    caller, languages.beside(typed_guesses.race_here)
                )
            if race is None:
                return None
            if said.is_hidden:
                outcome, sign = Outcome.REFUSED, signs.ROLE_MENTIONED
            elif (typed := said.guess(code)) is not None:
                outcome, sign = await self._guess(caller, race, typed)
            else:
                return None
        except Repeated:
            outcome, sign = Outcome.REPEATED, None
        except Exception as error:
            outcome, _ = explain(error, self.app.refusals)
            sign = signs.FAILED if race else None
        self._observe(outcome, began)
        self.app.sender.deliver_fresh()
        return sign

    async def _guess(self, caller: Caller, race: int, typed: TypedGuess) -> tuple[Outcome, str]:
        try:
            row = await self.backend.act(caller, typed_guesses.guess, race, typed)
        except Exception as error:
            if (sign := signs.of_refusal(error)) is None:
                raise
            # Claim the message, or a second delivery of it would count after the cooldown.
            with suppress(Busy, StorageUnavailable):
                await self.backend.claim(caller)
            return Outcome.REFUSED, sign
        return Outcome.ANSWERED, signs.of_row(row)

    def _observe(self, outcome: Outcome, began: float) -> None:
        for observe in self.app.observers:
            observe(METRIC_NAME, outcome, time.perf_counter() - began)


def _maybe_a_number(
    message: discord.Message, me: discord.Member, setting: TypedGuesses
) -> _Said | None:
    from_a_person = not (message.author.bot or message.webhook_id) and message.type in _WRITTEN
    is_caption = message.attachments or message.stickers
    if not from_a_person or is_caption or len(message.content) > MAX_MESSAGE_LENGTH:
        return None
    # Discord offers the bot's own role beside the bot, under the same name.
    own_role = [r.mention for r in message.role_mentions if r.tags and r.tags.bot_id == me.id]
    if own_role and not message.content:
        return _Said("", to_the_bot=True, is_hidden=True)
    text = message.content
    for mention in (me.mention, f"<@!{me.id}>", *own_role):
        text = text.replace(mention, " ")
    to_the_bot = text != message.content or _replies_to(message, me)
    answers_a_person = message.type is discord.MessageType.reply
    if not to_the_bot and (setting is not TypedGuesses.ALL or answers_a_person):
        return None
    said = _Said(text.strip(" ,:"), to_the_bot)
    # Chat between people must cost no database job. Only digits count there, in any language.
    return said if to_the_bot or said.guess(None) is not None else None


def _replies_to(message: discord.Message, me: discord.Member) -> bool:
    earlier = message.reference.resolved if message.reference else None
    return isinstance(earlier, discord.Message) and earlier.author.id == me.id


def _caller(message: discord.Message, guild: discord.Guild) -> Caller:
    channel = message.channel
    location = Location(
        channel.id, channel.parent_id if isinstance(channel, discord.Thread) else None
    )
    return caller_of(message.author, guild.id, location, message.id)
