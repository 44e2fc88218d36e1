"""The cards of a game in which the bot guesses."""

from dataclasses import replace

from hunch.engine.board import Hint, Row
from hunch.services.coach.reverse import MAX_LIES, Found, Impossible, ReverseGame
from hunch_cogs.coach.actions import AnswerReverse
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, Tone, card
from hunch_cogs.ui.game import transcript
from hunch_cogs.ui.translation import _, ngettext


def reverse_card(state: ReverseGame | Found | Impossible) -> Card:
    match state:
        case Found(game, lies):
            took = ngettext("I took {n} guess.", "I took {n} guesses.", len(game.answers) + 1)
            told = ngettext("You told {n} lie.", "You told {n} lies.", len(lies))
            caught = told if lies else _("You never lied.")
            title = words.lines(
                "### " + _("Your number is {guess}", guess=game.guess), f"{took} {caught}"
            )
            return card(title, _answers(game, lies), *_again(game), tone=Tone.GOOD)
        case Impossible(game, closest, lies):
            why = (
                _("I guessed every number, and you denied them all.")
                if closest is None
                else ngettext(
                    "Even {closest}, which fits best, needs {n} lie, and we agreed on {most}.",
                    "Even {closest}, which fits best, needs {n} lies, and we agreed on {most}.",
                    len(lies),
                    closest=closest,
                    most=game.max_lies,
                )
            )
            title = words.lines("### " + _("Your answers cannot all fit"), why)
            return card(title, _answers(game, lies), *_again(game), tone=Tone.WARNING)
    return _question(state)


def _question(game: ReverseGame) -> Card:
    lying = (
        ngettext(
            "You may tell up to {n} lie, but own up when I hit it.",
            "You may tell up to {n} lies, but own up when I hit it.",
            game.max_lies,
        )
        if game.max_lies
        else _("Answer truthfully.")
    )
    return card(
        _("Think of a number in **{range}**.", range=words.span(game.span)) + f" {lying}",
        _answers(game, ()),
        "## " + _("Is it {guess}?\nYour number is…", guess=game.guess),
        [
            Button(
                _("That's it") if hint is Hint.CORRECT else transcript.answer(hint),
                AnswerReverse(game.id, len(game.answers), hint),
                primary=hint is not Hint.CORRECT,
            )
            for hint in Hint
        ],
        [home_button()],
    )


def _answers(game: ReverseGame, lies: tuple[int, ...]) -> str:
    return words.lines(
        *(
            words.dotted(
                transcript.guess_line(Row(guess, hint, game.span)),
                "🤥 " + _("lie") if index in lies else None,
            )
            for index, (guess, hint) in enumerate(game.answers)
        )
    )


def _again(game: ReverseGame) -> list[list[Button]]:
    """Offer the same game again, and the same range with each other number of lies."""
    same = actions.StartReverse(game.max_lies, game.span.low, game.span.high)
    others = [
        Button(ngettext("With {n} lie", "With {n} lies", lies), replace(same, lies=lies))
        for lies in range(MAX_LIES + 1)
        if lies != game.max_lies
    ]
    return [[Button(_("Play again"), same, primary=True), home_button()], others]
