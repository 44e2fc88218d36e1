"""/shop: buying its roles, titles, styles and freezes, and granting and taking back the roles."""

from discord import app_commands

from hunch.services.core.outbox import Delivery
from hunch.services.core.types import Listing
from hunch.services.economy import extras, shop
from hunch.services.economy.shop import GrantRole
from hunch.services.scores.roles import RevokeRole
from hunch_cogs.core.cog import Cog, answered, delivers, handles
from hunch_cogs.core.delivery import roles
from hunch_cogs.core.request import Request
from hunch_cogs.economy import actions, extras_cards
from hunch_cogs.economy.shop_cards import receipt_card, shop_card
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.translation import _

GRANT_WAIT_SECONDS = 10


class Shop(Cog):
    @app_commands.command(
        name="shop", description="Spend coins on titles, board styles, freezes and roles"
    )
    @answered
    async def browse(self, request: Request) -> Card:
        return shop_card(await request.read(shop.browse))

    @handles(actions.ShowShop)
    async def open(self, request: Request, pressed: actions.ShowShop) -> Card:
        return request.if_private(shop_card(await request.read(shop.browse)))

    @handles(actions.Buy)
    async def buy(self, request: Request, pressed: actions.Buy) -> Card:
        has_role = request.member.get_role(pressed.role) is not None
        number = await request.write(
            shop.buy, Listing(pressed.role, pressed.price, pressed.days), has_role
        )
        caller = request.caller
        await self.app.sender.deliver_now(caller.guild, caller.player, GRANT_WAIT_SECONDS)
        receipt = await request.read(shop.receipt, number)
        return request.if_private(receipt_card(pressed.role, receipt))

    @delivers(GrantRole)
    async def grant(self, delivery: Delivery, note: GrantRole) -> None:
        if not await self.backend.read(delivery.guild, shop.is_pending, note.purchase):
            return
        why = _("Bought in Hunch's shop")
        await roles.grant(self.app.client, delivery.guild, note.player, note.role, why)

    @delivers(RevokeRole)
    async def revoke(self, delivery: Delivery, note: RevokeRole) -> None:
        if await self.backend.read(delivery.guild, shop.is_entitled, note.player, note.role):
            return  # The role was bought again while this note waited for a retry.
        why = _("Its time in Hunch is over")
        await roles.revoke(self.app.client, delivery.guild, note.player, note.role, why)


class ExtrasCog(Cog):
    @handles(actions.ShowShelf)
    async def shelf(self, request: Request, pressed: actions.ShowShelf) -> Card:
        found = await request.read(extras.browse)
        return request.if_private(extras_cards.shelf_card(found, pressed.shelf))

    @handles(actions.BuyLook)
    async def buy_look(self, request: Request, pressed: actions.BuyLook) -> Card:
        found = await request.write(extras.buy_look, pressed.look, pressed.price)
        return request.if_private(extras_cards.bought_card(found, pressed.look))

    @handles(actions.Wear)
    async def wear(self, request: Request, pressed: actions.Wear) -> Card:
        found = await request.write(extras.wear, pressed.look)
        return request.if_private(
            extras_cards.shelf_card(found, extras_cards.shelf_of(pressed.look))
        )

    @handles(actions.TakeOff)
    async def take_off(self, request: Request, pressed: actions.TakeOff) -> Card:
        found = await request.write(extras.take_off, pressed.look)
        return request.if_private(
            extras_cards.shelf_card(found, extras_cards.shelf_of(pressed.look))
        )

    @handles(actions.BuyFreeze)
    async def buy_freeze(self, request: Request, pressed: actions.BuyFreeze) -> Card:
        found = await request.write(extras.buy_freeze, pressed.held, pressed.price)
        return request.if_private(extras_cards.freeze_bought_card(found))
