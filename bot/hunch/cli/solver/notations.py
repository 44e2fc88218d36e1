"""How `hunch solve` reads and writes the guesses and answers of each kind of game."""

import re
from abc import ABC, abstractmethod
from dataclasses import asdict
from typing import Any, cast

from hunch.engine.board import Board, Hint
from hunch.engine.hints import Answer, Pegs
from hunch.engine.kinds import Code, HigherLower, Kind
from hunch.engine.span import Span
from hunch.services.core.parsing.guesses import parse_code
from hunch.services.core.parsing.numbers import parse_number
from hunch.services.core.refusals import Refusal
from hunch.solver.base import AnyAdvice
from hunch.solver.codes.advice import CodeAdvice
from hunch.solver.numbers.advice import Advice
from hunch.solver.numbers.belief import announcements


class BadPosition(ValueError):
    """The message says what is wrong, in one line."""


class Notation(ABC):
    secret: str
    """What the secret is called."""
    help: str
    """How to answer at the prompt."""
    in_json: str
    """How a position in JSON writes a guess and an answer."""
    malformed = "cannot be the secret"
    """What is wrong with a guess that no secret could look like."""

    @abstractmethod
    def guess(self, kind: Kind, text: str) -> int:
        """Read a typed guess, or raise `BadPosition`."""

    @abstractmethod
    def answer(self, kind: Kind, word: str) -> Answer | None:
        """Read the answer to a miss, or return None if the word is not one."""

    @abstractmethod
    def facts(self, advice: AnyAdvice) -> dict[str, Any]:
        """Return the fields of a JSON answer that belong to this kind."""

    @abstractmethod
    def chances(self, advice: AnyAdvice) -> str:
        """Say what a guess may be told, after its chance of being correct."""

    def remarks(self, advice: AnyAdvice) -> list[str]:
        return []

    def ranges_after(
        self, board: Board, guess: int | None, hint: Answer | None
    ) -> tuple[Span, ...]:
        """Return the ranges that may be announced after this guess and answer."""
        return (board.span,)


class NumberNotation(Notation):
    secret = "number"
    help = "Answer higher, lower or correct (h, l, c); put a number first if you guessed another."
    in_json = 'the hint must be "higher" or "lower"'

    def guess(self, kind: Kind, text: str) -> int:
        try:
            return parse_number(text)
        except Refusal:
            raise BadPosition("that is not a whole number") from None

    def answer(self, kind: Kind, word: str) -> Answer | None:
        return next((hint for hint in (Hint.HIGHER, Hint.LOWER) if hint.startswith(word)), None)

    def facts(self, advice: AnyAdvice) -> dict[str, Any]:
        found = cast(Advice, advice)
        return {
            "higher": found.higher,
            "lower": found.lower,
            "reason": found.reason,
            "suspects": [asdict(suspect) for suspect in found.suspects],
        }

    def chances(self, advice: AnyAdvice) -> str:
        found = cast(Advice, advice)
        return f"higher {found.higher:.1%}, lower {found.lower:.1%}"

    def remarks(self, advice: AnyAdvice) -> list[str]:
        return [
            f"Chaos: {top.change} ({top.chance:.0%}), likely after miss {top.after_turn}."
            for top in cast(Advice, advice).suspects[:1]
            if top.after_turn is not None
        ]

    def ranges_after(
        self, board: Board, guess: int | None, hint: Answer | None
    ) -> tuple[Span, ...]:
        return announcements(board, guess, hint)


class CodeNotation(Notation):
    secret = "code"
    help = (
        "Answer 1+2 for one digit in place and two elsewhere, or correct (c); put a code first if"
        " you guessed another."
    )
    in_json = 'the hint must be one that a miss can get, such as "1+0" for one digit in place'
    malformed = "repeats a digit"

    def guess(self, kind: Kind, text: str) -> int:
        digits = cast(Code, kind).digits
        try:
            return parse_code(text, digits, alone=True)
        except Refusal:
            raise BadPosition(f"a code has {digits} digits") from None

    def answer(self, kind: Kind, word: str) -> Answer | None:
        counts = re.fullmatch(r"([0-9])\+([0-9])", word)
        pegs = counts and Pegs(*map(int, counts.groups()))
        if pegs == (cast(Code, kind).digits, 0):
            return Hint.CORRECT
        return pegs if pegs in cast(Code, kind).misses else None

    def facts(self, advice: AnyAdvice) -> dict[str, Any]:
        found = cast(CodeAdvice, advice)
        return {"reason": found.reason, "fitting": found.fitting, "answers": found.answers}

    def chances(self, advice: AnyAdvice) -> str:
        fitting = cast(CodeAdvice, advice).fitting
        return f"{fitting:,} {'code fits' if fitting == 1 else 'codes fit'}"


_NOTATIONS: dict[type[Kind], Notation] = {HigherLower: NumberNotation(), Code: CodeNotation()}


def notation_for(kind: Kind) -> Notation:
    return _NOTATIONS[type(kind)]
