"""/limits."""

from discord import app_commands
from discord.app_commands import Range

from hunch.services.economy import limits
from hunch.services.economy.limits import MAX_SHUT_OUT_DAYS, LossLimit
from hunch_cogs.core import amounts
from hunch_cogs.core.cog import Cog, answered
from hunch_cogs.core.request import Request
from hunch_cogs.economy.limits_cards import limits_card, shut_out_question
from hunch_cogs.ui.card import Card


class LimitsCog(Cog):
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
        request: Request,
        daily_loss: str | None = None,
        shut_out_days: Range[int, 1, MAX_SHUT_OUT_DAYS] | None = None,
    ) -> Card:
        if daily_loss is None and shut_out_days is None:
            return limits_card(await request.read(limits.limits))
        limit = None if daily_loss is None else await _loss_limit(request, daily_loss)
        if shut_out_days is not None and "shut_out" not in request.answers:
            raise shut_out_question(shut_out_days)
        return limits_card(await request.write(limits.set_limits, limit, shut_out_days))


async def _loss_limit(request: Request, typed: str) -> LossLimit:
    no_limit = typed.strip().lower() in ("none", "off", "no limit")
    return LossLimit(None if no_limit else await amounts.coins(request, typed))
