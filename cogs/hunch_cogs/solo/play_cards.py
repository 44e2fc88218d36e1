"""The cards of a free game, and the menu of twists to try."""

from dataclasses import astuple, replace

from hunch.engine.game import Ending
from hunch.engine.twists import Adaptive
from hunch.services.games.modes.solo import Choice, SoloTerms
from hunch.services.games.views import Finished, Heading
from hunch.services.typed_moves import Typed
from hunch_cogs.core.questions import Question
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Beside, Button, Card, card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.modes import ModeCards

_ADAPTED = {
    1: "📈 Your next range is half as large again.",
    0: "📈 Your range is at its limit, so it stays as it is.",
    -1: "📉 Your next range is a third smaller.",
}
NOT_GIVEN_UP = "Nothing was given up. This is your round, which you had not opened yet."


def with_other_games(shown: Card, typed: Typed, label: str) -> Card:
    """Say where a typed guess went, if it may have been meant for something else."""
    if not (typed.race or typed.round_of):
        return shown
    said = words.lines(
        f"That guess went to game {typed.view.heading.id} ({label}).",
        "This channel also has a race." if typed.race else None,
        "A tournament round is also waiting for you." if typed.round_of else None,
    )
    race = [Button("Guess in the race", actions.OpenGuess(typed.race))] if typed.race else []
    round_ = [Button("Play my round", actions.PlayRound(typed.round_of))] if typed.round_of else []
    return replace(shown, blocks=(*shown.blocks, said, [*race, *round_]))


def which_to_give_up(labels: dict[int, str]) -> Question:
    return Question(
        "game",
        words.lines(
            "### Which game do you give up?",
            "It counts as a loss, and cannot be undone.",
            *(f"- Game {game}: {label}" for game, label in labels.items()),
        ),
        {f"Give up game {game}": game for game in labels},
    )


def twist_menu(names: list[str], choice: Choice) -> Card:
    if not names:
        return card("Every twist is already on in this channel. Use `/play` to take them all on.")
    base = (choice.difficulty, choice.low, choice.high)
    rows = (
        Beside(
            f"**{twists.label(name)}**\n{twists.teaser(name)}",
            Button(f"Play {name}", actions.Play(*base, name)),
        )
        for name in names
    )
    return card("## Try a twist\nEach makes a win worth more.", *rows)


class SoloCards(ModeCards[SoloTerms]):
    terms = SoloTerms

    def label(self, heading: Heading[SoloTerms]) -> str:
        terms = heading.terms
        unpaid = None if terms.ranked else "practice, no prize"
        return words.dotted(
            terms.difficulty.capitalize(), "assisted, no prize" if terms.assisted else unpaid
        )

    def earnings(self, view: Finished[SoloTerms]) -> str:
        game = view.game
        adaptive = game.rules.twist(Adaptive)
        if adaptive is None or game.ending is Ending.STOPPED:
            return super().earnings(view)
        won = game.board.won and not view.heading.terms.assisted
        step = adaptive.next_level(won=won) - adaptive.level
        return words.lines(super().earnings(view), _ADAPTED[step])

    def next_steps(self, view: Finished[SoloTerms]) -> list[Button]:
        choice = view.heading.terms.choice
        again = Button("Play again", actions.Play(*astuple(choice)), primary=True)
        twist = Button("Try a twist", actions.TwistMenu(choice.difficulty, choice.low, choice.high))
        return [again] if view.heading.terms.locked else [again, twist]
