"""The cards of a puzzle: the question, the explanation of an answer, and the result to share."""

from collections.abc import Callable, Collection

from hunch.services.learn.puzzles import AnyPuzzle, DayPuzzle, Rated
from hunch.solver.modes.puzzle_proofs import Proved
from hunch_cogs.learn.actions import (
    AnswerDayPuzzle,
    AnswerPuzzle,
    ShareDayPuzzle,
    ShowDayPuzzle,
    ShowPuzzle,
)
from hunch_cogs.learn.puzzle_words import PuzzleWords, in_words
from hunch_cogs.ui import words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Block, Button, Card, Tone, card, rows_of
from hunch_cogs.ui.custom_ids import Action
from hunch_cogs.ui.translation import _, for_everyone, pgettext


def _today_button() -> Button:
    return Button(_("Puzzle of the day"), ShowDayPuzzle())


def rated_card(dealt: Rated, found: AnyPuzzle) -> Card:
    said = in_words(found)
    return card(
        words.lines("## 🧩 " + _("Puzzle {number}", number=dealt.number), said.question),
        *_choices(said, lambda choice: AnswerPuzzle(dealt.number, choice), ()),
        [_today_button(), home_button()],
        words.small(
            _("Your puzzle rating is {rating}. The first answer counts.", rating=dealt.rating)
        ),
    )


def verdict_card(dealt: Rated, found: AnyPuzzle, choice: int, rating: int) -> Card:
    said, right = in_words(found), choice in found.right
    return card(
        words.lines("## 🧩 " + _("Puzzle {number}", number=dealt.number), said.question),
        words.lines(
            "### ✅ " + pgettext("answer", "Right") if right else _why_not(said, choice),
            said.solution,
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
    said = in_words(found)
    position = words.lines("## 🧩 " + _("Puzzle of the day"), said.question)
    solved = daily.is_solved(found)
    latest = _why_not(said, daily.answers[-1]) if daily.answers and not solved else None
    if not daily.is_over(found):
        return card(
            position,
            latest,
            *_choices(said, lambda choice: AnswerDayPuzzle(daily.day, choice), daily.answers),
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
            said.solution,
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
    return "".join("✅" if answer in found.right else "❌" for answer in daily.answers)


def _choices(
    said: PuzzleWords, action: Callable[[int], Action], tried: Collection[int]
) -> list[Block]:
    buttons = [
        Button(label, action(choice), disabled=choice in tried)
        for choice, label in said.labels.items()
    ]
    return [*rows_of(buttons, said.across)]


def _why_not(said: PuzzleWords, choice: int) -> str:
    return words.lines("### ❌ " + _("Not that one"), said.why_not(choice))
