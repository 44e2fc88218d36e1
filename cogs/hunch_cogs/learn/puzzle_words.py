"""Each kind of puzzle in words: its question, its choices, and why each is right or wrong."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hunch.engine.board import Hint, Row
from hunch.engine.span import Span
from hunch.services.learn.puzzles import AnyPuzzle
from hunch.solver.modes.code_puzzles import CodePuzzle
from hunch.solver.modes.puzzle_proofs import CanBeEscaped, MayBeTrue, NeedsTooManyLies, Proved
from hunch.solver.modes.puzzles import Puzzle, PuzzleKind
from hunch_cogs.ui import words
from hunch_cogs.ui.game import deduction, transcript
from hunch_cogs.ui.game.wording import wording
from hunch_cogs.ui.translation import _


class PuzzleWords(NamedTuple):
    question: str
    labels: dict[int, str]
    """The label of each choice's button, in order."""
    across: int
    why_not: Callable[[int], str]
    solution: str


def in_words(found: AnyPuzzle) -> PuzzleWords:
    return _WRITERS[type(found)](found)


def _about_a_code(puzzle: CodePuzzle) -> PuzzleWords:
    kind = puzzle.board.rules.kind
    said = wording(kind)
    return PuzzleWords(
        question=words.lines(
            _("My code has {digits} different digits.", digits=len(said.text(puzzle.code))),
            said.how_answered(),
            _("These guesses missed:"),
            *transcript.entries(puzzle.board),
            _("**Only one code fits them all. Which is it?**"),
        ),
        labels={code: said.text(code) for code in sorted({puzzle.code, *puzzle.wrong})},
        across=3,
        why_not=lambda code: deduction.does_not_fit(code, puzzle.wrong[code], kind),
        solution=_(
            "It must be {right}. No other code gives all of those answers.",
            right=said.text(puzzle.code),
        ),
    )


def _about_a_liar(found: Proved) -> PuzzleWords:
    puzzle = found.puzzle
    hints = puzzle.question is PuzzleKind.WHICH_LIED
    return PuzzleWords(
        question=_position(puzzle),
        labels={n: _("Hint {choice}", choice=n) if hints else str(n) for n in puzzle.choices},
        across=3 if hints else 5,
        why_not=lambda choice: _why_not(found, choice),
        solution=_solution(found),
    )


_WRITERS: dict[type[AnyPuzzle], Callable[[Any], PuzzleWords]] = {
    Proved: _about_a_liar,
    CodePuzzle: _about_a_code,
}


def _position(puzzle: Puzzle) -> str:
    span, level = Span(1, puzzle.level.high), puzzle.level
    hints = (
        f"{turn}\\. {transcript.guess_line(Row(guess, hint, span))}"
        for turn, (guess, hint) in enumerate(puzzle.hints, 1)
    )
    lies = _("I lie once at most.") if level.lies == 1 else _("I lie twice at most.")
    asked = {
        PuzzleKind.WHICH_LIED: _("**Which hint must be a lie?**"),
        PuzzleKind.WHAT_NUMBER: _("**What must my number be?**"),
        PuzzleKind.SURE_GUESS: _(
            "**You have {attempts} attempts left. Which guess still wins for certain?**",
            attempts=level.attempts,
        ),
    }[puzzle.question]
    return words.lines(
        " ".join(
            (
                _("My number is in {range}.", range=words.span(span)),
                lies,
                _("These guesses missed:"),
            )
        ),
        *hints,
        asked,
    )


def _why_not(found: Proved, choice: int) -> str:
    match found.wrong[choice]:
        case MayBeTrue(secret):
            why = _(
                "Hint {choice} may be true. It is true if my number is {secret}, and that is"
                " possible.",
                choice=choice,
                secret=secret,
            )
        case NeedsTooManyLies(hints):
            why = _(
                "If it were {choice}, then hints {hints} would all be lies. That is too many.",
                choice=choice,
                hints=_listed(hints),
            )
        case CanBeEscaped(Hint.HIGHER, left):
            why = _(
                "If you guess {choice} and I say Higher, {left} are all still possible. Your"
                " other attempts cannot be sure to find it.",
                choice=choice,
                left=_listed(left),
            )
        case CanBeEscaped(_, left):
            why = _(
                "If you guess {choice} and I say Lower, {left} are all still possible. Your"
                " other attempts cannot be sure to find it.",
                choice=choice,
                left=_listed(left),
            )
    return why


def _solution(found: Proved) -> str:
    puzzle, possible = found.puzzle, words.either(map(str, found.possible))
    right = words.either(map(str, sorted(puzzle.right)))
    return {
        PuzzleKind.WHICH_LIED: _(
            "The answer is hint {right}. My number can only be {possible}, and that makes it"
            " false.",
            right=right,
            possible=possible,
        ),
        PuzzleKind.WHAT_NUMBER: _(
            "It must be {right}. Every other number needs too many lies.", right=right
        ),
        PuzzleKind.SURE_GUESS: _(
            "Guess {right}. Whatever I answer then, your other attempts are enough.", right=right
        ),
    }[puzzle.question]


def _listed(numbers: tuple[int, ...]) -> str:
    return words.all_of(map(str, numbers))
