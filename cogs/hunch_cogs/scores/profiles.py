"""/profile."""

import discord
from discord import app_commands

from hunch.services.core import charts
from hunch.services.core.queues.pace import Pace
from hunch.services.scores import profiles, sharing
from hunch.services.scores.profiles import Profile
from hunch_cogs.core.app import App
from hunch_cogs.core.callers import name_of
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.request import Request
from hunch_cogs.core.versioned_cache import LOOKS_PER_WINDOW
from hunch_cogs.scores import actions
from hunch_cogs.scores.profile_cards import private_profile_card, shared_profile_card
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.chart_labels import labels, worded
from hunch_cogs.ui.translation import for_everyone


class Profiles(Cog):
    works_in_chats = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._looks = Pace(LOOKS_PER_WINDOW)

    @app_commands.command(description="A player's record, rating, accuracy and achievements")
    @app_commands.describe(member="Whose (default: yours)")
    @answered
    async def profile(self, request: Request, member: discord.User | None = None) -> Card:
        player = member or request.interaction.user
        own = player.id == request.caller.player
        return private_profile_card(
            name_of(player), *await self._drawn(request, player.id), own=own
        )

    @handles(actions.ShowProfile)
    async def own_profile(self, request: Request, _: actions.ShowProfile) -> Card:
        drawn = await self._drawn(request, request.caller.player)
        return request.if_private(private_profile_card(request.caller.name, *drawn, own=True))

    @handles(actions.ShareProfile)
    async def share(self, request: Request, _: actions.ShareProfile) -> Card:
        drawn = await self._drawn(request, request.caller.player, public=True)
        await request.write(sharing.count_share)
        return shared_profile_card(request.caller.name, *drawn)

    async def _drawn(
        self, request: Request, player: int, *, public: bool = False
    ) -> tuple[Profile, bytes | None]:
        self._looks.count(request.caller.player, self.backend.clock())
        found = await request.read(profiles.profile, player)
        if not found.games:
            return found, None
        with for_everyone(public):
            wording = worded(labels)
        return found, await request.compute_paced(
            charts.form_chart, found.accuracies, found.wins_by_attempts, wording
        )
