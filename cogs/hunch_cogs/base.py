"""What every cog is built from. A handler takes an `Ask` and returns what to show."""

import asyncio
import functools
import inspect
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Concatenate, NoReturn, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from hunch.services.backend import Backend, Busy
from hunch.services.games import GameView
from hunch.services.notes import Note
from hunch_cogs.ask import Ask
from hunch_cogs.backlog import Backlog
from hunch_cogs.boards import Boards
from hunch_cogs.courier import Courier
from hunch_cogs.lateness import Lateness
from hunch_cogs.reply import Answer
from hunch_cogs.ui.actions import Action, action_name
from hunch_cogs.ui.card import Card

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
F = TypeVar("F", bound=Callable[..., Any])

MAX_ANSWERING = 500
"""Past this many interactions under way, the next is told at once that the bot is busy."""

ADMINS = discord.Permissions(manage_guild=True)


class Wiring:
    """What the cogs of one bot share."""

    def __init__(self, client: discord.Client, backend: Backend) -> None:
        self.client = client
        self.backend = backend
        self.courier = Courier(client, backend)
        self.backlog = Backlog()
        self.boards = Boards()
        self.actions: dict[str, tuple[Action, Callable[..., Awaitable[Answer]]]] = {}
        self.observers: list[Callable[[str, str, float], None]] = []
        """Each is told of every interaction: its name, its `Outcome`, and the seconds it took."""
        self._answering: set[asyncio.Task[Any] | None] = set()
        self._lateness = Lateness()
        self._stopping = self._stopped = False

    async def answer(
        self, interaction: discord.Interaction, handler: Callable[[Ask], Awaitable[Answer]]
    ) -> None:
        if self._stopped:
            return
        ask, task = Ask(interaction, self.backend), asyncio.current_task()
        self._answering.add(task)
        began = time.perf_counter()
        try:
            full = self._stopping or len(self._answering) > MAX_ANSWERING
            await ask.answer(_turn_away if full else handler, self._lateness)
        finally:
            self._answering.discard(task)
        for observe in self.observers:
            observe(self._name_of(interaction), ask.outcome, time.perf_counter() - began)
        self.courier.deliver_fresh()

    async def finish(self, grace_seconds: float) -> None:
        """Let answers and deliveries that are under way go out, and begin no more."""
        self._stopping = True
        await self._finish_answers(grace_seconds)
        await self.courier.stop(grace_seconds)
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


class Cog(commands.Cog):
    def __init__(self, wiring: Wiring) -> None:
        self.wiring = wiring
        self.backend = wiring.backend
        for _, method in inspect.getmembers(self, inspect.ismethod):
            if action := getattr(method, "action", None):
                wiring.actions[action.name] = (action, method)
            if note := getattr(method, "note", None):
                wiring.courier.handlers[note] = method

    def show(self, ask: Ask, view: GameView, notice: str | None = None) -> Card:
        return self.wiring.boards.card(ask.interaction, view, notice)


def answered(
    handler: Callable[Concatenate[C, Ask, P], Awaitable[Answer]],
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Make a handler into a slash command's callback."""

    @functools.wraps(handler)
    async def callback(
        cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await cog.wiring.answer(interaction, lambda ask: handler(cog, ask, *args, **kwargs))

    return callback


def handles(action: Action) -> Callable[[F], F]:
    """Mark the handler of a button or modal. It gets the arguments that the custom id holds."""
    return _marked("action", action)


def delivers(note: type[Note]) -> Callable[[F], F]:
    """Mark the method that carries out a kind of outbox note. It gets the parcel and its note."""
    return _marked("note", note)


def admin_group(name: str, description: str) -> app_commands.Group:
    return app_commands.Group(name=name, description=description, default_permissions=ADMINS)


async def _turn_away(_: Ask) -> NoReturn:
    raise Busy


def _marked(attribute: str, value: object) -> Callable[[F], F]:
    def mark(method: F) -> F:
        setattr(method, attribute, value)
        return method

    return mark
