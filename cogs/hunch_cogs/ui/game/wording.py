"""How cards speak of each kind of hint. `pads.py` has each kind's buttons."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from hunch.engine.board import Board
from hunch.engine.game import Game
from hunch.engine.hints import Answer, Hint, Pegs
from hunch.engine.kinds import Code, HigherLower, Kind
from hunch.engine.rules import Rules
from hunch.engine.span import Span
from hunch.services.core.types import Style
from hunch_cogs.ui import words
from hunch_cogs.ui.game.looks import THEMES
from hunch_cogs.ui.translation import Message, _, ngettext, number

K = TypeVar("K", bound=Kind)

IN_PLACE, ELSEWHERE, NONE = "🟢", "🟡", "⚫"

# Translators: The answers to a guess: the secret number is higher, is lower, or is that one.
_HINTS: dict[Answer, Message] = {
    Hint.HIGHER: Message("Higher"),
    Hint.LOWER: Message("Lower"),
    Hint.CORRECT: Message("Correct"),
}


@dataclass(frozen=True)
class Wording(ABC, Generic[K]):
    kind: K

    @abstractmethod
    def text(self, guess: int) -> str:
        """Write a guess or a secret."""

    @abstractmethod
    def marks(self, hint: Answer, style: Style | None) -> str:
        """Draw an answer as emoji."""

    def answer(self, hint: Answer) -> str:
        """Write an answer in words."""
        return _HINTS[hint]()

    def in_brief(self, guess: int, answer: str) -> str:
        """Write a guess and its worded answer without emoji or markup."""
        return f"{self.text(guess)} {answer}"

    @abstractmethod
    def secrets(self, span: Span) -> str:
        """Say in a few words what the secret can be, such as "1–100"."""

    @abstractmethod
    def heading(self, span: Span) -> str: ...

    @abstractmethod
    def task(self, rules: Rules) -> str: ...

    @abstractmethod
    def race_task(self, rules: Rules) -> str: ...

    @abstractmethod
    def nearest(self) -> str:
        """Say how a giveaway orders the guesses that missed."""

    @abstractmethod
    def how_answered(self) -> str:
        """Explain the answers, for a page of rules."""

    @abstractmethod
    def picture_key(self) -> str:
        """Explain the shapes that stand for answers in the daily's picture."""

    def malformed(self, guess: int) -> str:
        """Say why no secret could look like this guess."""
        return _("{guess} cannot be the secret. That cost no attempt.", guess=self.text(guess))

    @abstractmethod
    def field_label(self, board: Board) -> str:
        """Label the field in which a guess is typed."""

    @abstractmethod
    def reveal(self, secret: int) -> str: ...

    @abstractmethod
    def no_stake(self) -> str:
        """Say why no fair price for a stake is known."""

    @abstractmethod
    def send_to_bot(self, bot: str) -> str:
        """Say how to guess in a race by mentioning the bot."""

    @abstractmethod
    def type_in_channel(self) -> str: ...

    @abstractmethod
    def unclear(self) -> str:
        """Say in a few words how to mend a typed guess that could not be read."""


class NumberWording(Wording[HigherLower]):
    def text(self, guess: int) -> str:
        return number(guess)

    def marks(self, hint: Answer, style: Style | None) -> str:
        return THEMES[style].marks[hint]

    def secrets(self, span: Span) -> str:
        return words.span(span)

    def heading(self, span: Span) -> str:
        return _("Guess the number: {range}", range=words.span(span))

    def task(self, rules: Rules) -> str:
        return ngettext(
            "Find a number in **{range}** within **{n} attempt**.",
            "Find a number in **{range}** within **{n} attempts**.",
            rules.attempts,
            range=words.span(rules.span),
        )

    def race_task(self, rules: Rules) -> str:
        return _("Find a number in **{range}** before anyone else.", range=words.span(rules.span))

    def nearest(self) -> str:
        return _("Then come the guesses that are closest to the number, above or below.")

    def how_answered(self) -> str:
        return _("After a miss you are told whether the number is higher or lower.")

    def picture_key(self) -> str:
        return _("▲ higher, ▼ lower")

    def field_label(self, board: Board) -> str:
        return _("Your guess, {range}", range=words.span(board.accepted))

    def reveal(self, secret: int) -> str:
        return _("The number was **{secret}**.", secret=secret)

    def no_stake(self) -> str:
        return _(
            "No stake is offered with shift or chaos: nobody has proved how well they can be"
            " played, so there is no fair price."
        )

    def send_to_bot(self, bot: str) -> str:
        return _("You can also send me a number, like this: {bot} 50", bot=bot)

    def type_in_channel(self) -> str:
        return _("You can also type a number in this channel.")

    def unclear(self) -> str:
        return _("use plain digits")


