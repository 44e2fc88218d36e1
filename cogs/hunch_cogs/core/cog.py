"""What every cog is built from. A handler takes a `Request` and returns what to show."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, ClassVar, Concatenate, NamedTuple, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from hunch.services.core import posts
from hunch.services.core.outbox import Note
from hunch.services.core.posts import Loader, Post
from hunch.services.games.views import BoardPost, GameView, InPlay
from hunch_cogs.core.app import App
from hunch_cogs.core.boards import Notice
from hunch_cogs.core.delivery.post_updater import digest_of
from hunch_cogs.core.reply import Answer
from hunch_cogs.core.request import Request
from hunch_cogs.core.sent_message import SentMessage
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.custom_ids import Action

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
F = TypeVar("F", bound=Callable[..., Any])


ADMINS = discord.Permissions(manage_guild=True)


class _Drawn(NamedTuple):
    post: type[Post]
    load: Loader


class Cog(commands.Cog):
    works_in_chats: ClassVar[bool] = False
    """Whether its commands and buttons work in chats too. Those for admins never do."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.backend = app.backend
        for _, method in inspect.getmembers(self, inspect.ismethod):
            if action := getattr(method, "action", None):
                if action.name in app.actions:
                    raise TypeError(f"two handlers take the action {action.name}")
                app.actions[action.name] = (action, method)
                if self.works_in_chats and not action.for_admins:
                    app.for_chats.add(action.name)
            if note := getattr(method, "note", None):
                app.sender.handlers[note] = method
            if drawn := getattr(method, "drawn", None):
                app.sender.posts.kinds[drawn.post] = (drawn.load, method)
        for command in self.get_app_commands() if self.works_in_chats else ():
            if command.default_permissions is None:
                below = command.walk_commands() if isinstance(command, app_commands.Group) else ()
                app.for_chats.update(f"/{each.qualified_name}" for each in (command, *below))

    def show(self, request: Request, view: GameView, notice: Notice = None) -> Card:
        shown = self.app.boards.card(request, view, notice)
        if isinstance(view, InPlay) and view.public:
            request.afterwards = functools.partial(
                self._keep_up_board, request, view.heading.id, shown
            )
        return shown

    async def _keep_up_board(
        self, request: Request, game: int, shown: Card, message: SentMessage
    ) -> None:
        if message.public:
            board = (request.caller.location.channel, BoardPost(game), message.id, digest_of(shown))
            await self.backend.write(request.caller.guild, posts.adopt, *board)


def answered(
    handler: Callable[Concatenate[C, Request, P], Awaitable[Answer]],
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Make a handler into a slash command's callback."""

    @functools.wraps(handler)
    async def callback(
        cog: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await cog.app.dispatcher.on_command(
            interaction, lambda request: handler(cog, request, *args, **kwargs)
        )

    return callback


def handles(action: type[Action]) -> Callable[[F], F]:
    """Mark the handler of a button, menu or modal. It gets the request and the action."""
    return _marked("action", action)


def delivers(note: type[Note]) -> Callable[[F], F]:
    """Mark the method that carries out a kind of outbox note. It gets the delivery and its note."""
    return _marked("note", note)


def draws(post: type[Post], load: Loader) -> Callable[[F], F]:
    """Mark the method that draws a kind of posted card, from its location and what `load` read."""
    return _marked("drawn", _Drawn(post, load))


def admin_group(name: str, description: str) -> app_commands.Group:
    return app_commands.Group(name=name, description=description, default_permissions=ADMINS)


def _marked(attribute: str, value: object) -> Callable[[F], F]:
    def mark(method: F) -> F:
        setattr(method, attribute, value)
        return method

    return mark
