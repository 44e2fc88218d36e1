"""/privacy."""

import asyncio
from dataclasses import replace

from discord import app_commands

from hunch.services.core.backend import Caller
from hunch.services.core.types import Place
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
        async with self._exports.turn(request.caller.queue):
            data = [await request.read(privacy.export)]
            if other := await self._in_other_place(request):
                data.append(await self.backend.look(other, privacy.export))
            size_limit = request.interaction.filesize_limit
            return await asyncio.to_thread(cards.export_card, data, size_limit)

    @handles(actions.AskToErase)
    async def ask_to_erase(self, request: Request, _: actions.AskToErase) -> Card:
        other = await self._in_other_place(request)
        currency = await request.read(wallet.currency)
        also = other.place if other else None
        return cards.confirm_card(request.caller.place, currency, also).in_place()

    @handles(actions.PrivacyMenu)
    async def keep(self, request: Request, _: actions.PrivacyMenu) -> Card:
        return request.if_private(await self._menu_card(request))

    @handles(actions.Erase)
    async def erase(self, request: Request, _: actions.Erase) -> Card:
        place = request.caller.place
        if place.is_chat and not await request.read(privacy.is_stored):
            await request.acknowledge()  # A write would open the chat, and store more than before.
        else:
            await request.write(privacy.erase)
        if other := await self._in_other_place(request):
            await self.backend.write(other.guild, privacy.erase, other)
        return cards.erased_card(other.place if other and place.is_chat else place).in_place()

    async def _menu_card(self, request: Request) -> Card:
        place, currency = request.caller.place, await request.read(wallet.currency)
        return cards.menu_card(place, currency, self.app.privacy_url, self.app.typed_guesses)

    async def _in_other_place(self, request: Request) -> Caller | None:
        """Return the caller as they were here before the bot joined or left, if that is stored.

        A channel is a chat while its server lacks the bot, so it may have data in two places.
        """
        caller, server = request.caller, request.interaction.guild_id
        if server is None:
            return None
        key = server if caller.place.is_chat else Place.of_chat(caller.location.channel).key
        other = replace(caller, guild=key)
        return other if await self.backend.look(other, privacy.is_stored) else None
