"""Granting the roles that are won, and saying how that went."""

from hunch.services.core.calendar import YEAR
from hunch.services.core.outbox import Delivery
from hunch.services.scores import roles as won_roles
from hunch.services.scores.roles import AwardRole, RolePost
from hunch_cogs.core.cog import Cog, delivers, draws
from hunch_cogs.core.delivery import roles
from hunch_cogs.core.delivery.post_updater import Drawing, PostLocation
from hunch_cogs.scores.profile_cards import role_news_card
from hunch_cogs.ui.translation import _


class WonRoles(Cog):
    @delivers(AwardRole)
    async def award(self, delivery: Delivery, note: AwardRole) -> None:
        await roles.grant(
            self.app.client, delivery.guild, note.player, note.role, _("Won in Hunch")
        )

    @draws(RolePost, won_roles.notice)
    async def draw_notice(self, _: PostLocation, news: RolePost) -> Drawing:
        return Drawing(role_news_card(news), kept_seconds=YEAR, calling=[news.player])
