"""/balance, /bonus, /pay and /history."""

import discord
from discord import app_commands

from hunch.services.economy import wallet
from hunch.services.economy.refusals import BadRecipient, BonusTaken
from hunch.services.economy.wallet import Payment
from hunch_cogs.core.callers import Someone
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.inputs import amounts, options
from hunch_cogs.core.reply import Answer
from hunch_cogs.core.request import Request
from hunch_cogs.economy.actions import ChoosePayment, ClaimBonus, HistoryPage, Pay
from hunch_cogs.economy.wallet_cards import balance_card, bonus_card, history_card, payment_card
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.modal import NUMBER_FIELD, number_modal
from hunch_cogs.ui.translation import _


class Wallet(Cog):
    @app_commands.command(description="Your coins")
    @answered
    async def balance(self, request: Request) -> Card:
        return balance_card(await request.read(wallet.balance))

    @app_commands.command(description="Collect today's bonus")
    @answered
    async def bonus(self, request: Request) -> Card:
        return await self._bonus(request)

    @app_commands.command(description="Give some of your coins to another member")
    @app_commands.describe(member="Who gets them", amount=options.AMOUNT)
    @answered
    async def pay(self, request: Request, member: discord.User, amount: str) -> Card:
        return await _pay(request, Someone.of(member, request.caller.place), amount)

    @app_commands.command(description="Where your coins came from and went")
    @answered
    async def history(self, request: Request) -> Card:
        return await self.turn_page(request, HistoryPage(1))

    @handles(HistoryPage)
    async def turn_page(self, request: Request, pressed: HistoryPage) -> Card:
        return history_card(await request.read(wallet.history, pressed.page)).in_place()

    @handles(actions.ShowBalance)
    async def show_balance(self, request: Request, pressed: actions.ShowBalance) -> Card:
        return request.if_private(balance_card(await request.read(wallet.balance)))

    @handles(ClaimBonus)
    async def claim_bonus(self, request: Request, pressed: ClaimBonus) -> Card:
        return request.if_private(await self._bonus(request))

    async def _bonus(self, request: Request) -> Card:
        try:
            return bonus_card(await request.write(wallet.claim_bonus))
        except BonusTaken:
            await request.write(wallet.note_bonus_visit)
            raise

    @handles(ChoosePayment)
    async def choose_payment(self, request: Request, pressed: ChoosePayment) -> Answer:
        hint = _("A payment cannot be taken back.")
        return number_modal(
            _("Pay a member"), Pay(), _("How much?"), hint, member=_("Who gets it?")
        )

    @handles(Pay)
    async def submit_payment(self, request: Request, pressed: Pay) -> Card:
        if (member := request.chosen_member) is None:
            raise BadRecipient(yourself=False)
        return await _pay(request, member, request.typed(NUMBER_FIELD))


async def _pay(request: Request, member: Someone, amount: str) -> Card:
    payment = Payment(
        member.id, member.can_play, await amounts.amount(request, amount), member.name
    )
    paid = await request.write(wallet.pay, payment)
    return payment_card(request.caller.name, member.id, member.name, *paid)
