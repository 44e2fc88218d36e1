"""The wording of refusals about coins."""

from hunch.services.core.calendar import DAY
from hunch.services.core.types import Currency
from hunch.services.economy import refusals as r
from hunch.services.upkeep.stop_games import NothingToStop, OwnGame
from hunch_cogs.economy.extras_cards import freezes_button, price_changed_card
from hunch_cogs.economy.shop_cards import listing_changed_card
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import play_button
from hunch_cogs.ui.card import Card
from hunch_cogs.ui.refusals import warning
from hunch_cogs.ui.translation import _, ngettext


def cause(error: Exception) -> str | Card | None:
    match error:
        case r.NotEnoughCoins(have, need, wins_pay=False):
            return _("You need {need} for that, and you have {have}.", need=need, have=have)
        case r.NotEnoughCoins(have, need):
            said = _(
                "You need {need} for that, and you have {have}. Win games to earn more.",
                need=need,
                have=have,
            )
            return warning(said, play_button())
        case r.MoreThanTheyHave(have):
            return _("That member has only {have}, so nothing was taken.", have=have)
        case r.NothingToMove(have):
            return _("The balance is empty.") if have == 0 else _("The amount must be at least 1.")
        case r.BalanceFull(limit):
            return _("That could take a balance past its limit of {limit}.", limit=limit)
        case r.BonusTaken(next_at):
            return _(
                "You have had today's bonus. The next is ready from {time}.",
                time=words.at_time(next_at),
            )
        case r.BadRecipient(True):
            return _("You cannot pay yourself.")
        case r.BadRecipient():
            return _("Only members of this server can be paid, and not bots or barred players.")
        case r.TooNewToPay(account_days, member_days, allowed_at):
            # Translators: {age} and {stay} are numbers of days, such as "30 days".
            return _(
                "Payments, wagers and entry fees need an account {age} old, and {stay} on this"
                " server. You can use them from {date}.",
                age=words.seconds(account_days * DAY),
                stay=words.seconds(member_days * DAY),
                date=words.on_date(allowed_at),
            )
        case r.PayLimitReached(0):
            return _("Payments are turned off on this server.")
        case r.PayLimitReached(limit, left, receiving=True):
            return _(
                "They can receive {limit} a day, and {left} of that is left today.",
                limit=limit,
                left=left,
            )
        case r.PayLimitReached(limit, left):
            return _(
                "You can send {limit} a day, and {left} of that is left today.",
                limit=limit,
                left=left,
            )
        case r.OverThePayLimit(0):
            return _("Payments are turned off on this server, and so are wagers and entry fees.")
        case r.OverThePayLimit(limit, left):
            return _(
                "Wagers and entry fees count toward the {limit} a day for payments, and {left}"
                " is left.",
                limit=limit,
                left=left,
            )
        case r.Barred(currency):
            return _(
                "An admin has barred you from games and {currency} on this server.",
                currency=words.currency_name(Currency(currency, "")),
            )
        case r.Unranked():
            return warning(
                _(
                    "An admin has unranked you, so you cannot play for prizes. You can still"
                    " play for fun."
                ),
                play_button(),
            )
        case r.NoBonusHere():
            return warning(_("This server has no daily bonus."), play_button())
        case r.NoRoomForBonus(next_at):
            return _(
                "You have reached today's cap on prizes, so there is no room for a bonus. The"
                " cap resets at {time}.",
                time=words.at_time(next_at),
            )
        case r.NotAPlayer():
            return _("That is a bot, and bots do not play. Pick a member.")
        case r.BarAlready(player, barred=True):
            return _("{member} is barred already, so nothing changed.", member=f"<@{player}>")
        case r.BarAlready(player):
            return _("{member} is not barred, so nothing changed.", member=f"<@{player}>")
        case r.StakeLimitsCross(least, most):
            return _(
                "`min_stake` would be {least}, which is above `max_stake` at {most}. Set both in"
                " one command.",
                least=least,
                most=most,
            )
        case r.FeesOff():
            return _(
                "Stakes are off on this server, and so are wagers and entry fees. An admin can"
                " turn them on with `/economy set stakes:True`."
            )
        case r.NotForSale(role):
            return _("{role} is not for sale.", role=f"<@&{role}>")
        case r.AlreadyOwned(role):
            return _("You already have {role}.", role=f"<@&{role}>")
        case r.LookOwned():
            return _("You own that already, so nothing was paid.")
        case r.LookNotOwned():
            return _("You do not own that. You can buy it in `/shop`.")
        case r.FreezesFull(most):
            return ngettext(
                "You hold {n} freeze, which is the limit, so nothing was paid.",
                "You hold {n} freezes, which is the limit, so nothing was paid.",
                most,
            )
        case r.FreezesChanged(held):
            return warning(
                _("That button is old, so nothing was paid. Your freezes now: {held}.", held=held),
                freezes_button(),
            )
        case r.ListingChanged():
            return listing_changed_card(error)
        case r.PriceChanged():
            return price_changed_card(error)
        case r.OfferChanged():
            return _("The terms have changed since you saw them, so nothing was paid. Ask again.")
        case r.StakesOff():
            return warning(
                _("Stakes are off on this server. You can play for free."), play_button()
            )
        case r.StakeOutOfLimits(stake, least, most):
            return _(
                "A stake, wager or fee here is from {least} to {most}, not {stake}.",
                least=least,
                most=most,
                stake=stake,
            )
        case r.ShutOut(until):
            return _(
                "You have shut yourself out of stakes, wagers and entry fees until {time}. Free"
                " games are open.",
                time=f"<t:{until}:f>",
            )
        case r.LossLimitReached(limit):
            return _(
                "If you lost that much, you would be past your daily loss limit of {limit}, so"
                " nothing was paid.",
                limit=limit,
            )
        case r.BadCurrency("name", most):
            return ngettext(
                "A currency's name has 1 to {n} character.",
                "A currency's name has 1 to {n} characters.",
                most,
            )
        case r.BadCurrency():
            return _("That is not one emoji. Pick exactly one from Discord's emoji menu.")
        case NothingToStop(player):
            return _("{member} has no game open.", member=f"<@{player}>")
        case OwnGame():
            return _("Your own game is under way, so only another admin can stop it.")
        case r.ShopFull(limit):
            return ngettext(
                "There can be at most {n} role in the shop. Remove one first.",
                "There can be at most {n} roles in the shop. Remove one first.",
                limit,
            )
    return None
