"""/shop, and granting and taking back the roles that it sells."""

from contextlib import suppress

import discord
from discord import app_commands

from hunch.services import shop
from hunch.services.notes import Parcel
from hunch.services.shop import GrantRole, RevokeRole
from hunch.services.types import Listing
from hunch_cogs import roles
from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog, answered, delivers, handles
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.shop import receipt_card, shop_card

GRANT_WAIT_SECONDS = 10


class Shop(Cog):
    @app_commands.command(name="shop", description="Spend coins on roles")
    @answered
    async def browse(self, ask: Ask) -> Card:
        return shop_card(await ask.look(shop.browse))

    @handles(actions.BUY)
    async def buy(self, ask: Ask, role: int, price: int, days: int | None) -> Card:
        has_role = ask.member.get_role(role) is not None
        number = await ask.act(shop.buy, Listing(role, price, days), has_role)
        caller = ask.caller
        await self.wiring.courier.deliver_now(caller.guild, caller.player, GRANT_WAIT_SECONDS)
        return receipt_card(role, await ask.look(shop.receipt, number))

    @delivers(GrantRole)
    async def grant(self, parcel: Parcel, note: GrantRole) -> None:
        if not await self.backend.read(parcel.guild, shop.is_pending, note.purchase):
            return
        why = "Bought in Hunch's shop"
        await roles.grant(self.wiring.client, parcel.guild, note.player, note.role, why)

    @delivers(RevokeRole)
    async def revoke(self, parcel: Parcel, note: RevokeRole) -> None:
        if await self.backend.read(parcel.guild, shop.holds, note.player, note.role):
            return  # Bought again while this note waited for another try.
        with suppress(discord.NotFound):  # The member or the role has gone already.
            await self.wiring.client.http.remove_role(
                parcel.guild, note.player, note.role, reason="Its time in Hunch is over"
            )