class CodeWording(Wording[Code]):
    def text(self, guess: int) -> str:
        return self.kind.text(guess)

    def marks(self, hint: Answer, style: Style | None) -> str:
        in_place, elsewhere = hint if isinstance(hint, Pegs) else (self.kind.digits, 0)
        return IN_PLACE * in_place + ELSEWHERE * elsewhere or NONE

    def answer(self, hint: Answer) -> str:
        if not isinstance(hint, Pegs):
            return super().answer(hint)
        # Translators: how many digits of a guess are in the code, and in the right place.
        in_place = ngettext("{n} in place", "{n} in place", hint.in_place)
        # Translators: how many digits of a guess are in the code, but in another place.
        elsewhere = ngettext("{n} elsewhere", "{n} elsewhere", hint.elsewhere)
        counts = [said for said, count in zip((in_place, elsewhere), hint, strict=True) if count]
        # Translators: no digit of a guess is in the code.
        return ", ".join(counts) or _("none in the code")

    def in_brief(self, guess: int, answer: str) -> str:
        # The answer starts with a count, which would look like one more digit of the code.
        return f"{self.text(guess)}: {answer}"

    def secrets(self, span: Span) -> str:
        return _("{digits}-digit code", digits=self.kind.digits)

    def heading(self, span: Span) -> str:
        return _("Crack the code: {digits} digits", digits=self.kind.digits)

    def task(self, rules: Rules) -> str:
        return ngettext(
            "Find a code of **{digits} different digits** within **{n} attempt**.",
            "Find a code of **{digits} different digits** within **{n} attempts**.",
            rules.attempts,
            digits=self.kind.digits,
        )

    def race_task(self, rules: Rules) -> str:
        return _(
            "Find a code of **{digits} different digits** before anyone else.",
            digits=self.kind.digits,
        )

    def nearest(self) -> str:
        return _("Then come the guesses with most digits in place, and next with most elsewhere.")

    def how_answered(self) -> str:
        return words.lines(
            f"{IN_PLACE} " + _("A right digit, in the right place."),
            f"{ELSEWHERE} " + _("A right digit, in the wrong place."),
            words.small(_("I do not say which digit I mean. A code can start with 0.")),
        )

    def picture_key(self) -> str:
        return _("● in place, ◆ elsewhere")

    def malformed(self, guess: int) -> str:
        return _(
            "{guess} repeats a digit, and the code never does. That cost no attempt.",
            guess=self.text(guess),
        )

    def field_label(self, board: Board) -> str:
        return _("Your guess, {digits} different digits", digits=self.kind.digits)

    def reveal(self, secret: int) -> str:
        return _("The code was **{secret}**.", secret=self.text(secret))

    def no_stake(self) -> str:
        return _(
            "No stake is offered on a code, because I cannot work out a fair price for it. Play"
            " it for free, or stake on a number."
        )

    def send_to_bot(self, bot: str) -> str:
        return _("You can also send me a code, like this: {bot} {code}", bot=bot, code=self.example)

    def type_in_channel(self) -> str:
        return _("You can also type a code in this channel.")

    def unclear(self) -> str:
        return _("use {digits} different digits", digits=self.kind.digits)

    @property
    def example(self) -> str:
        return self.text(self.kind.codes[0])


_WORDINGS: dict[type[Kind], type[Wording[Any]]] = {HigherLower: NumberWording, Code: CodeWording}


@cache
def wording(kind: Kind) -> Wording[Any]:
    return _WORDINGS[type(kind)](kind)


def secrets_of(rules: Rules) -> str:
    """Say in a few words what the secret can be when a game opens."""
    return wording(rules.kind).secrets(rules.span)


def secret_of(game: Game) -> str:
    return wording(game.rules.kind).text(game.truth.secret)


def revealed(game: Game) -> str:
    """Say in a sentence what a finished game's secret was."""
    return wording(game.rules.kind).reveal(game.truth.secret)
