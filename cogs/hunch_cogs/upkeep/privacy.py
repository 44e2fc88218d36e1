"""/privacy."""

import asyncio

from discord import app_commands

from hunch.services.economy import wallet
from hunch.services.upkeep import privacy
from hunch_cogs.core.app import App
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.request import Request
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.upkeep import privacy_cards as cards
from hunch_cogs.upkeep.export_limits import ExportLimits, too_many_exports_card


class Privacy(Cog):
    works_in_chats = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._exports = ExportLimits(self.backend.clock)

    @app_commands.command(name="privacy", description="Get a copy of your data, or delete it")
    @answered
    async def menu(self, request: Request) -> Card:
        return await self._menu_card(request)

    @handles(actions.Export)
    async def export(self, request: Request, _: actions.Export) -> Card:
        if next_at := self._exports.count(request.caller):
            return too_many_exports_card(next_at)
        await request.acknowledge(new_message=True)
        async with self._exports.turn(request.caller.guild):
            data = await request.read(privacy.export)
            size_limit = request.interaction.filesize_limit
            return await asyncio.to_thread(cards.export_card, data, size_limit)

    @handles(actions.AskToErase)
    async def ask_to_erase(self, request: Request, _: actions.AskToErase) -> Card:
        return cards.confirm_card(await request.read(wallet.currency)).in_place()

    @handles(actions.PrivacyMenu)
    async def keep(self, request: Request, _: actions.PrivacyMenu) -> Card:
        return (await self._menu_card(request)).in_place()

    @handles(actions.Erase)
    async def erase(self, request: Request, _: actions.Erase) -> Card:
        await request.write(privacy.erase)
        return cards.erased_card().in_place()

    async def _menu_card(self, request: Request) -> Card:
        currency = await request.read(wallet.currency)
        return cards.menu_card(currency, self.app.privacy_url, self.app.typed_guesses)
