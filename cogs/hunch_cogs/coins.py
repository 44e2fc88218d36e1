"""/balance, /bonus, /pay and /history."""

import discord
from discord import app_commands

from hunch.services import coins
from hunch.services.coins import Payment
from hunch.services.numbers import parse_amount
from hunch_cogs import options
from hunch_cogs.ask import Ask
from hunch_cogs.base import Cog, answered, handles
from hunch_cogs.ui import actions
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.coins import balance_card, bonus_card, history_card, payment_card


class Coins(Cog):
    @app_commands.command(description="Your coins")
    @answered
    async def balance(self, ask: Ask) -> Card:
        return balance_card(await ask.look(coins.balance))

    @app_commands.command(description="Collect today's bonus")
    @answered
    async def bonus(self, ask: Ask) -> Card:
        return bonus_card(await ask.act(coins.claim_bonus))

    @app_commands.command(description="Give some of your coins to another member")
    @app_commands.describe(member="Who gets them", amount=options.AMOUNT)
    @answered
    async def pay(self, ask: Ask, member: discord.User, amount: str) -> Card:
        payment = Payment(
            member.id,
            can_receive=isinstance(member, discord.Member) and not member.bot,
            amount=parse_amount(amount),
        )
        return payment_card(ask.caller.name, member.id, *await ask.act(coins.pay, payment))

    @app_commands.command(description="Where your coins came from and went")
    @answered
    async def history(self, ask: Ask) -> Card:
        return await self.turn_page(ask, 1)

    @handles(actions.HISTORY)
    async def turn_page(self, ask: Ask, number: int) -> Card:
        return history_card(await ask.look(coins.history, number)).in_place()
