"""Granting the roles that are won, and saying how that went."""

from hunch.services.honours import AwardRole, RoleNews
from hunch.services.notes import Parcel
from hunch_cogs import roles
from hunch_cogs.base import Cog, delivers
from hunch_cogs.ui.profile import role_news_card


class Honours(Cog):
    @delivers(AwardRole)
    async def award(self, parcel: Parcel, note: AwardRole) -> None:
        await roles.grant(self.wiring.client, parcel.guild, note.player, note.role, "Won in Hunch")

    @delivers(RoleNews)
    async def tell(self, parcel: Parcel, note: RoleNews) -> None:
        await self.wiring.courier.post(parcel, role_news_card(note), calling=[note.player])
