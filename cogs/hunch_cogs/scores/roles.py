"""Granting the roles that are won, and saying how that went."""

from hunch.services.core.outbox import Delivery
from hunch.services.scores.roles import AwardRole, RoleNews
from hunch_cogs.core.cog import Cog, delivers
from hunch_cogs.core.delivery import roles
from hunch_cogs.scores.profile_cards import role_news_card
from hunch_cogs.ui.translation import _


class WonRoles(Cog):
    @delivers(AwardRole)
    async def award(self, delivery: Delivery, note: AwardRole) -> None:
        await roles.grant(
            self.app.client, delivery.guild, note.player, note.role, _("Won in Hunch")
        )

    @delivers(RoleNews)
    async def tell(self, delivery: Delivery, note: RoleNews) -> None:
        await self.app.sender.post(delivery, role_news_card(note), calling=[note.player])
