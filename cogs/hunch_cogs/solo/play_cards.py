"""The cards of a free game, and the menu of twists to try."""

from dataclasses import astuple

from hunch.services.games.modes.solo import Choice, SoloTerms
from hunch.services.games.views import Finished, Heading
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Beside, Button, Card, card
from hunch_cogs.ui.game import twists
from hunch_cogs.ui.game.modes import ModeCards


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

    def next_steps(self, view: Finished[SoloTerms]) -> list[Button]:
        choice = view.heading.terms.choice
        again = Button("Play again", actions.Play(*astuple(choice)), primary=True)
        twist = Button("Try a twist", actions.TwistMenu(choice.difficulty, choice.low, choice.high))
        return [again] if view.heading.terms.locked else [again, twist]
