"""The cards of a free game, and the menu of twists to try."""

from dataclasses import astuple

from hunch.engine.game import Ending
from hunch.engine.twists import Adaptive, Liar
from hunch.services.games.modes.solo import Choice, SoloTerms
from hunch.services.games.views import Finished, Heading, InPlay
from hunch.services.scores.achievements import Achievement
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.buttons import home_button, play_button
from hunch_cogs.ui.card import Beside, Button, Card, card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.modes import Invitation, ModeCards

_ADAPTED = {
    1: "📈 Your next range is half as large again.",
    0: "📈 Your range is at its limit, so it stays as it is.",
    -1: "📉 Your next range is a third smaller.",
}


def twist_menu(names: list[str], choice: Choice) -> Card:
    if not names:
        return card("Every twist is already on in this channel.", [play_button(), home_button()])
    base = (choice.difficulty, choice.low, choice.high)
    rows = (
        Beside(
            f"**{twists.label(name)}**\n{twists.teaser(name)}",
            Button(f"Play {name}", actions.Play(*base, name)),
        )
        for name in names
    )
    return card("## Try a twist\nEach makes a win worth more.", *rows, [home_button()])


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

    def tools(self, view: InPlay[SoloTerms], doubts: int) -> list[Button]:
        return [Button("Hint", actions.OfferHint(view.heading.id)), *super().tools(view, doubts)]

    def invitation(self, view: Finished[SoloTerms]) -> Invitation | None:
        rules, first = view.game.rules, Achievement.FIRST_FIND in view.reward.achievements
        solved = not rules.twists and rules.attempts >= rules.span.halvings
        if not (first and solved) or view.heading.terms.locked:
            return None
        choice = view.heading.terms.choice
        liar = actions.Play(choice.difficulty, choice.low, choice.high, Liar.name)
        return Invitation(
            "Always tap the middle, and you win this game every time."
            " The real test is **the liar**, where some of my hints are false.",
            [
                Button("Play the liar", liar, primary=True),
                Button("Play again", actions.Play(*astuple(choice))),
            ],
        )

    def next_steps(self, view: Finished[SoloTerms]) -> list[Button]:
        choice = view.heading.terms.choice
        again = Button("Play again", actions.Play(*astuple(choice)), primary=True)
        twist = Button("Try a twist", actions.TwistMenu(choice.difficulty, choice.low, choice.high))
        return [again] if view.heading.terms.locked else [again, twist]
