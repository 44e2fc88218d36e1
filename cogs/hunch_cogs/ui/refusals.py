"""The one place where a refusal becomes words: its cause, and what to do about it."""

from hunch.engine.board import AlreadyGuessed, GameOver, OutOfRange
from hunch.engine.limits import InvalidRules
from hunch.services import refusals as r
from hunch.services.backend import Busy, StorageUnavailable, Unconfirmed
from hunch.services.numbers import MAX_LENGTH
from hunch.services.refusals import NumberFault, RoleFault
from hunch.solver.pricing import LEAST_RETURN
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card, Tone, card
from hunch_cogs.ui.tournament_refusals import about_tournaments

_NUMBER_FAULTS = {
    NumberFault.EMPTY: "That was empty. Type a whole number, such as 42.",
    NumberFault.TOO_LONG: f"That is too long for a number: {MAX_LENGTH} characters at most.",
    NumberFault.NEGATIVE: "“{}” is negative. Type a whole number from 0 up.",
    NumberFault.FRACTION: "“{}” is not a whole number.",
    NumberFault.AMBIGUOUS: "“{}” could be read in more than one way. Type it in digits alone.",
    NumberFault.NOT_A_NUMBER: "“{}” is not a number. Type it in digits, such as 42.",
}
_ROLE_FAULTS = {
    RoleFault.NOT_GRANTABLE: "Discord does not let anyone grant it.",
    RoleFault.BOT_LACKS_PERMISSION: "I need the Manage Roles permission.",
    RoleFault.ABOVE_THE_BOT: "it is not below my highest role. Move mine above it.",
    RoleFault.ABOVE_THE_LISTER: "it is above your own highest role.",
    RoleFault.MODERATES: "it has moderation powers, on the server or in a channel.",
}


def refusal_card(error: Exception) -> Card | None:
    """The card for an error that is to be expected, or None for a bug."""
    text = (
        _about_games(error)
        or _about_coins(error)
        or _about_stakes(error)
        or _about_company(error)
        or _about_setup(error)
        or about_tournaments(error)
    )
    way_out = []
    if isinstance(error, r.AlreadyDuelling):  # Its card may have gone with its channel.
        way_out = [Button("Go to it", actions.RESUME_DUEL(error.duel), primary=True)]
    return card(f"⚠️ {text}", way_out, tone=Tone.WARNING) if text else None


def bug_card(reference: str) -> Card:
    return card(
        "⚠️ Something went wrong on our side. Your game and coins are safe; please try again.",
        words.small(f"If it keeps happening, give the bot's host this reference: `{reference}`"),
        tone=Tone.BAD,
    )


def dead_button_card() -> Card:
    return card("⚠️ This button is not one that I know. `/help` lists what I do.", tone=Tone.WARNING)


def _about_games(error: Exception) -> str | None:
    match error:
        case r.BadNumber(text, fault):
            return _NUMBER_FAULTS[fault].format(words.plain(text))
        case OutOfRange(guess, accepted):
            return f"{guess:,} is outside {words.span(accepted)}. That cost no attempt."
        case AlreadyGuessed(guess, hint):
            known = f", and the number is {hint}" if hint else ""
            return f"{guess:,} has already been tried{known}. That cost no attempt."
        case GameOver():
            return "That game is over. Start another with `/play`."
        case InvalidRules():
            return f"Those rules do not work: {words.plain(str(error), 200)}."
        case r.NoOpenGame():
            return "You have no game open. Start one with `/play`."
        case r.NoSuchGame(game):
            return f"There is no game {game} on this server."
        case r.NotYourGame():
            return "That is somebody else's game. Start your own with `/play`."
        case r.WrongChannel(allowed):
            return f"Games cannot start here. Play in {words.channels(allowed)}."
        case r.RulesLocked():
            return "An admin has locked this channel's rules. Use `/play` with no options."
        case r.PresetWithRange(preset):
            return f"{preset.capitalize()} has its own range and attempts. Give it or a range."
        case r.StillThinking():
            return "I am still working on your last request. Ask again once it has arrived."
        case r.SolverResting(until):
            return f"That is a lot of thinking at once. Ask again {words.relative(until)}."
        case r.NoHintsHere():
            return "Hints are only for free solo games. `/review` is open once this one is over."
        case r.NoFinishedGame():
            return "You have not finished a game yet. Start one with `/play`."
        case r.StillOpen(game):
            return f"Game {game} is still being played, so its seed is still a secret."
        case r.ReverseOver():
            return "That game is over. Start another with `/reverse`."
        case r.CustomWithoutRange():
            return "A custom range needs `high`. `low` is 1 unless you give it."
    return None


