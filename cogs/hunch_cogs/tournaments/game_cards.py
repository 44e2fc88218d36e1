"""Draw the cards of one game in a tournament."""

from hunch.engine.board import Board
from hunch.services.games.modes.match_report import MatchReport, MatchStatus
from hunch.services.games.modes.tournament import TournamentTerms
from hunch.services.games.views import Finished, Heading, InPlay, Sealed
from hunch_cogs.tournaments import match_cards
from hunch_cogs.tournaments.standings_cards import standings_button
from hunch_cogs.ui import streaks, words
from hunch_cogs.ui.card import Button, Card, Tone, card
from hunch_cogs.ui.game import result
from hunch_cogs.ui.game.modes import ModeCards
from hunch_cogs.ui.game.wording import revealed
from hunch_cogs.ui.translation import _, ngettext


class TournamentCards(ModeCards[TournamentTerms]):
    terms = TournamentTerms

    def label(self, heading: Heading[TournamentTerms]) -> str:
        terms, name = heading.terms, words.plain(heading.terms.name, 40)
        if terms.boards:
            return _(
                "{name}, board {board} of {boards}", name=name, board=terms.leg, boards=terms.boards
            )
        if terms.best_of > 1:
            return _(
                "{name}, round {round}, game {game} of {games}",
                name=name,
                round=terms.round,
                game=terms.leg,
                games=terms.best_of,
            )
        return _("{name}, round {round}", name=name, round=terms.round)

    def next_steps(self, view: Finished[TournamentTerms]) -> list[Button]:
        return _steps(view.heading)

    def board(self, view: InPlay[TournamentTerms], reader: int, notice: str | None) -> Card:
        report = _report(view.heading)
        before = match_cards.last_game(report) if report else None
        return super().board(view, reader, words.lines(notice, before))

    def sealed(self, view: Sealed[TournamentTerms]) -> Card:
        report = _report(view.heading)
        return card(
            match_cards.news(report) if report else None,
            result.own_effort(view.board),
            _points(report, view.board) if report else None,
            _("Others have the same board, so its review opens when the event ends.")
            if view.heading.terms.same_boards
            else None,
            match_cards.what_is_next(report) if report else None,
            streaks.first_of_the_day(view.heading.day),
            _steps(view.heading),
            words.small(
                words.dotted(self.label(view.heading), _("Game {game}", game=str(view.heading.id)))
            ),
        )

    def headline(self, view: Finished[TournamentTerms], *, to_its_player: bool) -> str:
        report = _report(view.heading)
        news = match_cards.news(report) if report else None
        if news and to_its_player:
            return words.lines(news, revealed(view.game))
        return super().headline(view, to_its_player=to_its_player)

    def earnings(self, view: Finished[TournamentTerms]) -> str:
        if (report := _report(view.heading)) is None:
            return ""
        return words.lines(
            _("What counts here is how well you chose each guess. Press **Review** to see.")
            if report.tournament.plan.by_skill
            else _points(report, view.game.board),
            match_cards.what_is_next(report),
        )

    def tone(self, view: Finished[TournamentTerms]) -> Tone:
        report = _report(view.heading)
        return match_cards.tone(report) if report and view.heading.rival else super().tone(view)


def _points(report: MatchReport, board: Board) -> str | None:
    scores = report.stands is MatchStatus.PLAYED_ALONE and not report.tournament.plan.by_skill
    if not (scores and board.won):
        return None
    return ngettext("+{n} tournament point", "+{n} tournament points", board.attempts_left + 1)


def _steps(heading: Heading[TournamentTerms]) -> list[Button]:
    tournament = heading.terms.tournament
    if (report := _report(heading)) and match_cards.has_more(report):
        return [match_cards.continue_button(report), standings_button(tournament)]
    return [standings_button(tournament, primary=True)]


def _report(heading: Heading) -> MatchReport | None:
    return heading.contest if isinstance(heading.contest, MatchReport) else None
