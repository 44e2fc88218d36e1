"""The one place where a refusal becomes words: its cause, and what to do about it."""

from hunch.engine.board import AlreadyGuessed, GameOver, OutOfRange
from hunch.engine.limits import InvalidRules
from hunch.services import refusals as r
from hunch.services.backend import Busy, StorageUnavailable
from hunch.services.numbers import MAX_LENGTH
from hunch.services.refusals import NumberFault
from hunch_cogs.ui import words
from hunch_cogs.ui.card import Card, Tone, card

_NUMBER_FAULTS = {
    NumberFault.EMPTY: "That was empty. Type a whole number, such as 42.",
    NumberFault.TOO_LONG: f"That is too long for a number: {MAX_LENGTH} characters at most.",
    NumberFault.NEGATIVE: "“{}” is negative. Type a whole number from 0 up.",
    NumberFault.FRACTION: "“{}” is not a whole number.",
    NumberFault.AMBIGUOUS: "“{}” could be read in more than one way. Type it in digits alone.",
    NumberFault.NOT_A_NUMBER: "“{}” is not a number. Type it in digits, such as 42.",
}


def refusal_card(error: Exception) -> Card | None:
    """The card for an error that is to be expected, or None for a bug."""
    text = _cause(error)
    return card(f"⚠️ {text}", tone=Tone.WARNING) if text else None


def bug_card(reference: str) -> Card:
    return card(
        "⚠️ Something went wrong on our side. Your game and coins are safe; please try again.",
        words.small(f"If it keeps happening, give the bot's host this reference: `{reference}`"),
        tone=Tone.BAD,
    )


def dead_button_card() -> Card:
    return card("⚠️ This button is not one that I know. `/help` lists what I do.", tone=Tone.WARNING)


def _cause(error: Exception) -> str | None:
    match error:
        case r.BadNumber(text, fault):
            return _NUMBER_FAULTS[fault].format(words.plain(text))
        case OutOfRange(guess, accepted):
            return f"{guess:,} is outside {words.span(accepted)}. That cost no attempt."
        case AlreadyGuessed(guess, hint):
            return f"You already tried {guess:,}, and the number is {hint}. That cost no attempt."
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
        case r.CustomWithoutRange():
            return "A custom range needs `high`. `low` is 1 unless you give it."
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
        case r.StillThinking():
            return "I am still working on your last request. Ask again once it has arrived."
        case r.NoHintsHere():
            return "Hints are only for free solo games. `/review` is open once this one is over."
        case r.NoFinishedGame():
            return "You have not finished a game yet. Start one with `/play`."
        case r.StillOpen(game):
            return f"Game {game} is still being played, so its seed is still a secret."
        case r.ReverseOver():
            return "That game is over. Start another with `/reverse`."
        case Busy():
            return "I am too busy just now, and did nothing. Please try again in a moment."
        case StorageUnavailable():
            return "I cannot reach my database just now, so nothing changed. Please try again soon."
    return None
