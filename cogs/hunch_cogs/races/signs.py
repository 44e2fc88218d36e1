"""Choose the reaction that answers a typed guess, and explain the reactions on the board."""

from hunch.engine.board import AlreadyGuessed, Hint, Malformed, OutOfRange, Row
from hunch.engine.hints import Answer
from hunch.engine.rules import Rules
from hunch.services.core.refusals import BadCode, BadNumber, Refusal
from hunch.services.games.modes.race import CoolingDown
from hunch.settings import TypedGuesses
from hunch_cogs.core.app import App
from hunch_cogs.ui import words
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.translation import _

CORRECT, MISS, OVER = "✅", "✖️", "🏁"
TOO_SOON, TRIED, OUT_OF_RANGE, NOT_ALLOWED, UNCLEAR, FAILED = "⏳", "🔁", "↔️", "🚫", "❓", "⚠️"
ROLE_MENTIONED = "🏷️"

_HINTS: dict[Answer | None, str] = {Hint.HIGHER: "⬆️", Hint.LOWER: "⬇️", Hint.CORRECT: CORRECT}
"""Any other answer does not fit in one reaction, so it is a `MISS` and the board shows it."""
_REFUSALS = (
    (CoolingDown, TOO_SOON),
    (AlreadyGuessed, TRIED),
    (OutOfRange, OUT_OF_RANGE),
    (BadNumber, UNCLEAR),
    (BadCode, UNCLEAR),
    (Malformed, UNCLEAR),
    (Refusal, NOT_ALLOWED),
)


def how_to_type(app: App, rules: Rules) -> str | None:
    bot, said = app.client.user.mention if app.client.user else "", wording(rules.kind)
    how = {
        TypedGuesses.MENTIONS: said.send_to_bot(bot),
        TypedGuesses.ALL: said.type_in_channel(),
    }.get(app.typed_guesses)
    return how and words.lines(how, words.small(_key(app.typed_guesses, rules)))


def _key(setting: TypedGuesses, rules: Rules) -> str:
    meanings = {TOO_SOON: _("too soon"), TRIED: _("already tried")}
    if not rules.kind.fixed_span:
        meanings[OUT_OF_RANGE] = _("out of range")
    meanings[UNCLEAR] = wording(rules.kind).unclear()
    meanings[NOT_ALLOWED] = _("you cannot play in this race")
    if setting is TypedGuesses.MENTIONS:
        meanings[ROLE_MENTIONED] = _("you picked my role, so try again and pick me")
    return words.dotted(*(f"{sign} {meaning}" for sign, meaning in meanings.items()))


def of_row(row: Row | None) -> str:
    return _HINTS.get(row.hint, MISS) if row else OVER


def of_refusal(error: Exception) -> str | None:
    return next((sign for kind, sign in _REFUSALS if isinstance(error, kind)), None)
