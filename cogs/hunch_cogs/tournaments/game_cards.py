"""The cards of one game in a tournament."""

from hunch.services.games.match_report import HowItStands
from hunch.services.games.modes.tournament import TournamentTerms
from hunch.services.games.views import Finished, Heading, InPlay, Sealed
from hunch_cogs.tournaments import match_cards
from hunch_cogs.ui import actions, streaks, words
from hunch_cogs.ui.card import Button, Card, Tone, card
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
        return _steps(view.heading)

    def board(
        self, view: InPlay[TournamentTerms], reader: int, notice: str | None, doubts: int
    ) -> Card:
        before = match_cards.last_game(view.heading.match) if view.heading.match else None
        return super().board(view, reader, words.lines(notice, before), doubts)

    def sealed(self, view: Sealed[TournamentTerms]) -> Card:
        report = view.heading.match
        return card(
            match_cards.news(report) if report else None,
            result.own_effort(view.board),
            match_cards.what_is_next(report) if report else None,
            streaks.first_of_the_day(view.heading.day),
            _steps(view.heading),
            words.small(words.dotted(self.label(view.heading), f"Game {view.heading.id}")),
        )

    def headline(self, view: Finished[TournamentTerms], *, to_its_player: bool) -> str:
        news = match_cards.news(view.heading.match) if view.heading.match else None
        if news and to_its_player:
            return words.lines(news, f"The number was **{view.game.truth.secret:,}**.")
        return super().headline(view, to_its_player=to_its_player)

    def earnings(self, view: Finished[TournamentTerms]) -> str:
        report, board = view.heading.match, view.game.board
        if report and report.tournament.plan.by_skill:
            return words.lines(
                "What counts here is how well you chose each guess. Press **Review** to see.",
                match_cards.what_is_next(report),
            )
        scores = report and report.stands is HowItStands.PLAYED_ALONE and board.won
        return words.lines(
            f"+{words.count(board.attempts_left + 1, 'tournament point')}" if scores else None,
            match_cards.what_is_next(report) if report else None,
        )

    def tone(self, view: Finished[TournamentTerms]) -> Tone:
        report = view.heading.match
        return match_cards.tone(report) if report and view.heading.rival else super().tone(view)


def _steps(heading: Heading[TournamentTerms]) -> list[Button]:
    number, more = heading.terms.tournament, heading.match and match_cards.has_more(heading.match)
    standings = Button("Standings", actions.ShowStandings(number), primary=not more)
    carry_on = Button("Continue", actions.PlayRound(number), primary=True)
    return [carry_on, standings] if more else [standings]
