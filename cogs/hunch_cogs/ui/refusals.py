"""The card for a refusal, and the wording of the refusals that any feature may raise."""

from collections.abc import Callable, Iterable

from hunch.engine import limits
from hunch.engine.board import AlreadyGuessed, GameOver, Hint, Malformed, OutOfRange
from hunch.engine.hints import Answer
from hunch.engine.kinds import KINDS
from hunch.engine.twists import TWISTS
from hunch.services.core import refusals as r
from hunch.services.core.backend import Busy, StorageUnavailable, Unconfirmed
from hunch.services.core.parsing.numbers import MAX_LENGTH
from hunch.services.core.refusals import NumberFault, RoleFault
from hunch.services.economy.refusals import NoCoinsHere
from hunch.services.games.refusals import (
    GamePruned,
    NoOpenGame,
    NoSuchGame,
    NotYourGame,
    RoleRequired,
)
from hunch_cogs.ui import names, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Button, Card, Tone, card
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.translation import Message, _, ngettext

_NUMBER_FAULTS = {
    NumberFault.EMPTY: Message("That was empty. Type a whole number, such as 42."),
    NumberFault.TOO_LONG: Message("That is too long for a number: {most} characters at most."),
    NumberFault.NEGATIVE: Message("“{text}” is negative. Type a whole number from 0 up."),
    NumberFault.SHARE_OUT_OF_RANGE: Message(
        "“{text}” is not a share of a balance. Give 1% to 100%."
    ),
    NumberFault.FRACTION: Message("“{text}” is not a whole number."),
    NumberFault.AMBIGUOUS: Message(
        "“{text}” could be read in more than one way. Type it in digits alone."
    ),
    NumberFault.NOT_A_NUMBER: Message("“{text}” is not a number. Type it in digits, such as 42."),
}
_ALREADY_TRIED: dict[Answer | None, Message] = {
    Hint.HIGHER: Message(
        "{guess} has already been tried, and the number is higher. That cost no attempt."
    ),
    Hint.LOWER: Message(
        "{guess} has already been tried, and the number is lower. That cost no attempt."
    ),
}
_ROLE_FAULTS = {
    RoleFault.NOT_GRANTABLE: Message(
        "{role} cannot be handed out: Discord does not let anyone grant it."
    ),
    RoleFault.BOT_LACKS_PERMISSION: Message(
        "{role} cannot be handed out: I need the Manage Roles permission."
    ),
    RoleFault.ABOVE_THE_BOT: (
        Message("{role} cannot be handed out: it is not below my highest role. Move mine above it.")
    ),
    RoleFault.ABOVE_THE_LISTER: Message(
        "{role} cannot be handed out: it is above your own highest role."
    ),
    RoleFault.MODERATES: (
        Message(
            "{role} cannot be handed out: it has moderation powers, on the server or in a channel."
        )
    ),
}

Cause = Callable[[Exception], str | Card | None]
"""A function that words a feature's refusals: what the cause is, and what to do about it."""


def refusal_card(error: Exception, causes: Iterable[Cause]) -> Card | None:
    """Return the card for an expected error, or None if the error is a bug."""
    said = next(filter(None, (cause(error) for cause in (_cause, *causes))), None)
    return warning(said) if isinstance(said, str) else said


def warning(text: str, *ways_on: Button) -> Card:
    return card(f"⚠️ {text}", ways_on, tone=Tone.WARNING)


def bug_card(reference: str) -> Card:
    return card(
        "⚠️ " + _("Something went wrong on our side. Nothing of yours is lost; please try again."),
        words.small(
            _(
                "If it keeps happening, give the bot's host this reference: `{reference}`",
                reference=reference,
            )
        ),
        tone=Tone.BAD,
    )


def dead_button_card() -> Card:
    return warning(_("This button is not one that I know."), home_button())


