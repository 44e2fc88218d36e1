"""The cards of a game in which the bot guesses."""

from hunch.engine.board import Hint, Row
from hunch.services.coach.reverse import Found, Impossible, ReverseGame
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button
from hunch_cogs.ui.card import Button, Card, Tone, card
from hunch_cogs.ui.game import transcript


def reverse_card(state: ReverseGame | Found | Impossible) -> Card:
    match state:
        case Found(game, lies):
            guesses = words.count(len(game.answers) + 1, "guess", "guesses")
            caught = f"You told {words.count(len(lies), 'lie')}." if lies else "You never lied."
            title = f"### Your number is {game.guess:,}\nI took {guesses}. {caught}"
            return card(title, _answers(game, lies), _again(game), tone=Tone.GOOD)
        case Impossible(game, closest, lies):
            why = (
                "I guessed every number, and you denied them all."
                if closest is None
                else f"Even {closest:,}, which fits best, needs {words.count(len(lies), 'lie')},"
                f" and we agreed on {game.max_lies}."
            )
            title = f"### Your answers cannot all fit\n{why}"
            return card(title, _answers(game, lies), _again(game), tone=Tone.WARNING)
    return _question(state)


def _question(game: ReverseGame) -> Card:
    lying = (
        f"You may tell up to {words.count(game.max_lies, 'lie')}, but own up when I hit it."
        if game.max_lies
        else "Answer truthfully."
    )
    return card(
        f"Think of a number in **{words.span(game.span)}**. {lying}",
        _answers(game, ()),
        f"## Is it {game.guess:,}?\nYour number is…",
        [
            Button(
                "That's it" if hint is Hint.CORRECT else hint.capitalize(),
                actions.AnswerReverse(game.id, len(game.answers), hint),
                primary=hint is not Hint.CORRECT,
            )
            for hint in Hint
        ],
    )


def _answers(game: ReverseGame, lies: tuple[int, ...]) -> str:
    return words.lines(
        *(
            words.dotted(
                transcript.guess_line(Row(guess, hint, game.span)),
                "🤥 lie" if index in lies else None,
            )
            for index, (guess, hint) in enumerate(game.answers)
        )
    )


def _again(game: ReverseGame) -> list[Button]:
    action = actions.StartReverse(game.max_lies, game.span.low, game.span.high)
    return [Button("Play again", action, primary=True), home_button()]
