"""The cards of one game in a tournament."""

from hunch.services.games.modes.tournament import TournamentTerms
from hunch.services.games.views import Finished, Heading, Sealed
from hunch_cogs.ui import actions, words
from hunch_cogs.ui.card import Button, Card
from hunch_cogs.ui.game import result
from hunch_cogs.ui.game.modes import ModeCards


class TournamentCards(ModeCards[TournamentTerms]):
    terms = TournamentTerms

    def label(self, heading: Heading[TournamentTerms]) -> str:
        terms, name = heading.terms, words.plain(heading.terms.name, 40)
        if terms.best_of > 1:
            return f"{name}, round {terms.round}, game {terms.leg} of {terms.best_of}"
        return f"{name}, round {terms.round}"

    def next_steps(self, view: Finished[TournamentTerms]) -> list[Button]:
        return [_carry_on(view.heading)]

    def sealed(self, view: Sealed[TournamentTerms]) -> Card:
        return result.round_over_card(view, _carry_on(view.heading))

    def ending(self, view: Finished[TournamentTerms], reader: int, *, posted_here: bool) -> Card:
        return self.result(view)


def _carry_on(heading: Heading[TournamentTerms]) -> Button:
    return Button("Continue", actions.PlayRound(heading.terms.tournament), primary=True)
