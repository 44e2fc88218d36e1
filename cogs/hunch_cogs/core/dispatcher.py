"""The way that every slash command, button, menu and pop-up takes through the bot.

`Dispatcher.answer` has three steps:

1. Admit. Under overload, the excess is dropped before any work is done on it.
2. Run the handler, which returns a card or a pop-up. If that takes long, defer meanwhile. An error
   becomes a card that says why.
3. Reply.

discord.py routes slash commands. Components are routed here, by their custom id, because
discord.py's own routing needs the view in memory, which a restart loses.
"""

import asyncio
import logging
import math
import time
from contextlib import ExitStack, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import discord

from hunch.services.core.backend import Busy, Repeated, StorageUnavailable
from hunch.services.core.refusals import AdminsOnly
from hunch_cogs.core import chat_replies
from hunch_cogs.core.admission import Admission
from hunch_cogs.core.callers import is_from_before_joining
from hunch_cogs.core.chat_cards import CardFromBeforeJoining, OnlyInServers, with_home
from hunch_cogs.core.install import WORKS_WITHOUT_THE_BOT, BotNotInServer, invite_link
from hunch_cogs.core.outcomes import Outcome, explain
from hunch_cogs.core.reply import (
    FIRST_RESPONSE_SECONDS,
    NETWORK_ERRORS,
    Answer,
    DiscordClock,
    Expired,
)
from hunch_cogs.core.request import Handler, Request
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.custom_ids import action_name
from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.refusals import dead_button_card, warning
from hunch_cogs.ui.translation import _, write_for

if TYPE_CHECKING:
    from hunch_cogs.core.app import App

log = logging.getLogger(__name__)

DEFER_AT_SECONDS = 1.8
"""The age at which an interaction with no answer yet is deferred."""
SECONDS_PER_DEFERRAL = 0.0005
"""In a crowd, deferring starts earlier by this much for each one ahead, so that all are in time."""
MIN_RUN_SECONDS = 0.25
"""A handler gets at least this long before its deferral, since no pop-up can follow one."""
MAX_ANSWERING = 20_000
"""This bounds memory, as when Discord is slow to take replies. Past it, the bot says it is busy."""

_MOVE_BUTTONS = (
    actions.Tap,
    actions.OpenGuess,
    actions.SubmitGuess,
    actions.AnyNumber,
    actions.ShowBoard,
    actions.ChooseDoubts,
    actions.FollowHint,
    actions.GiveUp,
)
MOVES = frozenset({"/guess", "/giveup", "witness", "vote", *(each.name for each in _MOVE_BUTTONS)})
"""What a player does while their clock runs. It is dropped last, and timed from its sending."""

_COMPONENTS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_UNKNOWN = "unknown"
_INVALID_FORM = 50035
_NO_LAG_SECONDS = 0.01


