"""Who may press a button that is for admins.

A server can grant an admins' command to a member who lacks Manage Server, and Discord tells a bot
of that only by letting the command through. So such a member may press what that command showed.
"""

from collections.abc import Callable

import discord
from cachetools import TTLCache

from hunch_cogs.core.reply import Answer
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.custom_ids import Action

GRANT_SECONDS = 15 * 60
MAX_GRANTS = 20_000


class Grants:
    def __init__(self, clock: Callable[[], int]) -> None:
        self._shown: TTLCache[tuple[int | None, int, str], bool, int] = TTLCache(
            MAX_GRANTS, GRANT_SECONDS, clock
        )

    def allow(self, interaction: discord.Interaction, action: Action) -> bool:
        granted = _key(interaction, action.custom_id) in self._shown
        return interaction.permissions.manage_guild or granted

    def extend(self, interaction: discord.Interaction, answer: Answer) -> None:
        """Let the member press the buttons on the answer to a command that they could run."""
        if not interaction.permissions.manage_guild:
            for shown in answer.actions() if isinstance(answer, Card) else [answer]:
                self._shown[_key(interaction, shown.custom_id)] = True


def _key(interaction: discord.Interaction, custom_id: str) -> tuple[int | None, int, str]:
    return interaction.guild_id, interaction.user.id, custom_id
