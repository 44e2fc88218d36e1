"""Sends the slash commands to Discord. Descriptions are translated, and names are not."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.translation import write_for

_ENTRY_POINT = 4
_ENTRY_POINT_REMOVED = 50240
_TRANSLATED = {
    Where.command_description,
    Where.group_description,
    Where.parameter_description,
    Where.choice_name,
}


class SyncRefused(discord.DiscordException):
    """Discord did not take the slash commands. The message is Discord's own reason."""


class CommandTree(app_commands.CommandTree[discord.Client]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Set the language for autocomplete, which does not pass through the dispatcher."""
        write_for(language_of(interaction.locale))
        return True


class Descriptions(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location not in _TRANSLATED:
            return None
        said = language_of(locale).messages.pgettext("command", string.message)
        return said if said != string.message else None


def offer_in_chats(
    commands: Iterable[app_commands.Command[Any, ..., Any] | app_commands.Group],
    *,
    user_install: bool,
) -> None:
    """Offer members' commands in the bot's DMs, and with `user_install` in every other chat.

    Discord refuses a command that lists a kind of install which the app has turned off.
    """
    for command in commands:
        if command.default_permissions is None:
            command.allowed_installs = app_commands.AppInstallationType(
                guild=True, user=user_install
            )
            command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=user_install
            )


async def upload_commands(
    tree: app_commands.CommandTree[Any], translator: Descriptions
) -> dict[str, int]:
    """Replace Discord's list of commands with the tree's, and return their ids by name."""
    await tree.set_translator(translator)
    try:
        return {command.name: command.id for command in await tree.sync()}
    except discord.HTTPException as error:
        if error.code != _ENTRY_POINT_REMOVED:
            raise
    # An app with Activities has an entry point command, which a sync must include. discord.py's
    # tree cannot hold one, so the list is sent through its HTTP client.
    http, application = tree.client.http, tree.client.application_id
    kept = [c for c in await http.get_global_commands(application) if c["type"] == _ENTRY_POINT]
    own = [await c.get_translated_payload(tree, translator) for c in tree.get_commands()]
    synced = await http.bulk_upsert_global_commands(application, [*own, *kept])
    return {c["name"]: int(c["id"]) for c in synced if c["type"] != _ENTRY_POINT}