def _cause(error: Exception) -> str | Card | None:
    match error:
        case r.BadNumber(text, fault):
            return _NUMBER_FAULTS[fault](text=words.plain(text), most=MAX_LENGTH)
        case OutOfRange(guess, accepted):
            return _(
                "{guess} is outside {range}. That cost no attempt.",
                guess=guess,
                range=words.span(accepted),
            )
        case AlreadyGuessed(guess, hint) if hint in _ALREADY_TRIED:
            return _ALREADY_TRIED[hint](guess=guess)
        case AlreadyGuessed(guess=guess, kind=kind):
            tried = wording(kind).text(guess)
            return _("{guess} has already been tried. That cost no attempt.", guess=tried)
        case Malformed(guess, kind):
            return wording(kind).malformed(guess)
        case r.BadCode(text, digits, None):
            return _(
                "“{text}” is not a code. Type {digits} different digits. That cost no attempt.",
                text=words.plain(text),
                digits=digits,
            )
        case r.BadCode(text, digits, int(typed)):
            return ngettext(
                "“{text}” has {n} digit, and the code has {digits}. That cost no attempt.",
                "“{text}” has {n} digits, and the code has {digits}. That cost no attempt.",
                typed,
                text=words.plain(text),
                digits=digits,
            )
        case limits.UnsuitedTwist(twist, kind):
            suited = [name for name, each in TWISTS.items() if each.suits(KINDS[kind])]
            return _(
                "{twist} does not work with {difficulty}, because it needs the hints Higher and"
                " Lower. Only {twists} work with it. Nothing changed.",
                twist=names.twist(twist),
                difficulty=names.difficulty(kind),
                twists=words.all_of([names.twist(name) for name in suited]),
            )
        case limits.NeedsHints(kind):
            return _(
                "A race on {difficulty} needs hints, or it would be pure luck. Leave `hints` on,"
                " or give a range with `high`.",
                difficulty=names.difficulty(kind),
            )
        case GameOver():
            return warning(_("That game is over."), play_button())
        case limits.InvalidRules():
            return _invalid_rules(error)
        case NoOpenGame():
            return warning(_("You have no game open."), play_button())
        case GamePruned(game):
            said = _(
                "Game {game} ended long ago, and I no longer keep its guesses, so I cannot show,"
                " review or verify it. Whatever it earned still counts.",
                game=str(game),
            )
            return warning(said, play_button())
        case NoSuchGame(game):
            return _("There is no game {game} here.", game=str(game))
        case NotYourGame():
            return warning(_("That is somebody else's game. You can play your own."), play_button())
        case NoCoinsHere():
            return warning(
                _("A chat has no coins, so nothing can be staked here. Every game is free."),
                home_button(),
            )
        case r.NothingChanged():
            return _("Nothing changed, because that is already how it is.")
        case r.StillThinking():
            return _("I am still working on your last request. Ask again once it has arrived.")
        case r.SolverResting(until):
            return _(
                "That is a lot of thinking at once. You can ask again from {time}.",
                time=words.at_time(until),
            )
        case RoleRequired(role):
            return _("This is only for {role}.", role=f"<@&{role}>")
        case r.AdminsOnly():
            return _("That needs the Manage Server permission.")
        case r.OutOfBounds(option, least, most):
            return _(
                "`{option}` must be from {least} to {most}.",
                option=option,
                least=words.decimal(least, 2, fixed=False),
                most=words.decimal(most, 2, fixed=False),
            )
        case r.UnsafeRole(role, fault):
            return _ROLE_FAULTS[fault](role=f"<@&{role}>")
        case r.ConflictingOptions(first, second):
            return _(
                "`{first}` and `{second}` contradict each other. Give one of them.",
                first=first,
                second=second,
            )
        case Busy():
            return _("I am too busy just now, and did nothing. Please try again in a moment.")
        case Unconfirmed():
            return _(
                "I lost my database while saving that, so it may or may not have gone through."
                " Look at your game or your history before you try again."
            )
        case StorageUnavailable():
            return _(
                "I cannot reach my database just now, so nothing changed. Please try again soon."
            )
    return None


def _invalid_rules(error: limits.InvalidRules) -> str:
    match error:
        case limits.NotWholeIn(setting, least, most):
            cause = _(
                "`{setting}` must be a whole number from {least} to {most}.",
                setting=setting,
                least=least,
                most=most,
            )
        case limits.BadChance(setting, most):
            cause = _(
                "`{setting}` must be from 0 to {most} ({percent}).",
                setting=setting,
                most=words.decimal(most, 2, fixed=False),
                percent=words.percent(most),
            )
        case limits.EmptyRange(low, high):
            cause = _(
                "The range is empty: `high` ({high}) must be greater than `low` ({low}).",
                high=high,
                low=low,
            )
        case limits.UnknownTwist(name):
            cause = _(
                "There is no twist '{text}'. Choose {twists}.",
                text=words.plain(name),
                twists=words.either(map(names.twist, TWISTS)),
            )
        case limits.UnknownSetting(twist, setting, ()):
            cause = _(
                "The {twist} twist has no settings, so leave out `{setting}`.",
                twist=names.twist(twist),
                setting=setting,
            )
        case limits.UnknownSetting(twist, setting, known):
            takes = words.either(f"`{name}`" for name in known)
            cause = _(
                "The {twist} twist has no setting `{setting}`. It takes {takes}.",
                twist=names.twist(twist),
                setting=setting,
                takes=takes,
            )
        case _:
            return _("Those rules do not work.")
    return _("Those rules do not work.") + f" {cause}"
