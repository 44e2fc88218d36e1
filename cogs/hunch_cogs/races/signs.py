"""The reactions that answer a typed guess, and what a race's board says of them."""

from hunch.engine.board import AlreadyGuessed, Hint, OutOfRange, Row
from hunch.services.core.refusals import Refusal
from hunch.services.games.modes.race import CoolingDown
from hunch.settings import TypedGuesses
from hunch_cogs.core.app import App

CORRECT, MISS, OVER = "✅", "✖️", "🏁"
TOO_SOON, TRIED, OUT_OF_RANGE, NOT_ALLOWED, UNCLEAR, FAILED = "⏳", "🔁", "↔️", "🚫", "❓", "⚠️"

_HINTS = {Hint.HIGHER: "⬆️", Hint.LOWER: "⬇️", Hint.CORRECT: CORRECT, None: MISS}
_REFUSALS = (
    (CoolingDown, TOO_SOON),
    (AlreadyGuessed, TRIED),
    (OutOfRange, OUT_OF_RANGE),
    (Refusal, NOT_ALLOWED),
)
_KEY = (
    f"-# {TOO_SOON} too soon · {TRIED} already tried · {OUT_OF_RANGE} out of range"
    f" · {UNCLEAR} use plain digits · {NOT_ALLOWED} you cannot play in this race"
)


def how_to_type(app: App) -> str | None:
    bot = app.client.user.mention if app.client.user else ""
    return {
        TypedGuesses.MENTIONS: f"You can also send me a number, like this: {bot} 50\n{_KEY}",
        TypedGuesses.ALL: f"You can also type a number in this channel.\n{_KEY}",
    }.get(app.typed_guesses)


def of_row(row: Row | None) -> str:
    return _HINTS[row.hint] if row else OVER


def of_refusal(error: Exception) -> str | None:
    return next((sign for kind, sign in _REFUSALS if isinstance(error, kind)), None)
