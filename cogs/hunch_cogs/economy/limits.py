"""/limits."""

from discord import app_commands
from discord.app_commands import Range

from hunch.services.economy import limits
from hunch.services.economy.limits import MAX_SHUT_OUT_DAYS, LossLimit
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.inputs import amounts
from hunch_cogs.core.inputs.typed import is_no_limit
from hunch_cogs.core.reply import Answer
from hunch_cogs.core.request import Request
from hunch_cogs.economy.actions import ChooseLossLimit, SetLossLimit, TakeBreak
from hunch_cogs.economy.limits_cards import limits_card, shut_out_question
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.modal import NUMBER_FIELD, number_modal
from hunch_cogs.ui.translation import _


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
        return await self._set(request, daily_loss, shut_out_days)

    @handles(actions.ShowLimits)
    async def show_limits(self, request: Request, pressed: actions.ShowLimits) -> Card:
        return request.if_private(await self._set(request, None, None))

    @handles(ChooseLossLimit)
    async def choose_loss_limit(self, request: Request, pressed: ChooseLossLimit) -> Answer:
        # Translators: {word} is an English word, which must be typed as it is.
        label, hint = (
            _("The most that you can lose in a day"),
            _("Type none for no limit."),
        )
        return number_modal(_("Daily loss limit"), SetLossLimit(), label, hint)

    @handles(SetLossLimit)
    async def set_loss_limit(self, request: Request, pressed: SetLossLimit) -> Card:
        return request.if_private(await self._set(request, request.typed(NUMBER_FIELD), None))

    @handles(TakeBreak)
    async def shut_out(self, request: Request, pressed: TakeBreak) -> Card:
        days = request.answers.get("shut_out") or int(request.chosen[0])
        return await self._set(request, None, days)

    async def _set(
        self, request: Request, daily_loss: str | None, shut_out_days: int | None
    ) -> Card:
        if daily_loss is None and shut_out_days is None:
            return limits_card(await request.read(limits.limits))
        limit = None if daily_loss is None else await _loss_limit(request, daily_loss)
        if shut_out_days is not None and "shut_out" not in request.answers:
            raise shut_out_question(shut_out_days)
        return limits_card(await request.write(limits.set_limits, limit, shut_out_days))


async def _loss_limit(request: Request, typed: str) -> LossLimit:
    no_limit = await is_no_limit(request, typed)
    return LossLimit(None if no_limit else await amounts.coins(request, typed))
