"""/economy."""

import discord
from discord import app_commands
from discord.app_commands import Range

from hunch.services.core import charts
from hunch.services.core.types import Listing
from hunch.services.economy import admin as economy_admin
from hunch.services.economy import shop
from hunch.services.economy.refusals import NotAPlayer
from hunch.services.economy.shop import MAX_DAYS
from hunch.services.upkeep import stop_games
from hunch_cogs.core.cog import Cog, admin_group, answered
from hunch_cogs.core.delivery.roles import require_safe_to_offer
from hunch_cogs.core.inputs import amounts, options
from hunch_cogs.core.request import Request
from hunch_cogs.economy import admin_cards as cards
from hunch_cogs.economy.shop_cards import on_sale_card, withdrawn_card
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.chart_labels import labels, own_name, worded
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _

Why = Range[str, 1, 200]
WHY = "Why; it goes in the log"


class EconomyCog(Cog):
    economy = admin_group("economy", "Run this server's coins")

    @economy.command(
        name="show", description="The settings, and a chart of where coins come from and go"
    )
    @answered
    async def overview(self, request: Request) -> Card:
        overview = await request.read(economy_admin.overview)
        chart = await request.compute_paced(
            charts.flow_chart,
            worded(lambda: cards.labelled_flows(overview)),
            own_name(overview.settings.currency),
            worded(labels),
        )
        return cards.overview_card(overview, chart)

    @economy.command(
        name="set", description="Change the currency, prizes, caps, stakes or payments"
    )
    @app_commands.describe(
        name="What the currency is called, in the plural",
        emoji="The currency's emoji",
        prize_percent="Game and ladder prizes, as a percentage of the usual: 0 to 1,000",
        daily_cap="The most that a player can get in prizes and bonus in a day",
        bonus="The daily bonus; a streak raises it to double",
        stakes="Whether players may stake coins on a game",
        edge_percent="The least share of stakes that the bot keeps on average: 1 to 10",
        min_stake="The smallest stake, from 10 up",
        max_stake="The largest stake",
        pay_limit="The most that a player can send, or receive, in a day; 0 turns /pay off",
        account_days="How old an account must be to use /pay",
        member_days="How long a player must have been here to use /pay",
    )
    @answered
    async def configure(
        self,
        request: Request,
        name: str | None = None,
        emoji: str | None = None,
        prize_percent: int | None = None,
        daily_cap: str | None = None,
        bonus: str | None = None,
        stakes: bool | None = None,
        edge_percent: float | None = None,
        min_stake: str | None = None,
        max_stake: str | None = None,
        pay_limit: str | None = None,
        account_days: int | None = None,
        member_days: int | None = None,
    ) -> Card:
        if not request.options:
            return warning(
                _("Nothing changed, because no option was given. `/economy show` lists them.")
            )
        given = {
            option: await amounts.coins(request, value) if option in _AMOUNTS else value
            for option, value in request.options.items()
        }
        return cards.saved_card(await request.write(economy_admin.configure, given))

    @economy.command(description="Give a player coins, outside the daily cap")
    @app_commands.describe(member="Who gets them", amount="Such as 1500 or 2k", reason=WHY)
    @answered
    async def grant(self, request: Request, member: discord.User, amount: str, reason: Why) -> Card:
        adjusted = await request.write(
            economy_admin.grant, player_of(member), await amounts.coins(request, amount), reason
        )
        return cards.adjusted_card(adjusted)

    @economy.command(description="Take coins from a player")
    @app_commands.describe(member="Who loses them", amount=options.AMOUNT, reason=WHY)
    @answered
    async def take(self, request: Request, member: discord.User, amount: str, reason: Why) -> Card:
        adjusted = await request.write(
            economy_admin.take, member.id, await amounts.amount(request, amount), reason
        )
        return cards.adjusted_card(adjusted)

    @economy.command(description="Stop a player from starting games and from using coins")
    @app_commands.describe(member="Who is barred", reason=WHY)
    @answered
    async def bar(self, request: Request, member: discord.User, reason: Why) -> Card:
        return cards.barred_card(
            await request.write(economy_admin.bar, player_of(member), True, reason)
        )

    @economy.command(description="Lift a bar")
    @app_commands.describe(member="Who may play again", reason=WHY)
    @answered
    async def unbar(self, request: Request, member: discord.User, reason: Why) -> Card:
        return cards.barred_card(await request.write(economy_admin.bar, member.id, False, reason))

    @economy.command(description="Stop a player's open games, and refund any stake")
    @app_commands.describe(member="Whose games", reason="Why; it goes in the log and the result")
    @answered
    async def stop(self, request: Request, member: discord.User, reason: Why) -> Card:
        return cards.stopped_card(
            member.id, await request.write(stop_games.stop, member.id, reason)
        )

    @economy.command(description="Put a role in the shop, or change its price")
    @app_commands.describe(
        role="A role with no moderation powers",
        price="Such as 1500 or 2k",
        days="How long a buyer keeps it (default: for good)",
    )
    @answered
    async def sell(
        self,
        request: Request,
        role: discord.Role,
        price: str,
        days: Range[int, 1, MAX_DAYS] | None = None,
    ) -> Card:
        require_safe_to_offer(request, role)
        listing = Listing(role.id, await amounts.coins(request, price), days)
        return on_sale_card(await request.write(shop.put_on_sale, listing), role.id)

    @economy.command(description="Take a role out of the shop. Those who bought it keep it")
    @app_commands.describe(role="The role")
    @answered
    async def unsell(self, request: Request, role: discord.Role) -> Card:
        return withdrawn_card(await request.write(shop.withdraw, role.id), role.id)


def player_of(member: discord.User) -> int:
    if member.bot:
        raise NotAPlayer
    return member.id


_AMOUNTS = ("daily_cap", "bonus", "min_stake", "max_stake", "pay_limit")
