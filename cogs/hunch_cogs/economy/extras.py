"""Buying and wearing what every shop sells."""

from hunch.services.economy import extras
from hunch_cogs.core.cog import Cog, handles
from hunch_cogs.core.request import Request
from hunch_cogs.economy import extras_cards as cards
from hunch_cogs.economy.actions import BuyFreeze, BuyLook, ShowShelf, TakeOff, Wear
from hunch_cogs.ui.card import Card


class ExtrasCog(Cog):
    @handles(ShowShelf)
    async def shelf(self, request: Request, pressed: ShowShelf) -> Card:
        found = await request.read(extras.browse)
        return request.if_private(cards.shelf_card(found, pressed.shelf))

    @handles(BuyLook)
    async def buy_look(self, request: Request, pressed: BuyLook) -> Card:
        found = await request.write(extras.buy_look, pressed.look, pressed.price)
        return request.if_private(cards.bought_card(found, pressed.look))

    @handles(Wear)
    async def wear(self, request: Request, pressed: Wear) -> Card:
        found = await request.write(extras.wear, pressed.look)
        return request.if_private(cards.shelf_card(found, cards.shelf_of(pressed.look)))

    @handles(TakeOff)
    async def take_off(self, request: Request, pressed: TakeOff) -> Card:
        found = await request.write(extras.take_off, pressed.look)
        return request.if_private(cards.shelf_card(found, cards.shelf_of(pressed.look)))

    @handles(BuyFreeze)
    async def buy_freeze(self, request: Request, pressed: BuyFreeze) -> Card:
        found = await request.write(extras.buy_freeze, pressed.held, pressed.price)
        return request.if_private(cards.freeze_bought_card(found))
