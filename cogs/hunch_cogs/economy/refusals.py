"""Why a request about coins was turned down, in words."""

from hunch.services.economy import refusals as r
from hunch.services.upkeep.stop_games import NothingToStop, OwnGame
from hunch_cogs.economy.actions import Shelf, ShowShelf
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import play_button
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _


def cause(error: Exception) -> str | Card | None:
    match error:
        case r.NotEnoughCoins(have, need):
            return f"That takes {need:,}, and the balance is {have:,}."
        case r.NothingToMove(have):
            return "The balance is empty." if have == 0 else "The amount must be at least 1."
        case r.BalanceFull(limit):
            return f"That could take a balance past its limit of {limit:,}."
        case r.BonusTaken(next_at):
            return f"You have had today's bonus. The next is {words.relative(next_at)}."
        case r.BadRecipient(True):
            return "You cannot pay yourself."
        case r.BadRecipient():
            return "Only members of this server can be paid, and not bots or barred players."
        case r.TooNewToPay(account_days, member_days, allowed_at):
            return (
                "Payments, wagers and entry fees need an account"
                f" {words.count(account_days, 'day')} old, and {words.count(member_days, 'day')}"
                " on this server."
                f" You can use them {words.relative(allowed_at)}."
            )
        case r.PayLimitReached(0):
            return "Payments are turned off on this server."
        case r.PayLimitReached(limit, left, receiving=True):
            return f"They can receive {limit:,} a day, and {left:,} of that is left today."
        case r.PayLimitReached(limit, left):
            return f"You can send {limit:,} a day, and {left:,} of that is left today."
        case r.OverThePayLimit(0):
            return "Payments are turned off on this server, and so are wagers and entry fees."
        case r.OverThePayLimit(limit, left):
            return (
                f"Wagers and entry fees count toward the {limit:,} a day for payments,"
                f" and {left:,} is left."
            )
        case r.Barred(currency):
            return f"An admin has barred you from games and {words.plain(currency)} on this server."
        case r.Unranked():
            return warning(
                _(
                    "An admin has unranked you, so you cannot play for prizes. You can still"
                    " play for fun."
                ),
                play_button(),
            )
        case r.NoBonusHere():
            return warning("This server has no daily bonus, but games have prizes.", play_button())
        case r.NoRoomForBonus(next_at):
            return (
                "You have reached today's cap on prizes, so there is no room for a bonus."
                f" The cap resets {words.relative(next_at)}."
            )
        case r.NotAPlayer():
            return "That is a bot, and bots do not play. Pick a member."
        case r.BarAlready(player, barred=True):
            return f"<@{player}> is barred already, so nothing changed."
        case r.BarAlready(player):
            return f"<@{player}> is not barred, so nothing changed."
        case r.StakeLimitsCross(least, most):
            return (
                f"`min_stake` would be {least:,}, which is above `max_stake` at {most:,}."
                " Set both in one command."
            )
        case r.FeesOff():
            return (
                "Stakes are off on this server, and so are wagers and entry fees."
                " An admin can turn them on with `/economy set stakes:True`."
            )
        case r.NotForSale(role):
            return f"<@&{role}> is not for sale."
        case r.AlreadyOwned(role):
            return f"You already have <@&{role}>."
        case r.LookOwned():
            return "You own that already, so nothing was paid."
        case r.LookNotOwned():
            return "You do not own that. You can buy it in `/shop`."
        case r.FreezesFull(most):
            return f"You hold {most:,} freezes, which is the limit, so nothing was paid."
        case r.FreezesChanged(held):
            return warning(
                f"That button is old, so nothing was paid. Your freezes now: {held:,}.",
                Button("Freezes", ShowShelf(Shelf.FREEZES)),
            )
        case r.OfferChanged():
            return "The terms have changed since you saw them, so nothing was paid. Ask again."
        case r.StakesOff():
            return warning("Stakes are off on this server. You can play for free.", play_button())
        case r.StakeOutOfLimits(stake, least, most):
            return f"A stake, wager or fee here is from {least:,} to {most:,}, not {stake:,}."
        case r.ShutOut(until):
            return f"You have shut yourself out of stakes until <t:{until}:f>. Free games are open."
        case r.LossLimitReached(limit):
            return f"That stake could take you past your daily loss limit of {limit:,}."
        case r.BadCurrency("name", most):
            return f"A currency's name has 1 to {most} characters."
        case r.BadCurrency():
            return "That is not one emoji. Pick exactly one from Discord's emoji menu."
        case NothingToStop(player):
            return f"<@{player}> has no game open."
        case OwnGame():
            return "Your own game is under way, so only another admin can stop it."
        case r.ShopFull(limit):
            return f"There can be at most {limit:,} roles in the shop. Remove one first."
    return None
