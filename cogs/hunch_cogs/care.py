"""/limits and /privacy."""

import asyncio

from discord import app_commands
from discord.app_commands import Range

from hunch.services import care, privacy
from hunch.services.care import MAX_SHUT_OUT_DAYS, LossLimit
from hunch.services.numbers import parse_number
from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog, answered, handles
from hunch_cogs.ui import actions
from hunch_cogs.ui import privacy as cards
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.limits import limits_card


class Care(Cog):
    @app_commands.command(
        description="Limit what you can lose in a day, or take a break from stakes"
    )
    @app_commands.describe(
        daily_loss="The most that you can lose in a day, or none. Loosening it takes a day",
        shut_out_days="Shut yourself out of stakes for this many days. It cannot be undone",
    )
    @answered
    async def limits(
        self,
        ask: Ask,
        daily_loss: str | None = None,
        shut_out_days: Range[int, 1, MAX_SHUT_OUT_DAYS] | None = None,
    ) -> Card:
        if daily_loss is None and shut_out_days is None:
            return limits_card(await ask.look(care.limits))
        limit = None if daily_loss is None else _loss_limit(daily_loss)
        return limits_card(await ask.act(care.set_limits, limit, shut_out_days))

    @app_commands.command(name="privacy", description="Get a copy of your data, or delete it")
    @answered
    async def menu(self, ask: Ask) -> Card:
        return cards.menu_card()

    @handles(actions.EXPORT)
    async def export(self, ask: Ask) -> Card:
        data = await ask.look(privacy.export)
        return await asyncio.to_thread(cards.export_card, data, ask.interaction.filesize_limit)

    @handles(actions.ASK_TO_ERASE)
    async def ask_to_erase(self, ask: Ask) -> Card:
        return cards.confirm_card().in_place()

    @handles(actions.PRIVACY)
    async def keep(self, ask: Ask) -> Card:
        return cards.menu_card().in_place()

    @handles(actions.ERASE)
    async def erase(self, ask: Ask) -> Card:
        await ask.act(privacy.erase)
        return cards.erased_card().in_place()


def _loss_limit(typed: str) -> LossLimit:
    no_limit = typed.strip().lower() in ("none", "off", "no limit")
    return LossLimit(None if no_limit else parse_number(typed))
