"""Choose the reaction that answers a typed guess, and explain the reactions on the board."""

from hunch.engine.board import AlreadyGuessed, Hint, OutOfRange, Row
from hunch.services.core.refusals import Refusal
from hunch.services.games.modes.race import CoolingDown
from hunch.settings import TypedGuesses
from hunch_cogs.core.app import App
from hunch_cogs.ui import words
from hunch_cogs.ui.translation import _

CORRECT, MISS, OVER = "✅", "✖️", "🏁"
TOO_SOON, TRIED, OUT_OF_RANGE, NOT_ALLOWED, UNCLEAR, FAILED = "⏳", "🔁", "↔️", "🚫", "❓", "⚠️"
ROLE_MENTIONED = "🏷️"

_HINTS = {Hint.HIGHER: "⬆️", Hint.LOWER: "⬇️", Hint.CORRECT: CORRECT, None: MISS}
_REFUSALS = (
    (CoolingDown, TOO_SOON),
    (AlreadyGuessed, TRIED),
    (OutOfRange, OUT_OF_RANGE),
    (Refusal, NOT_ALLOWED),
)


def how_to_type(app: App) -> str | None:
    bot = app.client.user.mention if app.client.user else ""
    how = {
        TypedGuesses.MENTIONS: _("You can also send me a number, like this: {bot} 50", bot=bot),
        TypedGuesses.ALL: _("You can also type a number in this channel."),
    }.get(app.typed_guesses)
    return how and words.lines(how, words.small(_key(app.typed_guesses)))


def _key(setting: TypedGuesses) -> str:
    meanings = {
        TOO_SOON: _("too soon"),
        TRIED: _("already tried"),
        OUT_OF_RANGE: _("out of range"),
        UNCLEAR: _("use plain digits"),
        NOT_ALLOWED: _("you cannot play in this race"),
    }
    if setting is TypedGuesses.MENTIONS:
        meanings[ROLE_MENTIONED] = _("you picked my role, so try again and pick me")
    return words.dotted(*(f"{sign} {meaning}" for sign, meaning in meanings.items()))


def of_row(row: Row | None) -> str:
    return _HINTS[row.hint] if row else OVER


def of_refusal(error: Exception) -> str | None:
    return next((sign for kind, sign in _REFUSALS if isinstance(error, kind)), None)
