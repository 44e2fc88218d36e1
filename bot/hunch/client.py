"""The Discord client: the cogs, on a database."""

import hashlib
import json
import logging
from typing import Any, NoReturn

import discord
from discord import app_commands
from discord.ext import commands

from hunch.services import lifecycle
from hunch.services.backend import NO_GUILD, Backend
from hunch.services.workers import Workers
from hunch.store.database import Database
from hunch_cogs.base import Cog, Wiring
from hunch_cogs.buttons import Buttons
from hunch_cogs.care import Care
from hunch_cogs.channel_rules import ChannelRules
from hunch_cogs.coach import Coach
from hunch_cogs.coins import Coins
from hunch_cogs.daily import Daily
from hunch_cogs.duels import Duels
from hunch_cogs.economy import Economy
from hunch_cogs.guide import Guide
from hunch_cogs.honours import Honours
from hunch_cogs.hosting import Hosting
from hunch_cogs.ladder import Ladder
from hunch_cogs.leaderboards import Leaderboards
from hunch_cogs.permissions import Permissions
from hunch_cogs.play import Play
from hunch_cogs.races import Races
from hunch_cogs.reverse import Reverse
from hunch_cogs.servers import Servers
from hunch_cogs.settings import Settings
from hunch_cogs.shop import Shop
from hunch_cogs.tournaments import Tournaments
from hunch_cogs.upkeep import Upkeep

log = logging.getLogger(__name__)

COGS: tuple[type[Cog], ...] = (
    Buttons,
    Play,
    Guide,
    Coach,
    Daily,
    Duels,
    Races,
    Tournaments,
    Hosting,
    Honours,
    Reverse,
    Coins,
    Ladder,
    Shop,
    Care,
    Economy,
    Leaderboards,
    ChannelRules,
    Settings,
    Permissions,
    Servers,
    Upkeep,
)
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, attach_files=True, send_messages_in_threads=True
)
STOP_GRACE_SECONDS = 3
_SLASH_COMMAND = discord.InteractionType.application_command

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Hunch(commands.AutoShardedBot):
    """The caller opens the database, and closes it after the bot."""

    def __init__(
        self,
        database: Database,
        workers: Workers,
        *,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        force_sync: bool = False,
        more_cogs: tuple[type[Cog], ...] = (),
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]  # None is its default.
        )
        backend = Backend(database, lambda: int(discord.utils.utcnow().timestamp()), workers)
        self.wiring = Wiring(self, backend)
        self.tree.error(self._on_tree_error)
        self._force_sync = force_sync
        self._cog_types = (*COGS, *more_cogs)

    def invite_link(self, *, with_roles: bool = False) -> str:
        permissions = PERMISSIONS | discord.Permissions(manage_roles=with_roles)
        return discord.utils.oauth_url(self.application_id or 0, permissions=permissions)

    def dispatch(self, event: str, /, *arguments: Any, **keywords: Any) -> None:
        """A slash command has its own task. Only the buttons' listener needs another."""
        if event != "interaction" or arguments[0].type is not _SLASH_COMMAND:
            super().dispatch(event, *arguments, **keywords)

    async def setup_hook(self) -> None:
        for cog in self._cog_types:
            await self.add_cog(cog(self.wiring))
        await self._sync_if_changed()

    async def close(self) -> None:
        """Finish what has been begun while Discord can still be told about it."""
        if not self.is_closed():
            for unasked in (Servers, Upkeep):
                await self.remove_cog(unasked.__cog_name__)
            await self.wiring.finish(STOP_GRACE_SECONDS)
            self.wiring.backend.workers.close()
        await super().close()

    async def _sync_if_changed(self) -> None:
        tree = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        described = json.dumps([self.application_id, tree], sort_keys=True)
        fingerprint = hashlib.sha256(described.encode()).hexdigest()
        backend = self.wiring.backend
        known = await backend.read(NO_GUILD, lifecycle.synced_commands)
        if self._force_sync or known != fingerprint:
            await self.tree.sync()
            await backend.write(NO_GUILD, lifecycle.commands_synced, fingerprint)
            log.info("Synced %d commands with Discord", len(tree))

    async def _on_tree_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """An error before any handler ran, such as a command that this version does not have."""

        async def fail(_: object) -> NoReturn:
            raise error

        await self.wiring.answer(interaction, fail)