def _about_coins(error: Exception) -> str | None:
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
        case r.PayLimitReached(limit, left, receiving):
            who = "They can receive" if receiving else "You can send"
            return f"{who} {limit:,} a day, and {left:,} of that is left today."
        case r.Barred():
            return "An admin has barred you from games and coins on this server."
        case r.CapReached():
            return (
                "Today's cap is full, so nothing was banked. Your climb will keep until tomorrow."
            )
        case r.LadderMovedOn():
            return "Your ladder has moved on since that button. `/ladder` shows where it stands."
        case r.NotForSale(role):
            return f"<@&{role}> is not for sale."
        case r.AlreadyOwned(role):
            return f"You already have <@&{role}>."
        case r.OfferChanged():
            return "The terms have changed since you saw them, so nothing was paid. Ask again."
    return None


def _about_stakes(error: Exception) -> str | None:
    match error:
        case r.StakesOff():
            return "Stakes are off on this server. `/play` without one is free."
        case r.FinishFirst():
            return "You already have a game open, so nothing was staked. `/play` brings it back."
        case r.StakeOutOfLimits(stake, least, most):
            return f"A stake here is from {least:,} to {most:,}, and that would be {stake:,}."
        case r.ShutOut(until):
            return f"You have shut yourself out of stakes until <t:{until}:f>. Free games are open."
        case r.LossLimitReached(limit):
            return f"That stake could take you past your daily loss limit of {limit:,}."
        case r.NoStakeOffered(None):
            return (
                "No stake is offered with shift or chaos: nobody has proved how well they can be"
                " played, so there is no fair price."
            )
        case r.NoStakeOffered(float(returned)):
            return (
                "No stake is offered on these rules: the best known play would get back only"
                f" {words.percent(returned)} of it, which is under {words.percent(LEAST_RETURN)}."
            )
    return None


def _about_company(error: Exception) -> str | None:
    match error:
        case r.RaceRunning():
            return "This channel already has a race. `/race stop` ends it."
        case r.NoRace():
            return "This channel has no race."
        case r.CannotLeaveRace():
            return "A race is everyone's, so it cannot be given up. Just stop guessing."
        case r.CoolingDown(until):
            return f"Not so fast: you can guess again {words.relative(until)}."
        case r.RoleRequired(role):
            return f"This is only for <@&{role}>."
        case r.AlreadyDuelling(duel):
            return f"You are already in duel {duel}. Finish or withdraw it first."
        case r.BadOpponent():
            return "A duel needs one opponent: another member of this server, or me."
        case r.DuelClosed():
            return "That challenge is no longer open."
        case r.NotYourDuel():
            return "That duel is between others. Start your own with `/duel`."
        case r.NoWagerWithBot():
            return "Wagers are only between members."
        case r.WagerOverLimit(limit, left):
            return f"A wager counts toward the {limit:,} a day for payments, and {left:,} is left."
        case r.NoSuchSeason(current):
            return f"There is no such season yet: this is season {current}."
        case r.SeasonOver(season):
            return f"Season {season} has ended already."
        case r.RaceElsewhere(channel):
            return f"That race takes guesses only in <#{channel}>."
        case r.AdminsOnly():
            return "That needs the Manage Server permission."
    return None


def _about_setup(error: Exception) -> str | None:
    match error:
        case r.OutOfBounds(option, least, most):
            return f"`{option}` must be from {least:,} to {most:,}."
        case r.BadCurrency("name", most):
            return f"A currency's name has 1 to {most} characters."
        case r.BadCurrency():
            return "That is not an emoji. Pick one from Discord's emoji menu."
        case r.UnsafeRole(role, fault):
            return f"<@&{role}> cannot be handed out: {_ROLE_FAULTS[fault]}"
        case r.NothingToStop(player):
            return f"<@{player}> has no game open."
        case r.OwnGame():
            return "Your own game is under way, so only another admin can stop it."
        case r.UnknownTimeZone(text):
            return (
                f"“{words.plain(text)}” is not one time zone that I know. Type a large city near"
                " you and pick from the list, such as `Asia/Kolkata`."
            )
        case r.Contradiction(first, second):
            return f"`{first}` and `{second}` contradict each other. Give one of them."
        case r.NotListed(channel):
            return (
                f"<#{channel}> is not on the list of play channels. To keep games out of it,"
                " list the channels where they belong with `allow_channel`."
            )
        case r.TooMany(what, limit):
            return f"There can be at most {limit:,} {what}. Remove one first."
        case r.CannotPostThere(channel):
            return f"I cannot post in <#{channel}>. I need View Channel and Send Messages there."
        case Busy():
            return "I am too busy just now, and did nothing. Please try again in a moment."
        case Unconfirmed():
            return (
                "I lost my database while saving that, so it may or may not have gone through."
                " Look at `/play` or `/history` before you try again."
            )
        case StorageUnavailable():
            return "I cannot reach my database just now, so nothing changed. Please try again soon."
    return None
