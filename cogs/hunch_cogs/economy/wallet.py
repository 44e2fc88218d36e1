"""/balance, /bonus, /pay and /history."""

import discord
from discord import app_commands

from hunch.services.economy import wallet
from hunch.services.economy.wallet import Payment
from hunch_cogs.core import amounts, options
from hunch_cogs.core.cog import Cog, answered, handles
from hunch_cogs.core.request import Request, name_of
from hunch_cogs.economy.wallet_cards import balance_card, bonus_card, history_card, payment_card
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Card


class Wallet(Cog):
    @app_commands.command(description="Your coins")
    @answered
    async def balance(self, request: Request) -> Card:
        return balance_card(await request.read(wallet.balance))

    @app_commands.command(description="Collect today's bonus")
    @answered
    async def bonus(self, request: Request) -> Card:
        return bonus_card(await request.write(wallet.claim_bonus))

    @app_commands.command(description="Give some of your coins to another member")
    @app_commands.describe(member="Who gets them", amount=options.AMOUNT)
    @answered
    async def pay(self, request: Request, member: discord.User, amount: str) -> Card:
        payment = Payment(
            member.id,
            can_receive=isinstance(member, discord.Member) and not member.bot,
            amount=await amounts.amount(request, amount),
            name=name_of(member),
        )
        return payment_card(
            request.caller.name,
            words.member(member.id, name_of(member)),
            *await request.write(wallet.pay, payment),
        )

    @app_commands.command(description="Where your coins came from and went")
    @answered
    async def history(self, request: Request) -> Card:
        return await self.turn_page(request, actions.HistoryPage(1))

    @handles(actions.HistoryPage)
    async def turn_page(self, request: Request, pressed: actions.HistoryPage) -> Card:
        return history_card(await request.read(wallet.history, pressed.page)).in_place()