class Dispatcher:
    def __init__(self, app: "App") -> None:
        self._app, self._backend = app, app.backend
        self.clock = DiscordClock()
        self.admission = Admission()
        self._latest_age = 0.0
        self._answering: set[asyncio.Task[Any] | None] = set()
        self._stopping = self._stopped = False

    def gateway_lag(self) -> int:
        """The seconds that the latest interaction took to arrive, rounded up."""
        return math.ceil(self._latest_age - _NO_LAG_SECONDS)

    async def on_command(self, interaction: discord.Interaction, handler: Handler) -> None:
        top = getattr(interaction.command, "root_parent", None) or interaction.command
        if getattr(top, "default_permissions", None) is not None:  # Discord has checked these.
            handler = partial(self._as_admin, handler)
        await self.answer(interaction, handler)

    async def on_component(self, interaction: discord.Interaction) -> None:
        if interaction.type in _COMPONENTS:
            await self.answer(interaction, partial(self._route, _custom_id(interaction)))

    async def answer(self, interaction: discord.Interaction, handler: Handler) -> None:
        """Admit the interaction, run its handler, and reply."""
        if self._stopped:
            return
        name, caller = self._name_of(interaction), self._app.caller(interaction)
        guild, queue = caller.guild, caller.queue
        is_move, began = name in MOVES, time.perf_counter()
        age = self.clock.age(interaction.id)
        self._latest_age = min(age, FIRST_RESPONSE_SECONDS)
        sent_at = int(discord.utils.utcnow().timestamp() - self._latest_age)

        if not self.admission.admit(queue, age, is_move=is_move):
            if is_move:
                self._backend.pending_moves.dropped(guild, sent_at)
            self._observe(name, Outcome.SHED, began)
            return

        write_for(language_of(interaction.locale))
        under_way = ExitStack()
        # Waiting for the solver is no sign of overload, and it has its own limits.
        request = self._app.request(interaction, caller, on_slow_work=under_way.close)
        reply, until_sent = request.reply, ExitStack()
        if not caller.place.lets_the_bot_post:
            until_sent.enter_context(self._app.sender.chats.answering(guild))
        self._answering.add(task := asyncio.current_task())
        try:
            with under_way:
                under_way.callback(lambda: self.admission.release(queue, reply.age))
                if is_move:
                    under_way.enter_context(self._backend.pending_moves.under_way(guild, sent_at))
                answer = await self._run(name, handler, request)
            if is_move and request.outcome in (Outcome.EXPIRED, Outcome.BUSY):
                self._backend.pending_moves.dropped(guild, sent_at)
            if answer is not None:
                await self._reply(answer, request)
        finally:
            reply.close()
            until_sent.close()
            interaction.message = None  # Its token may be kept, and this is most of its size.
            self._answering.discard(task)
        self._observe(name, request.outcome, began)
        self._app.sender.deliver_fresh()

    async def finish(self, grace_seconds: float) -> None:
        """Let the answers and posts that are under way go out, and begin no more."""
        self._stopping = True
        await self._finish_answers(grace_seconds)
        await self._app.sender.stop(grace_seconds)
        self._stopped = True
        await self._finish_answers(grace_seconds)

    async def _run(self, name: str, handler: Handler, request: Request) -> Answer | None:
        """Return what to show, or None if there is nobody to show it to."""
        reply, crowd = request.reply, self.admission.under_way(request.caller.queue)
        time_left = DEFER_AT_SECONDS - reply.age - crowd * SECONDS_PER_DEFERRAL
        timer = asyncio.get_running_loop().call_later(max(time_left, MIN_RUN_SECONDS), reply.defer)
        try:
            return await self._answer_or_refusal(name, handler, request)
        except Repeated:  # The first delivery of this interaction gives the answer.
            request.outcome = Outcome.REPEATED
        except Expired:
            request.outcome = Outcome.EXPIRED
        finally:
            timer.cancel()
        return None

    async def _answer_or_refusal(self, name: str, handler: Handler, request: Request) -> Answer:
        try:
            # Only Discord can say if it is really too old.
            if request.reply.age >= FIRST_RESPONSE_SECONDS:
                await request.reply.acknowledge()
            if self._stopping or len(self._answering) > MAX_ANSWERING:
                raise Busy
            self._require_available(name, request)
            return await self._app.questions.run(handler, request)
        except (Repeated, Expired):
            raise
        except Exception as error:
            request.outcome, refusal = explain(error, self._app.refusals)
        if request.outcome is Outcome.REFUSED and not request.has_written:
            with suppress(Busy, StorageUnavailable):
                await self._backend.claim(request.caller)
        return refusal

    def _require_available(self, name: str, request: Request) -> None:
        if request.server_lacks_bot and name not in WORKS_WITHOUT_THE_BOT:
            raise _bot_not_in_server(request.interaction)
        if is_from_before_joining(request.interaction, request.caller.place):
            raise CardFromBeforeJoining
        if request.caller.place.is_chat and name != _UNKNOWN and name not in self._app.for_chats:
            # Only a server that has the app's commands shows these, and it can add the bot.
            is_offered = request.interaction.is_guild_integration() and name.startswith("/")
            raise _bot_not_in_server(request.interaction) if is_offered else OnlyInServers

    async def _reply(self, answer: Answer, request: Request) -> None:
        reply = request.reply
        if reply.deferred and not isinstance(answer, Card):
            answer = warning(
                _("I was too slow to open that pop-up. Please press the button again.")
            )
        in_chat = not request.caller.place.lets_the_bot_post
        if in_chat and isinstance(answer, Card) and answer.public:
            answer = with_home(answer)
        final = request.outcome in (Outcome.ANSWERED, Outcome.REFUSED)
        try:
            await reply.send(answer, final=final)
        except (discord.HTTPException, *NETWORK_ERRORS) as error:
            if getattr(error, "code", None) == _INVALID_FORM:  # The card has a bug.
                with suppress(discord.HTTPException, *NETWORK_ERRORS):
                    await reply.send(explain(error, self._app.refusals)[1], final=final)
            else:
                log.warning("Discord did not take an answer: %s", error or type(error).__name__)
            return
        if isinstance(answer, Card) and (message := reply.sent.result()):
            try:
                if in_chat:
                    await chat_replies.follow_through(self._app, request, answer, message)
                if request.afterwards:
                    await request.afterwards(message)
            except (Busy, StorageUnavailable) as error:
                log.warning("What follows an answer was not saved: %r", error)

    async def _route(self, custom_id: str, request: Request) -> Answer:
        try:
            kind, handler = self._app.actions[action_name(custom_id)]
            action = kind.read(custom_id)
        except (KeyError, ValueError):
            return dead_button_card()
        if not action.for_admins:
            return await handler(request, action)
        if not self._app.grants.allow(request.interaction, action):
            raise AdminsOnly
        return await self._as_admin(lambda asked: handler(asked, action), request)

    async def _as_admin(self, handler: Handler, request: Request) -> Answer:
        """Run an admins' handler, and let the same member press what it shows."""
        answer = await handler(request)
        self._app.grants.extend(request.interaction, answer)
        return answer

    def _name_of(self, interaction: discord.Interaction) -> str:
        """The name of the command or action. It is one of a fixed set, whatever a client sends."""
        if interaction.command is not None:
            return f"/{interaction.command.qualified_name}"
        name = action_name(_custom_id(interaction))
        return name if name in self._app.actions else _UNKNOWN

    def _observe(self, name: str, outcome: Outcome, began: float) -> None:
        for observe in self._app.observers:
            observe(name, outcome, time.perf_counter() - began)

    async def _finish_answers(self, grace_seconds: float) -> None:
        if answering := [task for task in self._answering if task is not None]:
            await asyncio.wait(answering, timeout=grace_seconds)
            for task in answering:
                task.cancel()
            await asyncio.wait(answering)


def _custom_id(interaction: discord.Interaction) -> str:
    return str(dict(interaction.data or {}).get("custom_id"))


def _bot_not_in_server(interaction: discord.Interaction) -> BotNotInServer:
    reacts = interaction.client.intents.guild_messages
    return BotNotInServer(
        invite_link(interaction.application_id, with_reactions=reacts, guild=interaction.guild_id)
    )
