"""What the cogs of one bot share, and the way that every interaction takes through it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NoReturn

import discord

from hunch.services.core.backend import Backend, Busy
from hunch.services.setup import welcome
from hunch.settings import TypedGuesses
from hunch_cogs.core.backlog import Backlog
from hunch_cogs.core.boards import Boards
from hunch_cogs.core.delivery.outbox import OutboxSender
from hunch_cogs.core.grants import Grants
from hunch_cogs.core.install import WORKS_WITHOUT_THE_BOT, BotNotInServer, invite_link
from hunch_cogs.core.questions import Questions
from hunch_cogs.core.replies.deferrals import Deferrals
from hunch_cogs.core.replies.lateness import Lateness
from hunch_cogs.core.replies.reply import Answer
from hunch_cogs.core.request import Request
from hunch_cogs.ui import actions
from hunch_cogs.ui.custom_ids import Action, action_name
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.languages import first_language, language_of
from hunch_cogs.ui.refusals import Cause
from hunch_cogs.ui.translation import write_for

MAX_ANSWERING = 20_000
"""Only to bound memory: work is turned away by its wait, and a reply holds no place in a line."""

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
"""What a player does while their clock runs. These go first, and count from when they were sent."""


class App:
    """What the cogs of one bot share."""

    def __init__(
        self,
        client: discord.Client,
        backend: Backend,
        refusals: Sequence[Cause],
        modes: Sequence[ModeCards[Any]],
    ) -> None:
        self.client = client
        self.refusals = refusals
        self.backend = backend
        self.sender = OutboxSender(client, backend)
        self.questions = Questions(backend.clock)
        self.grants = Grants(backend.clock)
        self.privacy_url: str | None = None
        self.command_ids: Mapping[str, int] = {}
        self.typed_guesses = TypedGuesses.OFF
        self.retention_days: int | None = None
        self.welcomes_since = 0
        """A server that added the bot before then is not new."""
        self.backlog = Backlog()
        self.boards = Boards(modes)
        self.actions: dict[
            str, tuple[type[Action], Callable[[Request, Any], Awaitable[Answer]]]
        ] = {}
        self.observers: list[Callable[[str, str, float], None]] = []
        """Each is told of every interaction: its name, its `Outcome`, and the seconds it took."""
        self.stale_guilds: set[int] = set()
        """Servers that removed the bot between two sessions. discord.py keeps them in its cache."""
        self._answering: set[asyncio.Task[Any] | None] = set()
        self._lateness = Lateness()
        self._deferrals = Deferrals()
        self._stopping = self._stopped = False

    def is_member_of(self, guild: int) -> bool:
        """An interaction's own `guild` does not tell: discord.py makes one up if it has none."""
        return self.client.get_guild(guild) is not None and guild not in self.stale_guilds

    def joined_lately(self, guild: discord.Guild) -> int | None:
        """When the server added the bot, if that makes it a new one."""
        if guild.unavailable or guild.me is None or guild.me.joined_at is None:
            return None
        joined = int(guild.me.joined_at.timestamp())
        return joined if welcome.is_due(joined, self.welcomes_since, self.backend.clock()) else None

    def request(self, interaction: discord.Interaction) -> Request:
        member = interaction.guild_id is None or self.is_member_of(interaction.guild_id)
        request = Request(interaction, self.backend, self.refusals, bot_is_member=member)
        guild = interaction.guild
        locale = guild.preferred_locale if member and guild else interaction.guild_locale
        if (code := first_language(locale)) and guild and (not member or self.joined_lately(guild)):
            request.caller = replace(request.caller, first_language=code)
        return request

    async def answer(
        self, interaction: discord.Interaction, handler: Callable[[Request], Awaitable[Answer]]
    ) -> None:
        if self._stopped:
            return
        write_for(language_of(interaction.locale))
        request, task = self.request(interaction), asyncio.current_task()
        name = self._name_of(interaction)
        if not request.bot_is_member and name not in WORKS_WITHOUT_THE_BOT:
            handler = _ask_to_be_added
        self._answering.add(task)
        began = time.perf_counter()
        try:
            full = self._stopping or len(self._answering) > MAX_ANSWERING
            await request.answer(
                _turn_away if full else partial(self.questions.run, handler),
                self._lateness,
                self._deferrals,
                is_move=name in MOVES,
            )
        finally:
            self._answering.discard(task)
        for observe in self.observers:
            observe(name, request.outcome, time.perf_counter() - began)
        self.sender.deliver_fresh()

    async def finish(self, grace_seconds: float) -> None:
        """Let answers and deliveries that are under way go out, and begin no more."""
        self._stopping = True
        await self._finish_answers(grace_seconds)
        await self.sender.stop(grace_seconds)
        self._stopped = True
        await self._finish_answers(grace_seconds)

    async def _finish_answers(self, grace_seconds: float) -> None:
        if answering := [task for task in self._answering if task is not None]:
            await asyncio.wait(answering, timeout=grace_seconds)
            for task in answering:
                task.cancel()
            await asyncio.wait(answering)

    def _name_of(self, interaction: discord.Interaction) -> str:
        """One of a fixed set, whatever a client sends."""
        if interaction.command is not None:
            return f"/{interaction.command.qualified_name}"
        name = action_name(str(dict(interaction.data or {}).get("custom_id")))
        return name if name in self.actions else "unknown"


async def _ask_to_be_added(request: Request) -> NoReturn:
    interaction = request.interaction
    reacts = interaction.client.intents.guild_messages
    raise BotNotInServer(
        invite_link(interaction.application_id, with_reactions=reacts, guild=interaction.guild_id)
    )


async def _turn_away(_: Request) -> NoReturn:
    raise Busy
