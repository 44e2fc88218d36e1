"""The objects and settings that the cogs of one bot share."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import discord

from hunch.services.core.backend import Backend, Caller
from hunch.services.setup import welcome
from hunch.settings import TypedGuesses
from hunch_cogs.core.backlog import Backlog
from hunch_cogs.core.boards import Boards
from hunch_cogs.core.callers import caller_in, place_of
from hunch_cogs.core.delivery.outbox import OutboxSender
from hunch_cogs.core.dispatcher import Dispatcher
from hunch_cogs.core.grants import Grants
from hunch_cogs.core.questions import Questions
from hunch_cogs.core.reply import Answer, Reply
from hunch_cogs.core.request import Request
from hunch_cogs.ui import actions
from hunch_cogs.ui.custom_ids import Action
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.languages import first_language
from hunch_cogs.ui.refusals import Cause

ActionHandler = Callable[[Request, Any], Awaitable[Answer]]


class App:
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
        self.user_install_link: str | None = None
        """Where a member can add the app to their account, if the host allows that."""
        self.command_ids: Mapping[str, int] = {}
        self.typed_guesses = TypedGuesses.OFF
        self.retention_days: int | None = None
        self.backlog = Backlog()
        self.boards = Boards(modes)
        self.actions: dict[str, tuple[type[Action], ActionHandler]] = {
            actions.AnswerQuestion.name: (actions.AnswerQuestion, self.questions.answer)
        }
        """The handler of each button, menu and pop-up, by the name in its custom id."""
        self.for_chats: set[str] = {actions.AnswerQuestion.name}
        """The commands, such as `/play`, and the actions that work in chats."""
        self.observers: list[Callable[[str, str, float], None]] = []
        """Each is told of every interaction: its name, its `Outcome`, and the seconds it took."""
        self.stale_guilds: set[int] = set()
        """Servers that removed the bot between two sessions. discord.py keeps them in its cache."""
        self.dispatcher = Dispatcher(self)

    def is_member_of(self, guild: int) -> bool:
        """Return whether the bot is in the server.

        If not, discord.py makes up an interaction's `guild`.
        """
        return self.client.get_guild(guild) is not None and guild not in self.stale_guilds

    def joined_lately(self, guild: discord.Guild) -> int | None:
        """Return when the server added the bot, or None if that is too long ago for a welcome."""
        if guild.unavailable or guild.me is None or guild.me.joined_at is None:
            return None
        joined = int(guild.me.joined_at.timestamp())
        return joined if welcome.is_due(joined, self.backend.clock()) else None

    def caller(self, interaction: discord.Interaction) -> Caller:
        """Describe who is asking, and give a place that may be new its first language."""
        guild, is_member = interaction.guild, self.is_member_of(interaction.guild_id or 0)
        caller = caller_in(interaction, place_of(interaction, bot_is_member=is_member))
        if caller.place.is_chat:
            locale: discord.Locale | None = interaction.locale
        elif guild and is_member:
            locale = guild.preferred_locale if self.joined_lately(guild) else None
        else:
            locale = interaction.guild_locale
        return replace(caller, first_language=code) if (code := first_language(locale)) else caller

    def request(
        self,
        interaction: discord.Interaction,
        caller: Caller | None = None,
        on_slow_work: Callable[[], None] = lambda: None,
    ) -> Request:
        """Build the request for an interaction. An autocomplete passes only the interaction."""
        caller = caller or self.caller(interaction)
        reply = Reply(interaction, self.dispatcher.clock, caller.place)
        lacks_bot = not (caller.place.is_chat or self.is_member_of(caller.guild))
        return Request(
            interaction,
            caller,
            reply,
            self.backend,
            self.refusals,
            on_slow_work,
            server_lacks_bot=lacks_bot,
        )
