"""Why a request about coins was turned down, in words."""

from hunch.services.economy import refusals as r
from hunch.services.upkeep.stop_games import NothingToStop, OwnGame
from hunch_cogs.ui import words


def cause(error: Exception) -> str | None:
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
                f"Passing coins on needs an account {words.count(account_days, 'day')} old, and"
                f" {words.count(member_days, 'day')} on this server."
                f" You can pay {words.relative(allowed_at)}."
            )
        case r.PayLimitReached(0):
            return "Payments are turned off on this server."
        case r.PayLimitReached(limit, left, receiving=True):
            return f"They can receive {limit:,} a day, and {left:,} of that is left today."
        case r.PayLimitReached(limit, left):
            return f"You can send {limit:,} a day, and {left:,} of that is left today."
        case r.Barred():
            return "An admin has barred you from games and coins on this server."
        case r.NotForSale(role):
            return f"<@&{role}> is not for sale."
        case r.AlreadyOwned(role):
            return f"You already have <@&{role}>."
        case r.OfferChanged():
            return "The terms have changed since you saw them, so nothing was paid. Ask again."
        case r.StakesOff():
            return "Stakes are off on this server. `/play` without one is free."
        case r.StakeOutOfLimits(stake, least, most):
            return f"A stake here is from {least:,} to {most:,}, and that would be {stake:,}."
        case r.ShutOut(until):
            return f"You have shut yourself out of stakes until <t:{until}:f>. Free games are open."
        case r.LossLimitReached(limit):
            return f"That stake could take you past your daily loss limit of {limit:,}."
        case r.BadCurrency("name", most):
            return f"A currency's name has 1 to {most} characters."
        case r.BadCurrency():
            return "That is not an emoji. Pick one from Discord's emoji menu."
        case NothingToStop(player):
            return f"<@{player}> has no game open."
        case OwnGame():
            return "Your own game is under way, so only another admin can stop it."
        case r.ShopFull(limit):
            return f"There can be at most {limit:,} roles in the shop. Remove one first."
    return None
