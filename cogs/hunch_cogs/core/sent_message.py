"""A message that an interaction's token can change, for the 15 minutes that the token lasts."""

from collections.abc import Sequence
from typing import NamedTuple

import discord

from hunch_cogs.ui.card import Card

TOKEN_LIFE_SECONDS = 15 * 60


class SentMessage(NamedTuple):
    interaction: discord.Interaction
    id: int
    public: bool
    is_original: bool
    """Whether it is the first response, or the pressed message, and not a follow-up."""

    async def edit(self, card: Card) -> None:
        view, files, nobody = card.view(), card.files(), pings(())
        if self.is_original:
            await self.interaction.edit_original_response(
                view=view, attachments=files, allowed_mentions=nobody
            )
        else:
            await self.interaction.followup.edit_message(
                self.id, view=view, attachments=files, allowed_mentions=nobody
            )

    async def delete(self) -> None:
        if self.is_original:
            await self.interaction.delete_original_response()
        else:
            await self.interaction.followup.delete_message(self.id)


def is_alive(interaction: discord.Interaction) -> bool:
    """Return whether the interaction's token can still be used."""
    return (discord.utils.utcnow() - interaction.created_at).total_seconds() < TOKEN_LIFE_SECONDS


def pings(players: Sequence[int], role: int | None = None) -> discord.AllowedMentions:
    """Allow a message to ping only these members and this role."""
    allowed = discord.AllowedMentions.none()
    allowed.users = [discord.Object(player) for player in players] or False
    allowed.roles = [discord.Object(role)] if role else False
    return allowed
