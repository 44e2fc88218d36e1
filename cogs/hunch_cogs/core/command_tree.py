"""The slash commands in each language. Their names stay as they are."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from hunch_cogs.ui.languages import language_of
from hunch_cogs.ui.translation import write_for

_TRANSLATED = {
    Where.command_description,
    Where.group_description,
    Where.parameter_description,
    Where.choice_name,
}


class CommandTree(app_commands.CommandTree[discord.Client]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Suggestions for an option do not pass through `App.answer`."""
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
