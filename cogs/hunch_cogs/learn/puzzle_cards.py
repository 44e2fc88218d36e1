"""The cards of a puzzle: the question, the explanation of an answer, and the result to share."""

from collections.abc import Callable, Collection

from hunch.engine.board import Hint, Row
from hunch.engine.span import Span
from hunch.services.learn.puzzles import DayPuzzle, Rated
from hunch.solver.modes.puzzle_proofs import CanBeEscaped, MayBeTrue, NeedsTooManyLies, Proved
from hunch.solver.modes.puzzles import Puzzle, PuzzleKind
from hunch_cogs.learn.actions import (
    AnswerDayPuzzle,
    AnswerPuzzle,
    ShareDayPuzzle,
    ShowDayPuzzle,
    ShowPuzzle,
)
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Block, Button, Card, Tone, card, rows_of
from hunch_cogs.ui.custom_ids import Action
from hunch_cogs.ui.game import transcript
from hunch_cogs.ui.translation import _, for_everyone, pgettext


def _today_button() -> Button:
    return Button(_("Puzzle of the day"), ShowDayPuzzle())


def rated_card(dealt: Rated, found: Proved) -> Card:
    return card(
        _position("## 🧩 " + _("Puzzle {number}", number=dealt.number), found.puzzle),
        *_choices(found.puzzle, lambda choice: AnswerPuzzle(dealt.number, choice), ()),
        [_today_button(), home_button()],
        words.small(
            _("Your puzzle rating is {rating}. The first answer counts.", rating=dealt.rating)
        ),
    )


def verdict_card(dealt: Rated, found: Proved, choice: int, rating: int) -> Card:
    right = choice in found.puzzle.right
    return card(
        _position("## 🧩 " + _("Puzzle {number}", number=dealt.number), found.puzzle),
        words.lines(
            "### ✅ " + pgettext("answer", "Right") if right else _why_not(found, choice),
            _solution(found),
        ),
        [Button(_("Next puzzle"), ShowPuzzle(), primary=True), home_button()],
        words.small(
            _(
                "Your puzzle rating is now {rating} ({change}).",
                rating=rating,
                change=words.signed(rating - dealt.rating),
            )
        ),
        tone=Tone.GOOD if right else Tone.BAD,
    )


def daily_card(daily: DayPuzzle, found: Proved) -> Card:
    position = _position("## 🧩 " + _("Puzzle of the day"), found.puzzle)
    solved = daily.is_solved(found)
    latest = _why_not(found, daily.answers[-1]) if daily.answers and not solved else None
    if not daily.is_over(found):
        return card(
            position,
            latest,
            *_choices(
                found.puzzle, lambda choice: AnswerDayPuzzle(daily.day, choice), daily.answers
            ),
            [home_button()],
            words.small(
                _(
                    "It is the same for everyone. Tries left: {tries_left}.",
                    tries_left=daily.tries_left,
                )
            ),
        )
    share = [Button(_("Share"), ShareDayPuzzle(daily.day), primary=True)] if daily.answers else []
    return card(
        position,
        words.lines(
            "### ✅ " + pgettext("answer", "Right") if solved else latest,
            _solution(found),
            _strip(daily, found),
        ),
        [*share, Button(_("More puzzles"), ShowPuzzle()), home_button()],
        words.small(_("The next one comes at {time}.", time=words.at_time(daily.next_at))),
        tone=Tone.GOOD if solved else Tone.BAD,
    )


@for_everyone()
def shared_card(name: str, daily: DayPuzzle, found: Proved) -> Card:
    name = words.name(name)
    news = (
        "🧩 " + _("**{name}** solved the puzzle of the day.", name=name)
        if daily.is_solved(found)
        else "🧩 " + _("The puzzle of the day beat **{name}**.", name=name)
    )
    return card(words.lines(news, _strip(daily, found)), [_today_button()], public=True)


def _strip(daily: DayPuzzle, found: Proved) -> str:
    return "".join("✅" if answer in found.puzzle.right else "❌" for answer in daily.answers)


def _position(title: str, puzzle: Puzzle) -> str:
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
        title,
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


def _choices(
    puzzle: Puzzle, action: Callable[[int], Action], tried: Collection[int]
) -> list[Block]:
    hints = puzzle.question is PuzzleKind.WHICH_LIED
    buttons = [
        Button(
            _("Hint {choice}", choice=choice) if hints else str(choice),
            action(choice),
            disabled=choice in tried,
        )
        for choice in puzzle.choices
    ]
    return [*rows_of(buttons, 3 if hints else 5)]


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
    return words.lines("### ❌ " + _("Not that one"), why)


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
