"""The Discord client: the cogs, on a database."""

import hashlib
import json
import logging
from typing import NoReturn

import discord
from discord import app_commands
from discord.ext import commands

from hunch.database.base import Database
from hunch.services.core import command_sync
from hunch.services.core.backend import NO_GUILD, Backend
from hunch.services.core.queues.workers import Workers
from hunch.settings import TypedGuesses
from hunch_cogs.core.app import App
from hunch_cogs.core.cog import Cog
from hunch_cogs.core.command_tree import (
    CommandTree,
    Descriptions,
    SyncRefused,
    offer_in_chats,
    upload_commands,
)
from hunch_cogs.core.http_hooks import http_hooks
from hunch_cogs.core.install import invite_link, user_install_link
from hunch_cogs.features import COGS, MODE_CARDS, REFUSALS
from hunch_cogs.races.messages import RaceMessages
from hunch_cogs.ui.languages import CATALOGUES
from hunch_cogs.upkeep.loops import Upkeep
from hunch_cogs.upkeep.server_events import ServerEvents

log = logging.getLogger(__name__)

STOP_GRACE_SECONDS = 3

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Hunch(commands.AutoShardedBot):
    """The bot. Its caller opens the database first, and closes it afterwards."""

    def __init__(
        self,
        database: Database,
        workers: Workers,
        *,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        force_sync: bool = False,
        privacy_url: str | None = None,
        typed_guesses: TypedGuesses = TypedGuesses.OFF,
        retention_days: int | None = None,
        more_cogs: tuple[type[Cog], ...] = (),
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=CommandTree,
            intents=discord.Intents(
                guilds=True,
                guild_messages=typed_guesses is not TypedGuesses.OFF,
                message_content=typed_guesses is TypedGuesses.ALL,
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            http_trace=http_hooks(),
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]  # None is its default.
        )
        backend = Backend(database, lambda: int(discord.utils.utcnow().timestamp()), workers)
        self.app = App(self, backend, REFUSALS, MODE_CARDS)
        self.app.privacy_url = privacy_url
        self.app.typed_guesses = typed_guesses
        self.app.retention_days = retention_days
        self.tree.error(self._on_tree_error)
        self._force_sync = force_sync
        self._cog_types = (*COGS, *more_cogs)

    def invite_link(self, *, with_roles: bool = False) -> str:
        return invite_link(
            self.application_id or 0,
            with_roles=with_roles,
            with_reactions=self.intents.guild_messages,
        )

    async def on_interaction(self, interaction: discord.Interaction, /) -> None:
        await self.app.dispatcher.on_component(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """Skip text commands. There are none, and discord.py would log each unknown one."""

    async def setup_hook(self) -> None:
        if self.application and self.application.user_integration_config:
            self.app.user_install_link = user_install_link(self.application.id)
        user_install = self.app.user_install_link is not None
        for cog_type in self._cog_types:
            await self.add_cog(cog := cog_type(self.app))
            if cog.works_in_chats:
                offer_in_chats(cog.get_app_commands(), user_install=user_install)
        await self._sync_if_changed()

    async def close(self) -> None:
        """Finish what has been begun while Discord can still be told about it."""
        if not self.is_closed():
            for unasked in (RaceMessages, ServerEvents, Upkeep):
                await self.remove_cog(unasked.__cog_name__)
            await self.app.dispatcher.finish(STOP_GRACE_SECONDS)
            self.app.backend.workers.close()
        await super().close()

    async def _sync_if_changed(self) -> None:
        tree = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps([self.application_id, tree], sort_keys=True).encode())
        for name in sorted(CATALOGUES):
            digest.update(CATALOGUES[name].read_bytes())
        fingerprint = digest.hexdigest()
        backend = self.app.backend
        known, ids = await backend.read(NO_GUILD, command_sync.synced_commands)
        if self._force_sync or known != fingerprint:
            try:
                ids = await upload_commands(self.tree, Descriptions())
            except (discord.HTTPException, app_commands.CommandSyncFailure) as error:
                raise SyncRefused(str(error)) from error
            await backend.write(NO_GUILD, command_sync.commands_synced, fingerprint, ids)
            log.info("Synced %d commands with Discord", len(tree))
        self.app.command_ids = ids

    async def _on_tree_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Answer an error from before any handler ran, such as an unknown command."""

        async def fail(_: object) -> NoReturn:
            raise error

        await self.app.dispatcher.answer(interaction, fail)
