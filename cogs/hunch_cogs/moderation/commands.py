"""/moderate."""

import discord
from discord import app_commands

from hunch.services.moderation import evidence, ranking
from hunch_cogs.core.callers import name_of
from hunch_cogs.core.cog import Cog, admin_group, answered, handles
from hunch_cogs.core.request import Request
from hunch_cogs.economy.admin import WHY, Why, player_of
from hunch_cogs.moderation import cards
from hunch_cogs.moderation.cards import RollPage
from hunch_cogs.moderation.evidence_card import evidence_card
from hunch_cogs.ui.card import Card


class Moderation(Cog):
    moderate = admin_group("moderate", "Deal with a member who may be using a script")

    @moderate.command(description="How a member plays, beside the rest of this server")
    @app_commands.describe(member="Whose games")
    @answered
    async def inspect(self, request: Request, member: discord.User) -> Card:
        samples = await request.read(evidence.samples, player_of(member))
        own, others = await request.compute_paced(evidence.grade_samples, *samples)
        return evidence_card(name_of(member), own, others)

    @moderate.command(description="Take a member off every board, and out of every prize")
    @app_commands.describe(member="Who is unranked", reason=WHY)
    @answered
    async def unrank(self, request: Request, member: discord.User, reason: Why) -> Card:
        return cards.unranked_card(await request.write(ranking.unrank, player_of(member), reason))

    @moderate.command(description="Put an unranked member back on the boards")
    @app_commands.describe(member="Who is ranked again")
    @answered
    async def restore(self, request: Request, member: discord.User) -> Card:
        return cards.restored_card(await request.write(ranking.restore, member.id))

    @moderate.command(name="list", description="Who is barred or unranked")
    @answered
    async def roll(self, request: Request) -> Card:
        return cards.sanctioned_card(await request.read(ranking.sanctioned_members, 1))

    @handles(RollPage)
    async def turn_page(self, request: Request, pressed: RollPage) -> Card:
        return cards.sanctioned_card(
            await request.read(ranking.sanctioned_members, pressed.page)
        ).in_place()
